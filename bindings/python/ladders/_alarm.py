"""A time limit on Python code, with no signal and no other process.

A second thread keeps the time, and has the interpreter raise an exception in the first.
"""

from __future__ import annotations

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

SECONDS_BETWEEN_LOOKS = 0.01


class Overtime(BaseException):
    """It is not an `Exception`, so that `except Exception` in a solution lets it through."""


class Alarm:
    """Use it in a `with` statement, on the thread that makes the calls."""

    def __init__(self) -> None:
        self._caller = ctypes.c_ulong(threading.get_ident())
        self._deadline: float | None = None
        self._lock = threading.Lock()
        self._is_over = threading.Event()
        self._timekeeper = threading.Thread(target=self._keep_time, name="ladders.check", daemon=True)

    def __enter__(self) -> Alarm:
        self._timekeeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over.set()
        self._timekeeper.join()

    def call(self, function: Callable[[], T], seconds: float) -> T:
        """Raise Overtime if the function is still running after that long."""
        try:
            self._deadline = time.monotonic() + seconds
            return function()
        finally:
            # The exception may arrive in the middle of the first attempt.
            try:
                self._disarm()
            finally:
                self._disarm()

    def _disarm(self) -> None:
        with self._lock:
            self._deadline = None

    def _keep_time(self) -> None:
        while not self._is_over.wait(SECONDS_BETWEEN_LOOKS):
            with self._lock:
                # It is raised again at each look, in case a bare `except` has swallowed it.
                if self._deadline is not None and time.monotonic() > self._deadline:
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(self._caller, ctypes.py_object(Overtime))
