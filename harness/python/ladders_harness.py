"""Loads and calls a solution as the judge would, for the command and the page alike.

Each method gives a reply. It knows nothing of processes, pipes or files.
"""

from __future__ import annotations
import __future__

import array
import ast
import builtins
import contextlib
import importlib
import linecache
import numbers
import re
import sys
import traceback
import types
from collections.abc import Callable, Sequence
from typing import Any

import ladders_python2 as python2
from ladders_imports import as_written

FILE = "submission.py"
FRAMES_SHOWN = 30
LONGEST_VALUE = 100
LONGEST_HEADING = 300
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)
SORTED_CONTAINERS = re.compile(r"\b(Sorted(List|Dict|Set|KeyList)|sortedcontainers)\b")


class Uncallable(Exception):
    """There is no function to call, or it does not take the judge's arguments."""


class OutOfTime(BaseException):
    """It is no Exception, so that a solution's own handlers let it through."""


class Array(array.array):  # type: ignore[type-arg]
    """Solutions take the judge's `array` for the module, and for the type."""

    array = array.array


class Harness:
    def __init__(self, print_error: Callable[[str], object] | None) -> None:
        self.package: str | None = None
        self._print_error = print_error
        self._solve: Callable[..., object] | None = None
        self._source = ""
        self._steps_left = 0
        self._supplied: dict[str, Any] = {}
        for module in SUPPLIED.split():
            exec(f"from {module} import *", self._supplied)
        self._supplied.update({module: importlib.import_module(module) for module in SUPPLIED.split()})
        self._supplied["array"] = Array
        # The built-in names that were copied above may hold an earlier harness's.
        self._supplied["ladders_step"] = vars(builtins)["ladders_step"] = self._step

    def load(self, source: str, function: str, is_python_2: bool, steps: int = 0) -> str:
        """`function` has the classes around it, as in `Solution.snakesAndLadders`."""
        self._source, self._steps_left, self._solve = source, steps, None
        # A dataclass looks for its module among those that are loaded.
        module = sys.modules["submission"] = types.ModuleType("submission")
        names = vars(module)
        names.update(self._supplied, __name__="submission", __file__=FILE, __package__=self.package)
        try:
            if SORTED_CONTAINERS.search(source):
                with contextlib.suppress(ImportError):
                    exec("from sortedcontainers import *; import sortedcontainers", names)
            tree = python2.parse(source, FILE, names) if is_python_2 else ast.parse(source, FILE)
            run(tree, module, function)
            self._solve = entry(module, function)
        except BaseException as error:
            return failure(error, source, self._print_error)
        return "ready" if self._solve else "uncallable"

    def call(self, line: str, steps: int = 0) -> str:
        self._steps_left = steps
        try:
            answer = self._solve(*arguments(line)) if self._solve else None
        except BaseException as error:
            reply = failure(error, self._source, self._print_error)
            release_frames(error)
            return reply
        is_whole = isinstance(answer, numbers.Integral) and not isinstance(answer, bool)
        return "answer " + (str(answer) if is_whole else " ".join(repr(answer)[:LONGEST_VALUE].split()))

    def _step(self) -> None:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise OutOfTime


def arguments(line: str) -> list[Any]:
    """After their count, each is its depth, its rows and columns, and then its numbers."""
    rest = list(map(int, line.split()))[1:]
    found: list[Any] = []
    while rest:
        depth, rows, columns = rest[:3]
        table = [rest[3 + row * columns : 3 + (row + 1) * columns] for row in range(rows)]
        found.append([table[0][0], table[0], table][depth])
        rest = rest[3 + rows * columns :]
    return found


def run(tree: ast.Module, module: types.ModuleType, function: str) -> None:
    """Once the solution is defined, what is left of its author's own tests may fail or exit."""
    # The judge's Python does not evaluate annotations.
    flags = __future__.annotations.compiler_flag
    compile(tree, FILE, "exec", flags, dont_inherit=True)
    for statement in tree.body:
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec", flags, dont_inherit=True), vars(module))
        except (Exception, SystemExit):
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            if is_import or not entry(module, function):
                raise


def entry(module: types.ModuleType, function: str) -> Callable[..., object] | None:
    *path, name = function.split(".")
    owner: Any = module
    for inner in path:
        owner = getattr(owner, inner, None)
    heir = getattr(module, "Solution", None)
    if isinstance(owner, type) and isinstance(heir, type) and issubclass(heir, owner):
        owner = heir
    plain: Any = getattr(owner, name, None)

    def call(*arguments: object) -> object:
        try:
            if path:
                return getattr(owner(), name)(*arguments)
            if getattr(plain, "__code__", None) and plain.__code__.co_varnames[:1] == ("self",):
                return plain(types.SimpleNamespace(), *arguments)
            return plain(*arguments)
        except TypeError as error:
            if own_frames(error):
                raise
            raise Uncallable(str(error)) from None

    return call if callable(plain) else None


def failure(error: BaseException, source: str, print_error: Callable[[str], object] | None) -> str:
    """The reply to an error. The page raises KeyboardInterrupt when the time is up."""
    if isinstance(error, (OutOfTime, KeyboardInterrupt)):
        return "time"
    if isinstance(error, Uncallable):
        return f"uncallable {error}"
    if print_error:
        linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
        words = traceback.format_exception_only(type(error), error)
        heading = next(line for line in words if not line.startswith(" ")).splitlines()[0]
        trace = "".join(traceback.format_list(own_frames(error)) + words)
        print_error(f"\nladders-error {heading[:LONGEST_HEADING]}\t{stray_index(error, source)}\n{trace}")
    if isinstance(error, ImportError):
        return f"missing {as_written(error.name)}"
    if isinstance(error, NameError) and SORTED_CONTAINERS.search(str(error)):
        return "missing sortedcontainers"
    return "broken" if isinstance(error, SyntaxError) and error.filename == FILE else "error"


def calls_in(error: BaseException) -> list[types.TracebackType]:
    calls = []
    call = error.__traceback__
    while call:
        calls.append(call)
        call = call.tb_next
    return calls


def release_frames(error: BaseException) -> None:
    """One at a time, from the innermost. To free them all at once takes more stack than a browser has."""
    calls = calls_in(error)
    while calls:
        calls.pop().tb_next = None


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The innermost few. To describe every frame of an endless recursion would pass the time limit."""
    calls = [call for call in calls_in(error) if call.tb_frame.f_code.co_filename == FILE]
    return [traceback.extract_tb(call, limit=1)[0] for call in calls[-FRAMES_SHOWN:]]


def stray_index(error: BaseException, source: str) -> str:
    """Python does not say which index was out of range, so each on that line is worked out again."""
    places = [each for each in traceback.walk_tb(error.__traceback__) if each[0].f_code.co_filename == FILE]
    if not isinstance(error, IndexError) or "index out of range" not in str(error) or not places:
        return ""
    frame, line = places[-1]

    def value(node: ast.expr) -> Any:
        return eval(compile(ast.Expression(node), FILE, "eval"), {**frame.f_globals, **frame.f_locals})

    def is_suspect(node: ast.AST) -> bool:
        calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
        return getattr(node, "lineno", 0) == line and all(getattr(each, "id", "") == "len" for each in calls)

    with contextlib.suppress(SyntaxError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Subscript) and is_suspect(node):
                with contextlib.suppress(Exception):
                    items, index = value(node.value), value(node.slice)
                    if isinstance(items, Sequence) and not -len(items) <= index < len(items):
                        return f"index {index} out of bounds for length {len(items)}"
    return ""
