"""Keeps the garbage collector out of a move's way, and the process no larger than what it holds."""

import ctypes
import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 2000
"""More than one step's frames are made of, so that making them does not set off the garbage collector."""
TRIM_SECONDS = 5
M_ARENA_MAX = -8


def quieten_the_collector() -> None:
    """What start-up made is here to stay. A search of it all for garbage would hold up a move for as long as ten.

    The rest is little enough to search often, so closed connections do not pile up.
    """
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, 1, 1)


@contextmanager
def trimming() -> Iterator[None]:
    """Enter it before any thread starts. Unasked, glibc gives each a heap, and keeps the holes that frames leave."""
    libc, stopping = ctypes.CDLL(None), threading.Event()

    def run() -> None:
        while not stopping.wait(TRIM_SECONDS):
            libc.malloc_trim(0)

    if hasattr(libc, "malloc_trim"):
        libc.mallopt(M_ARENA_MAX, 1)  # Python's threads take turns, so they may as well fill each other's holes
        threading.Thread(target=run, name="trimmer", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
