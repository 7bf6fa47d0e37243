"""Games from a name, a paste or a file."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, SupportsIndex, Union

from . import _arguments, _engine, _labels
from ._errors import BoardError, ReadWarning
from ._game import Game

if TYPE_CHECKING:
    from typing_extensions import Unpack

Source = Union[str, bytes, "os.PathLike[str]"]


class Settings(_arguments.Rules, total=False):
    """The keywords of `read`."""

    format: str | None
    squares: SupportsIndex | None
    columns: SupportsIndex | None
    labels: _labels.Labels | None
    answers: Mapping[int, str] | None
    times: _labels.Tables | None
    fill: bool
    jump: _arguments.Jumps
    no_jump: SupportsIndex | Iterable[SupportsIndex]


def read(source: Source, **settings: Unpack[Settings]) -> Game:
    """The game in a paste or a `pathlib.Path`, or the one named "example", "classic" or "classic-48".

    >>> read("4 -> 14; 17 -> 7", squares=25, again=[6])
    Game({4: 14, 17: 7}, squares=25, columns=5, again=[6])

    The text may be a grid, a list of jumps, source code, a spreadsheet, a board file or a judge's
    input. A str is never taken for a file's name. Keywords override the text:

    format   the text's form, which is otherwise detected: "grid", "jumps", "program", "hackerrank", ...
    squares  the size of a board that is a list of jumps; likewise `columns`
    jump     jumps to add or replace, such as {79: 81}
    no_jump  squares whose jumps are dropped, such as [80]
    labels   texts for the squares, as for `Game`; likewise `answers`, `times` and `fill`

    The others are the house rules, as for `Game`.

    A text with numbers that are no part of its board is a program. It raises a BoardError that shows
    the board found in it, and `format="program"` takes that board.

    Whatever is assumed or passed over gives a ReadWarning. A fault raises BoardError, with its `line`
    and `column`. So does a second board: `read_all` takes several.
    """
    return games_in(source, settings, only=True)[0]


def read_all(source: Source, **settings: Unpack[Settings]) -> list[Game]:
    """Every game in a text, in order. It is otherwise like `read`.

    >>> [game.min_moves() for game in read_all("[[-1,-1],[-1,3]] [[1,-1],[-1,-1]]")]
    [1, None]
    """
    return games_in(source, settings, only=False)


def games_in(source: Source, settings: Mapping[str, Any], only: bool) -> list[Game]:
    """Its warnings point at the line that called its caller."""
    file_name = None
    if isinstance(source, os.PathLike):
        file_name = os.fsencode(source).decode(errors="replace")
        with open(source, "rb") as file:
            text = file.read()
    elif isinstance(source, str):
        text = source.encode(errors="replace")
    elif isinstance(source, bytes):
        text = source
    else:
        raise _arguments.wrong_type("source", "a name, a board's text or a pathlib.Path", source)
    settings = dict(settings)
    texts = {key: settings.pop(key) for key in ("labels", "answers", "times", "fill") if key in settings}
    labelling = _labels.Labelling(**texts, stacklevel=5)
    checked = _checked(**settings)
    try:
        boards = _engine.read(text, file_name, checked, only)
    except BoardError as error:
        if isinstance(source, str) and os.path.isfile(source):
            cure = f"to read that file, pass pathlib.Path({source!r})"
            raise BoardError(f"a str is a board's text, not a file's name; {cure}") from error
        if "more than one board" in str(error):
            raise BoardError(f"{error}, or use ladders.read_all") from None
        raise
    for board in boards:
        for note in board["notes"]:
            warnings.warn(note, ReadWarning, stacklevel=3)
    return [Game._of(labelling.applied(board["game"]), board["name"]) for board in boards]


def _checked(
    format: object = None,
    squares: object = None,
    columns: object = None,
    jump: object = (),
    no_jump: object = (),
    **rules: object,
) -> dict[str, Any]:
    return {
        "format": _arguments.text_or_none("format", format),
        "squares": _arguments.whole_or_none("squares", squares),
        "columns": _arguments.whole_or_none("columns", columns),
        "jump": _arguments.pairs("jump", jump),
        "no_jump": _arguments.wholes("no_jump", no_jump),
        "rules": _arguments.rule_texts(rules),
    }
