"""Running a solution once more, with the code of a copy that logs each step in place of its own.

The copy is compiled and never run as a whole, since a notebook's cell may do anything.
"""

from __future__ import annotations

import contextlib
import dataclasses
import io
import warnings
from collections.abc import Iterator
from types import CodeType, FunctionType, SimpleNamespace
from typing import Any

from ._run import Run, Runner
from ._solution import Grid, Solution


class Recorder:
    def __init__(self, solution: Solution, runner: Runner) -> None:
        self._solution = solution
        self._runner = runner

    def __call__(self, copy: str, recorder: str, board: Grid, time_limit: float) -> Run:
        """What it `printed` is the record, which is empty if the copy cannot stand in."""
        record = io.StringIO()
        names: dict[str, Any] = {}
        exec(recorder, names)
        names["sys"] = SimpleNamespace(stderr=record)
        self._solution.restart()
        with contextlib.ExitStack() as undo:
            for function, code in self._replacements(copy):
                undo.callback(setattr, function, "__code__", function.__code__)
                function.__code__ = code
                for name in "note", "value":
                    function.__globals__[f"ladders_{name}"] = names[name]
                    undo.callback(function.__globals__.pop, f"ladders_{name}", None)
            run = self._runner(board, time_limit, False)
        return dataclasses.replace(run, printed=record.getvalue())

    def _replacements(self, copy: str) -> Iterator[tuple[FunctionType, CodeType]]:
        file, source = self._solution.origin() or ("", "")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                plain, logging = (list(_defined(compile(text, file, "exec"))) for text in (source, copy))
        except (SyntaxError, ValueError):
            return
        for function in self._solution.functions():
            own = function.__code__
            for old, new in zip(plain, logging):
                # A file that has been edited since it was imported tells of other code.
                if _shape(old) == _shape(own) and new.co_freevars == own.co_freevars:
                    yield function, new


def _defined(code: CodeType) -> Iterator[CodeType]:
    """The code of each `def` and `class` in it, in order."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name.isidentifier():
            yield constant
            yield from _defined(constant)


def _shape(code: CodeType) -> object:
    constants = [_shape(each) if isinstance(each, CodeType) else each for each in code.co_consts]
    return code.co_filename, code.co_firstlineno, code.co_name, code.co_names, code.co_varnames, constants
