"""Pages to print for a class."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from . import _arguments, _engine
from ._game import Game


def pack(
    games: Game | Iterable[Game],
    *,
    paper: Literal["a4", "letter"] = "a4",
    outline: bool = False,
    title: str | None = None,
    own_rule: str = "",
) -> str:
    """An HTML document to print: each board, the answer keys, and counters and a die to cut out.

    >>> pack(Game({3: 22, 27: 5}, 30, times=7, fill=True), title="Sevens").count("<svg")
    3

    The keywords are those of `Game.svg`. Save the text as UTF-8, open it in a browser, and print.

    Raises BoardError past 100 boards, or for one that cannot be drawn or on which no game can end.
    """
    listed = list(games) if isinstance(games, Iterable) else [games]
    for game in listed:
        if not isinstance(game, Game):
            raise _arguments.wrong_type("games", "a Game or a list of them", game)
    title = _arguments.text_or_none("title", title)
    return _engine.pack(
        [(game._native, game.name if title is None else title) for game in listed],
        _arguments.text("paper", paper),
        _arguments.flag("outline", outline),
        _arguments.text("own_rule", own_rule),
    )
