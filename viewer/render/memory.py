"""Returning memory to the system now and then, so that the window can stay open for days."""

import ctypes
import gc
import sys


def release_memory() -> None:
    gc.collect()  # a closed table has reference cycles, which only a full collection frees
    # Painting panels of every size leaves holes in the heap, and glibc keeps them unless asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
