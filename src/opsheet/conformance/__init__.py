"""Cases as files, for a back end that Python cannot call, and the check of what its harness wrote back.

`vectors`, `checking` and `packing` run in a worker. The rest is the parent's side, and imports no torch.
"""
