"""What a check changes in the interpreter while it runs. Several may run at once."""

from __future__ import annotations

import contextlib
import io
import sys
import threading
from collections.abc import Iterator
from typing import Any, TextIO

BYTES_KEPT = 8_000
# Enough for a few frames on each of a board's 400 squares, and too few to overflow the native stack.
RECURSION_LIMIT = 3_000

_thread = threading.local()
_lock = threading.Lock()
_checks_running = 0
_undo = contextlib.ExitStack()


class Transcript(io.BytesIO):
    """Keeps the start of what is printed, however much there is."""

    def write(self, printed: Any) -> int:
        if self.tell() < BYTES_KEPT:
            super().write(printed[:BYTES_KEPT])
        return len(printed)

    def close(self) -> None:
        """It is read after the stream that writes to it has gone."""

    def take_this_threads_output(self) -> None:
        _thread.stream = io.TextIOWrapper(self, "utf-8", errors="replace", write_through=True)

    def text(self) -> str:
        return self.getvalue().decode(errors="replace")


class Switch:
    """Stands in for a standard stream, which only a solution's thread is turned away from."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(getattr(_thread, "stream", self._stream), name)


@contextlib.contextmanager
def prepared() -> Iterator[None]:
    global _checks_running
    with _lock:
        if _checks_running == 0:
            _undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            sys.setrecursionlimit(RECURSION_LIMIT)
            for name in ("stdout", "stderr"):
                _undo.callback(setattr, sys, name, getattr(sys, name))
                setattr(sys, name, Switch(getattr(sys, name)))
        _checks_running += 1
    try:
        yield
    finally:
        with _lock:
            _checks_running -= 1
            if _checks_running == 0:
                _undo.close()
