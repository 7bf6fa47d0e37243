"""From what a caller passes to what the engine takes. Only types are checked here."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypedDict, Union

from . import _engine
from ._errors import BoardError

if TYPE_CHECKING:
    from fractions import Fraction

Jumps = Union[Mapping[int, int], Iterable[Iterable[int]]]

LARGEST = 2**64 - 1
RULE_NAMES = _engine.rule_names()


class Rules(TypedDict, total=False):
    """The keywords that set house rules. None leaves a rule as it is."""

    start: int | None
    die: int | str | Iterable[int] | Mapping[int, float | Fraction] | None
    finish: str | None
    chain: bool | None
    enter: int | str | Iterable[int] | None
    again: int | str | Iterable[int] | None


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def is_integer(value: object) -> bool:
    # An array has `__index__` whatever its length.
    return hasattr(value, "__index__") and not isinstance(value, bool) and not is_collection(value)


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def whole(name: str, value: Any) -> int:
    """A count or a square."""
    if type(value) is not int and not is_integer(value):
        raise wrong_type(name, "an int", value)
    number = operator.index(value)
    if number < 0:
        raise BoardError(f"{name} cannot be negative")
    if number > LARGEST:
        raise BoardError(f"{name} is too large")
    return number


def whole_or_none(name: str, value: object) -> int | None:
    return None if value is None else whole(name, value)


def wholes(name: str, value: Any) -> list[int]:
    """Several counts or squares, or one on its own."""
    return [whole(name, each) for each in (value if is_collection(value) else [value])]


def text_or_none(name: str, value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise wrong_type(name, "a str", value)


def pairs(name: str, jumps: Any) -> list[tuple[int, int]]:
    if not is_collection(jumps):
        raise wrong_type(name, "a dict such as {2: 15}, or a list of pairs", jumps)
    checked = []
    for pair in jumps.items() if isinstance(jumps, Mapping) else jumps:
        if not is_collection(pair):
            raise wrong_type(f"each of {name}", "a pair such as (2, 15)", pair)
        ends = wholes(f"a square in {name}", pair)
        if len(ends) != 2:
            raise BoardError(f"a jump is a pair such as (2, 15), but one has {len(ends)} numbers")
        checked.append((ends[0], ends[1]))
    return checked


def rule_texts(rules: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each rule as the command's flag would spell it."""
    for name in rules:
        if name not in RULE_NAMES:
            raise TypeError(f"unexpected keyword {name!r}; the rules are {', '.join(RULE_NAMES)}")
    texts = {name: rule_text(name, value) for name, value in rules.items() if value is not None}
    if "enter" in texts:
        texts.setdefault("start", "0")
    return list(texts.items())


def rule_text(name: str, value: Any) -> str:
    if isinstance(value, (str, bool)):
        return str(value)
    if is_integer(value):
        return str(whole(name, value))
    if name == "die" and isinstance(value, Mapping):
        return ",".join(f"{whole('a face', face)}:{weight}" for face, weight in value.items())
    if name == "die" and is_collection(value):
        faces = wholes("a face", value)
        # One number on its own would be the count of faces.
        return ",".join(map(str, faces * 2 if len(faces) == 1 else faces))
    if is_collection(value):
        return ",".join(map(str, wholes(f"a roll in {name}", value))) or "none"
    raise TypeError(f"the rule {name} cannot be a {type(value).__name__}; see help(ladders.Game)")
