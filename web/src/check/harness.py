"""Calls a solution in a browser, and replies as the command's harness does."""

from __future__ import annotations

import builtins
import json
import numbers
import sys
import traceback
from collections.abc import Callable

import ladders_loader as loader

# Each frame of Python's also takes room on the browser's own stack, which is small.
RECURSION_LIMIT = 2_500
LONGEST_VALUE = 100


class OutOfSteps(BaseException):
    """An edited solution has gone on for far longer than a right one does."""


class Harness:
    def __init__(self, print_error: Callable[[str], None]) -> None:
        self._print_error = print_error
        self._solve: Callable[..., object] = print
        self._steps_left = 0
        self._source = ""
        vars(builtins)["ladders_step"] = self._step
        loader.supplied_names()

    def load(self, source: str, entry: str, may_be_python_2: bool, steps: int) -> str:
        self._steps_left = steps
        self._source = source
        try:
            self._solve = loader.load(source, entry, may_be_python_2)
        except BaseException as error:
            return self._give_up(error, "broken" if isinstance(error, SyntaxError) else "error")
        return "ready"

    def call(self, board: str, steps: int) -> str:
        self._steps_left = steps
        sys.setrecursionlimit(RECURSION_LIMIT)
        try:
            answer = self._solve(json.loads(board))
        except BaseException as error:
            return self._give_up(error, "error")
        is_whole = isinstance(answer, numbers.Integral) and not isinstance(answer, bool)
        return "answer " + (str(answer) if is_whole else " ".join(repr(answer)[:LONGEST_VALUE].split()))

    def _step(self) -> bool:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise OutOfSteps
        return True

    def _give_up(self, error: BaseException, otherwise: str) -> str:
        # The worker raises KeyboardInterrupt when the time is up.
        if isinstance(error, (KeyboardInterrupt, OutOfSteps)):
            return "time"
        library = loader.missing_library(error)
        if library:
            return f"missing {library}"
        if isinstance(error, loader.Uncallable):
            return f"uncallable {error}"
        frames = traceback.format_list(loader.own_frames(error))
        self._print_error("".join(frames + traceback.format_exception_only(type(error), error)))
        self._print_error(loader.stray_index(error, self._source))
        return otherwise
