"""One run of a solution in this process, and what came of it."""

from __future__ import annotations

import contextlib
import dataclasses
import io
import numbers
import os
import reprlib
import time
import traceback
from collections.abc import Callable

from ._alarm import Alarm, Overtime

CHARACTERS_KEPT = 8_000
FRAMES_SHOWN = 8
LONGEST_MESSAGE = 160
ANSWERS = range(-(2**63), 2**63)


@dataclasses.dataclass
class Run:
    """With none of the first four set, it was cut short."""

    answer: int | None = None
    not_integer: str | None = None
    crash: str | None = None
    out_of_memory: bool = False
    printed: str = ""
    seconds: float = 0.0


class Transcript(io.TextIOBase):
    """Keeps the start of what is printed, however much there is."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) < CHARACTERS_KEPT:
            self.text += text[:CHARACTERS_KEPT]
        return len(text)


def run(call: Callable[[], object], alarm: Alarm, time_limit: float) -> Run:
    transcript = Transcript()
    trace = ""
    began = time.perf_counter()
    try:
        with contextlib.redirect_stdout(transcript), contextlib.redirect_stderr(transcript):
            outcome = _answered(alarm.call(call, time_limit))
    except Overtime:
        outcome = Run()
    except MemoryError:
        outcome = Run(out_of_memory=True)
    except (Exception, SystemExit) as error:
        last_line = "".join(traceback.format_exception_only(type(error), error)).strip()
        outcome = Run(crash=f"it threw an error: {_printable(last_line.splitlines()[0])[:LONGEST_MESSAGE]}")
        trace = _own_frames(error) + last_line
    outcome.seconds = time.perf_counter() - began
    outcome.printed = "\n".join(map(_printable, (transcript.text + trace).splitlines()))
    return outcome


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


def _printable(line: str) -> str:
    if line.isprintable():
        return line
    return "".join(
        char if char.isprintable() or char == "\t" else "\N{REPLACEMENT CHARACTER}" for char in line
    )
