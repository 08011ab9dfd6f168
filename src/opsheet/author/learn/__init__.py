"""Learn a spec by running a callable. All of this runs in a worker.

`readings` reads the signature, and `first_call` finds a call that works. `patterns` or `axes` says how shapes are
spoken of; `fitting` learns the outputs and the limits; `widening` frees the ranks; and `settling` puts the draft
through the real sweep. `drafting` joins them.
"""
