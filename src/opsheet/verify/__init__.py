"""Run specs against their code.

`pool`, `job` and `cache` are the parent's side, and import no torch. Everything else runs in a worker.
"""
