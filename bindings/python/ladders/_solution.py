"""Somebody's function, method or class, and as fresh a start as one process can give it."""

from __future__ import annotations

import collections
import copy
import inspect
import linecache
import os
from collections.abc import Callable
from typing import Any

from . import _arguments

Grid = list[list[int]]

METHOD_NAMES = ("snakesAndLadders", "snakes_and_ladders")
EXAMPLE = "such as Solution().snakesAndLadders"
STATE_TYPES = (list, dict, set, collections.deque, int, float)


class Solution:
    def __init__(self, given: object) -> None:
        self._first = _function(given)
        self._current = self._first
        # The judge makes a new object for each board.
        self._is_the_judges = getattr(self._first, "__name__", "") in METHOD_NAMES
        self._state = [(owner, name, _copied(value)) for owner, name, value in _state_of(self._first)]

    def restart(self) -> None:
        """Put back its object, its class's variables and its default arguments."""
        for owner, name, value in self._state:
            setattr(owner, name, _copied(value))
        self._current = _copied(self._first)

    def origin(self) -> tuple[str, str] | None:
        """The name of the file or the notebook's cell that defines it, and its text."""
        code = getattr(self._first, "__code__", None)
        if code is None:
            return None
        name = _arguments.text("file", code.co_filename)
        return name, _arguments.text("source", "".join(linecache.getlines(code.co_filename)))

    def __call__(self, board: Grid) -> object:
        return (_copied(self._first) if self._is_the_judges else self._current)(board)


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


def _state_of(function: object) -> list[tuple[object, str, object]]:
    """Each place in which it may keep state between calls, with the value there."""
    places: list[tuple[object, str, object]] = []
    members: dict[str, object] = {"": function}
    if inspect.ismethod(function):
        owner = function.__self__ if isinstance(function.__self__, type) else type(function.__self__)
        members = {name: each for name, each in vars(owner).items() if not name.startswith("__")}
        places = [(owner, name, each) for name, each in members.items() if isinstance(each, STATE_TYPES)]
    return places + [
        (each, "__defaults__", each.__defaults__) for each in members.values() if inspect.isfunction(each)
    ]


def _copied(value: Any) -> Any:
    """A copy of a method is bound to a copy of its object. What cannot be copied stays as it is."""
    if type(value) is tuple:
        return tuple(map(_copied, value))
    if not (inspect.ismethod(value) or isinstance(value, STATE_TYPES)):
        return value
    try:
        return copy.deepcopy(value)
    except (TypeError, copy.Error):
        return value
