"""Somebody's function, method or class, and as fresh a start as one process can give it."""

from __future__ import annotations

import copy
import inspect
import linecache
import os
from collections.abc import Callable
from types import FunctionType
from typing import Any

from . import _arguments
from ._state import State

Grid = list[list[int]]

METHOD_NAMES = ("snakesAndLadders", "snakes_and_ladders")
EXAMPLE = "such as Solution().snakesAndLadders"


class Solution:
    def __init__(self, given: object) -> None:
        self._function = _function(given)
        # The judge makes a new object for each board.
        self._is_the_judges = getattr(self._function, "__name__", "") in METHOD_NAMES
        self._state = State(self._function)

    def restart(self) -> None:
        self._state.put_back()

    def origin(self) -> tuple[str, str] | None:
        """The name of the file or the notebook's cell that defines it, and its text."""
        code = getattr(self._function, "__code__", None)
        if code is None:
            return None
        name = _arguments.text("file", code.co_filename)
        return name, _arguments.text("source", "".join(linecache.getlines(code.co_filename)))

    def functions(self) -> set[FunctionType]:
        """Itself, and the functions and methods that its module holds."""
        own = getattr(self._function, "__func__", self._function)
        held = [own, type(getattr(self._function, "__self__", None))]
        held += getattr(own, "__globals__", {}).values()
        members = [each for holder in held if isinstance(holder, type) for each in vars(holder).values()]
        plain = [each.__func__ if isinstance(each, staticmethod) else each for each in held + members]
        return {each for each in plain if isinstance(each, FunctionType)}

    def __call__(self, board: Grid) -> object:
        return (_on_a_copy(self._function) if self._is_the_judges else self._function)(board)


def _function(given: Any) -> Callable[[Grid], object]:
    name = next((name for name in METHOD_NAMES if hasattr(given, name)), None)
    if name is not None:
        given = getattr(given() if isinstance(given, type) else given, name)
    if isinstance(given, (str, os.PathLike)):
        raise TypeError(f"solution must be a function, {EXAMPLE}; for a file, run `ladders check FILE`")
    if not callable(given) or isinstance(given, type):
        raise _arguments.wrong_type("solution", f"a function, {EXAMPLE}", given)
    if inspect.iscoroutinefunction(given):
        raise TypeError("solution must be a plain function; drop its `async`")
    try:
        inspect.signature(given).bind([])
    except ValueError:
        pass  # A built-in function may have no signature to look at.
    except TypeError as error:
        cure = f"pass a function of the board alone, {EXAMPLE}"
        raise TypeError(f"the solution cannot be called with a board ({error}); {cure}") from None
    function: Callable[[Grid], object] = given
    return function


def _on_a_copy(method: Callable[[Grid], object]) -> Callable[[Grid], object]:
    """The method of a copy of its object, if that can be copied."""
    try:
        return copy.deepcopy(method)
    except (TypeError, copy.Error):
        return method
