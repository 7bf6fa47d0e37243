"""Calls under a time limit, with no signal and no other process.

They are made on a second thread, so the caller stays free to keep the time and to hear Ctrl-C.
"""

from __future__ import annotations

import ctypes
import queue
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

SECONDS_TO_UNWIND = 0.05


class Overtime(BaseException):
    """It is not an `Exception`, so that `except Exception` in a solution lets it through."""


class Parked(BaseException):
    """For a loop that catches everything: the thread that makes this exception sleeps for good."""

    def __init__(self) -> None:
        threading.Event().wait()


class Worker(Generic[T]):
    """A thread that serves until it is ended."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], T] | None] = queue.SimpleQueue()
        self._results: queue.SimpleQueue[T] = queue.SimpleQueue()
        self._is_busy = False
        self._thread = threading.Thread(target=self._serve, name="ladders.check", daemon=True)
        self._thread.start()

    def call(self, function: Callable[[], T], seconds: float) -> T | None:
        """None if it is still running after that long. The worker must then be ended."""
        self._is_busy = True
        self._calls.put(function)
        try:
            result = self._results.get(timeout=seconds)
        except queue.Empty:
            return None
        self._is_busy = False
        return result

    def end(self) -> None:
        """A thread that is blocked for good, as in `Queue.get`, is left asleep."""
        self._calls.put(None)
        if not self._is_busy:
            self._thread.join()
            return
        for exception in (Overtime, Parked):
            if self._thread.is_alive():
                thread = ctypes.c_ulong(self._thread.ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(exception))
                self._thread.join(SECONDS_TO_UNWIND)

    def _serve(self) -> None:
        try:
            while function := self._calls.get():
                self._results.put(function())
        except Overtime:
            return
