"""From what a caller passes to what the engine takes. Only types are checked here."""

from __future__ import annotations

import math
import numbers
import operator
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, Protocol, SupportsIndex, TypedDict, Union

from ._errors import BoardError

Jumps = Union[Mapping[int, int], Iterable[Iterable[int]]]
Rolls = Union[SupportsIndex, str, Iterable[SupportsIndex]]
Die = Union[Rolls, Mapping[int, Union[float, Fraction]]]
Dice = Union[SupportsIndex, str, Mapping[int, Union[float, Fraction]], Iterable[Die]]
Numbers = Union[Mapping[int, float], Iterable[Union[float, None]]]

LARGEST = 2**64 - 1


class Array(Protocol):
    def __array__(self) -> Any: ...


class Rules(TypedDict, total=False):
    """The keywords that set house rules. None leaves a rule as it is."""

    start: SupportsIndex | None
    die: Die | None
    finish: Literal["exact", "any", "bounce"] | None
    chain: bool | None
    enter: Rolls | None
    again: Rolls | None
    third: Literal["skip", "undo", "restart", "none"] | None
    miss_squares: Rolls | None
    again_squares: Rolls | None


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def is_integer(value: object) -> bool:
    # An array has `__index__` whatever its length.
    return hasattr(value, "__index__") and not isinstance(value, bool) and not is_collection(value)


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def is_mapping(value: object) -> bool:
    """A pandas Series counts."""
    return hasattr(value, "items") and getattr(value, "ndim", 1) == 1


def flag(name: str, value: Any) -> bool:
    # numpy's own boolean is not a `bool`.
    if isinstance(value, bool) or getattr(value, "dtype", None) == "bool":
        return bool(value)
    raise wrong_type(name, "True or False", value)


def real(name: str, value: Any) -> float:
    if not isinstance(value, numbers.Real) or isinstance(value, bool):
        raise wrong_type(name, "a number", value)
    try:
        return float(value)
    except OverflowError:
        raise BoardError(f"{name} is too large") from None


def real_or_none(name: str, value: object) -> float | None:
    return None if value is None else real(name, value)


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


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return value.encode(errors="replace").decode()


def text_or_none(name: str, value: object) -> str | None:
    return None if value is None else text(name, value)


def pairs(name: str, jumps: Any) -> list[tuple[int, int]]:
    if not is_collection(jumps):
        raise wrong_type(name, "a dict such as {2: 15}, or a list of pairs", jumps)
    checked = []
    for pair in jumps.items() if is_mapping(jumps) else jumps:
        if not is_collection(pair):
            raise wrong_type(f"each of {name}", "a pair such as (2, 15)", pair)
        ends = wholes(f"a square in {name}", pair)
        if len(ends) != 2:
            raise BoardError(f"a jump is a pair such as (2, 15), but one has {len(ends)} numbers")
        checked.append((ends[0], ends[1]))
    return checked


def by_square(name: str, values: Any, last: int) -> list[tuple[int, float]]:
    """Each square with its number. A list begins with square 0, or if it is one short with square 1."""
    # A Series that is indexed 0, 1, 2, ... is a list, whichever square it begins with.
    if isinstance(values, Mapping) or (
        is_mapping(values) and list(values.keys()) != list(range(len(values)))
    ):
        placed = {whole(f"a square in {name}", square): value for square, value in values.items()}
    else:
        listed = list(values)
        if len(listed) not in (last, last + 1):
            raise BoardError(f"{name} takes a number for each square, 0 to {last}, not {len(listed)} numbers")
        placed = dict(enumerate(listed, start=last + 1 - len(listed)))
    if max(placed, default=0) > last:
        raise BoardError(f"{name} names square {max(placed)}, but the last is {last}")
    return [(square, real(f"each of {name}", value)) for square, value in placed.items() if value is not None]


def rolls_text(name: str, value: Any, noun: str = "roll") -> str:
    if isinstance(value, str):
        return text(name, value)
    if is_mapping(value) or not (is_integer(value) or is_collection(value)):
        raise wrong_type(name, f"a list of {noun}s, such as [6]", value)
    return ",".join(map(str, wholes(f"a {noun} in {name}", value))) or "none"


def squares_text(name: str, value: Any) -> str:
    return rolls_text(name, value, "square")


def die_text(name: str, value: Any) -> str:
    if isinstance(value, str):
        return text(name, value)
    if is_integer(value):
        return str(whole(name, value))
    if is_mapping(value):
        faces = [f"{whole('a face', face)}:{weight_text(weight)}" for face, weight in value.items()]
    elif is_collection(value):
        # Listed twice, a face keeps its share, and one on its own is not taken for a count of faces.
        faces = [str(face) for face in wholes("a face", value)] * 2
    else:
        raise wrong_type(name, "a count of faces, a str, a list of faces or a dict of weights", value)
    if not faces:
        raise BoardError("a die needs at least one face")
    return ",".join(faces)


def dice_texts(name: str, value: Any) -> list[str]:
    """One die, or a list of them. So [4, 12] is two dice, and not one with two faces."""
    if value is None:
        return []
    is_several = is_collection(value) and not isinstance(value, Mapping)
    return [die_text(name, die) for die in (value if is_several else [value])]


def weight_text(weight: object) -> str:
    """A float counts as the decimal that it prints as, so 0.32 is 8/25."""
    number = real("a weight", weight)
    if isinstance(weight, numbers.Rational) or not math.isfinite(number):
        return str(weight)
    return format(Decimal(repr(number)), "f")


RULE_SPELLINGS: dict[str, Callable[[str, Any], object]] = {
    "start": whole,
    "die": die_text,
    "finish": text,
    "chain": flag,
    "enter": rolls_text,
    "again": rolls_text,
    "third": text,
    "miss_squares": squares_text,
    "again_squares": squares_text,
}


def rule_texts(rules: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each rule as the command's flag would spell it."""
    texts = {}
    for name, value in rules.items():
        if name not in RULE_SPELLINGS:
            others = f"the house rules are {', '.join(RULE_SPELLINGS)}, and help() lists the rest"
            raise TypeError(f"unexpected keyword {name!r}; {others}")
        if value is not None:
            texts[name] = str(RULE_SPELLINGS[name](name, value))
    if "enter" in texts:
        texts.setdefault("start", "0")
    return list(texts.items())
