"""Lets confined code use `multiprocessing`, whose locks would be files in /dev/shm.

Every program of the user's shares that folder, so it stays closed. A semaphore in shared memory
that has no name serves as well, for processes that are forked.
"""

from __future__ import annotations

import ctypes
import importlib
import mmap
from typing import Any

# Enough for a `sem_t`.
SEMAPHORE_BYTES = 64
native: Any = importlib.import_module("_multiprocessing")
Named = native.SemLock
# Python would close each as one that has a name, so none is ever let go.
kept: list[object] = []


class Nameless:
    SEM_VALUE_MAX = Named.SEM_VALUE_MAX

    def __new__(cls, kind: int, value: int, most: int, *_: object) -> Any:
        memory = (ctypes.c_char * SEMAPHORE_BYTES).from_buffer(mmap.mmap(-1, SEMAPHORE_BYTES))
        ctypes.CDLL(None).sem_init(memory, 1, value)
        lock = Named._rebuild(ctypes.addressof(memory), kind, most, None)
        kept.append((memory, lock))
        return lock


def install() -> None:
    native.SemLock = Nameless
    importlib.import_module("multiprocessing.heap").Arena._dir_candidates = []
