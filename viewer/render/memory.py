"""Returning memory to the system now and then, so that the window can stay open for days."""

import ctypes
import gc
import sys

from panda3d.core import GeomCacheManager

from viewer.ui.picture_cache import forget_pictures


def empty_caches() -> None:
    """Drop the pictures and prepared shapes that are quick to make again."""
    forget_pictures()
    GeomCacheManager.get_global_ptr().flush()


def release_memory() -> None:
    gc.collect()  # a closed table has reference cycles, which only a full collection frees
    # Painting panels of every size leaves holes in the heap, and glibc keeps them unless asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
