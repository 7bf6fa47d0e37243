"""What a solution can keep between calls, and putting it back in the very objects that held it."""

from __future__ import annotations

import collections
import contextlib
import functools
import inspect
import types
from collections.abc import Callable, Iterator
from typing import Any


class State:
    """All that a function reaches in its own module: variables, default arguments, objects and caches."""

    def __init__(self, function: object) -> None:
        self._module = getattr(getattr(function, "func", function), "__module__", None)
        self._undo: list[Callable[[], object]] = []
        seen: dict[int, object] = {}
        waiting = [function]
        while waiting:
            value = waiting.pop()
            if id(value) not in seen and not isinstance(value, (int, float, str)):
                seen[id(value)] = value
                waiting.extend(self._save(value))

    def put_back(self) -> None:
        for undo in self._undo:
            undo()

    def _save(self, value: Any) -> list[object]:
        """Notes how to restore the value, and gives what it holds."""
        if isinstance(value, (list, set, dict, collections.deque)):
            items = list(value.items() if isinstance(value, dict) else value)
            self._undo.append(functools.partial(_refill, value, items))
            return list(value.values()) if isinstance(value, dict) else items
        if isinstance(value, tuple):
            return list(value)
        if inspect.ismethod(value):
            return [value.__func__, value.__self__]
        if isinstance(value, (staticmethod, classmethod)):
            return [value.__func__]
        if isinstance(value, functools.partial):
            return [value.func, value.args, value.keywords]
        if getattr(value, "__module__", None) != self._module:
            return []
        if inspect.isfunction(value):
            return self._save_variables(value)
        if isinstance(value, type):
            members = {name: each for name, each in vars(value).items() if _is_ordinary(name, each)}
            self._undo.append(functools.partial(_reassign, value, members))
            return [*members.values(), *value.__bases__]
        if hasattr(value, "cache_clear"):
            self._undo.append(value.cache_clear)
        return [type(value), getattr(value, "__dict__", None)]

    def _save_variables(self, function: types.FunctionType) -> list[object]:
        module = function.__globals__
        named = {name: module[name] for name in _names(function.__code__) if name in module}
        self._undo.append(functools.partial(module.update, named))
        held = [*named.values(), function.__defaults__, function.__kwdefaults__, vars(function)]
        for cell in function.__closure__ or ():
            # A variable that has no value yet has nothing to put back.
            with contextlib.suppress(ValueError):
                self._undo.append(functools.partial(setattr, cell, "cell_contents", cell.cell_contents))
                held.append(cell.cell_contents)
        return held


def _names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names(inner)


def _is_ordinary(name: str, member: object) -> bool:
    return not name.startswith("__") or inspect.isfunction(member)


def _reassign(owner: type, members: dict[str, object]) -> None:
    for name, member in members.items():
        if vars(owner).get(name) is not member:
            setattr(owner, name, member)


def _refill(container: Any, items: list[Any]) -> None:
    container.clear()
    if isinstance(container, dict):
        for key, item in items:
            container[key] = item
    elif isinstance(container, set):
        container.update(items)
    else:
        container.extend(items)
