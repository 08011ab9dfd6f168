"""Imported once by the server that forks the workers, so that none of them pays for importing torch."""

import atexit
import gc
import os
import signal
from importlib import import_module

signal.signal(signal.SIGINT, signal.SIG_IGN)
# A process that has run threaded torch work hangs its forked children.
os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
# oneDNN searches its whole cache of kernels for the oldest, and a sweep seldom meets a shape again.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "256")
gc.disable()
import_module("opsheet.verify.operators")
gc.freeze()
gc.enable()
# Tearing torch down takes a while, during which the command's output pipes would stay open.
atexit.register(os._exit, 0)
