"""What is written on the squares: the keywords `labels`, `answers`, `times` and `fill`."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, Union

from . import _arguments, _engine
from ._errors import BoardError, ReadWarning

LabelList = Union[Iterable[Union[str, "tuple[str, str]"]], "os.PathLike[str]"]
Labels = Union[Mapping[int, str], LabelList]
Tables = Union[SupportsIndex, Iterable[SupportsIndex]]


def listing(labels: Any, times: Any, fill: Any, stacklevel: int = 3) -> dict[str, Any]:
    """A list for the plain squares, as the engine takes it."""
    if labels is not None and times is not None:
        raise BoardError("times= is in place of labels=; drop one")
    pairs = None
    if isinstance(labels, os.PathLike):
        with open(labels, "rb") as file:
            name = os.fsencode(labels).decode(errors="replace")
            pairs, notes = _engine.read_labels(file.read(_engine.MOST_LIST_BYTES + 1), name)
        for note in notes:
            warnings.warn(note, ReadWarning, stacklevel=stacklevel)
    elif _arguments.is_collection(labels) and not isinstance(labels, Mapping):
        pairs = [_pair(each) for each in labels]
    elif labels is not None:
        raise _arguments.wrong_type("labels", 'a list such as ["cat", "dog"], or a pathlib.Path', labels)
    return {
        "pairs": pairs,
        "times": None if times is None else _arguments.wholes("a table in times", times),
        "fill": _arguments.flag("fill", fill),
    }


class Labelling:
    """The four keywords, checked once for any number of games."""

    def __init__(
        self,
        labels: Any = None,
        answers: Any = None,
        times: Any = None,
        fill: Any = False,
        stacklevel: int = 4,
    ) -> None:
        self.placed = _by_square("labels", labels) if isinstance(labels, Mapping) and times is None else None
        self.answers = [] if answers is None else _by_square("answers", answers)
        self.listing = listing(labels if self.placed is None else None, times, fill, stacklevel)
        if self.answers and (times is not None or self.listing["pairs"] is not None):
            raise BoardError(
                'answers= goes with a dict of labels; in a list, give pairs such as ("2 + 2", "4")'
            )

    def applied(self, game: _engine.Game) -> _engine.Game:
        if self.placed is not None:
            game = game.with_list(listing([], None, False)).with_texts(self.placed, [])
        if self.answers:
            game = game.with_texts([], self.answers)
        has_list = self.listing["fill"] or any(self.listing[key] is not None for key in ("pairs", "times"))
        return game.with_list(self.listing) if has_list else game


def _pair(label: Any) -> tuple[str, str]:
    texts = label if isinstance(label, (tuple, list)) and len(label) == 2 else (label, "")
    text, answer = (" ".join(_arguments.text("a label or an answer", each).splitlines()) for each in texts)
    return text, answer


def _by_square(name: str, texts: Any) -> list[tuple[int, str]]:
    if not isinstance(texts, Mapping):
        raise _arguments.wrong_type(name, 'a dict such as {3: "cat"}', texts)
    return [
        (_arguments.whole(f"a square in {name}", square), _arguments.text(f"each of {name}", text))
        for square, text in texts.items()
    ]
