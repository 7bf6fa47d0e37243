"""One run of a solution in this process, and what came of it."""

from __future__ import annotations

import dataclasses
import numbers
import os
import reprlib
import time
import traceback

from ._interpreter import Transcript
from ._solution import Grid, Solution
from ._worker import Worker

FRAMES_SHOWN = 8
ANSWERS = range(-(2**63), 2**63)


@dataclasses.dataclass
class Run:
    """With none of the first four set, it was cut short."""

    answer: int | None = None
    not_integer: str | None = None
    crash: str | None = None
    out_of_memory: bool = False
    printed: str = ""
    trace: str = ""
    seconds: float = 0.0


class Runner:
    """Close it when the hunt is over."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._worker: Worker[Run | BaseException] | None = None

    def __call__(self, board: Grid, time_limit: float, is_fresh: bool) -> Run:
        if is_fresh:
            self._solution.restart()
        self._worker = self._worker or Worker()
        transcript = Transcript()
        began = time.perf_counter()
        outcome = self._worker.call(lambda: self._attempt(board, transcript), time_limit)
        seconds = time.perf_counter() - began
        if outcome is None:
            self.close()
            outcome = Run()
        if isinstance(outcome, BaseException):
            raise outcome
        outcome.seconds = seconds
        outcome.printed = _printable_lines(transcript.text())
        return outcome

    def close(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker = None

    def _attempt(self, board: Grid, transcript: Transcript) -> Run | BaseException:
        """An exception is given back if it says nothing of whether the solution is right."""
        transcript.take_this_threads_output()
        try:
            return _answered(self._solution(board))
        except MemoryError:
            return Run(out_of_memory=True)
        except (KeyboardInterrupt, ImportError) as error:
            return error
        except (Exception, SystemExit) as error:
            words = "".join(traceback.format_exception_only(type(error), error)).strip()
            trace = _printable_lines(_own_frames(error) + words)
            return Run(crash=_printable(words.splitlines()[0]), trace=trace)


def _answered(value: object) -> Run:
    if not isinstance(value, numbers.Integral) or isinstance(value, bool):
        return Run(not_integer=_printable(reprlib.repr(value)))
    return Run(answer=int(value)) if int(value) in ANSWERS else Run(not_integer="a number past 2**63")


def _own_frames(error: BaseException) -> str:
    """The end of the traceback, without this package's part."""
    package = os.path.dirname(__file__)
    frames = traceback.extract_tb(error.__traceback__, limit=-FRAMES_SHOWN)
    return "".join(
        traceback.format_list([each for each in frames if os.path.dirname(each.filename) != package])
    )


def _printable_lines(text: str) -> str:
    return "\n".join(map(_printable, text.splitlines()))


def _printable(line: str) -> str:
    if line.isprintable():
        return line
    return "".join(
        char if char.isprintable() or char == "\t" else "\N{REPLACEMENT CHARACTER}" for char in line
    )
