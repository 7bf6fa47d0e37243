"""Boards made to order."""

from __future__ import annotations

import numbers
import random
import warnings
from typing import TYPE_CHECKING, Literal, SupportsIndex

from . import _arguments, _engine, _labels
from ._errors import BoardError
from ._game import Game
from ._read import Source, games_in

if TYPE_CHECKING:
    from typing_extensions import Unpack


def design(
    board: Game | Source | None = None,
    *,
    mean: float | Literal["least", "most"] | None = None,
    minutes: float | None = None,
    pace: float | None = None,
    labels: _labels.LabelList | None = None,
    times: _labels.Tables | None = None,
    fill: bool = False,
    ladders: SupportsIndex | None = None,
    snakes: SupportsIndex | None = None,
    jumps: SupportsIndex | None = None,
    players: SupportsIndex | None = None,
    tolerance: float | None = None,
    seed: SupportsIndex | None = None,
    loose: bool = False,
    squares: SupportsIndex | None = None,
    columns: SupportsIndex | None = None,
    **rules: Unpack[_arguments.Rules],
) -> Game:
    """A game that lasts `mean` turns on average, or the "least" or the "most" that can be found.

    >>> game = design(mean=30, seed=1)
    >>> len(game.jumps), round(game.mean())
    (20, 30)

    With no `board` it fills an empty one of 100 `squares`. A Game, or anything that `read` takes, keeps
    its jumps and rules and gets one jump more. `ladders` and `snakes`, or `jumps` of either kind, say
    how many to add. The house rules are keywords, as for `Game`.

    With several `players`, `mean` counts rounds until the first finishes. It is met to within
    `tolerance`, 0.01 by default. The same `seed` gives the same board. `loose` lets jumps go anywhere,
    and not only where they look well.

    `minutes`, in place of `mean`, is met within 5% for 2 `players` who take a `pace` of 10 seconds a
    turn, unless those are given. It chooses the numbers of jumps, and the size unless you give one. The
    board is kind: nine games in ten end within 1.5 times the minutes. If it cannot be, a warning says why.

    `labels`, `times` and `fill` write on the plain squares, as for `Game`.

    Raises BoardError if no such board is found, with the nearest mean and what to change.
    """
    if (mean is None) == (minutes is None):
        raise TypeError("mean must be given, or else minutes, but not both")
    any_size = minutes is not None and board is None and squares is None
    if board is None:
        given = Game({}, _engine.OPEN_SIZE if any_size else squares, columns=columns, **rules)
    else:
        text = board.toml() if isinstance(board, Game) else board
        given = games_in(text, {"squares": squares, "columns": columns, **rules}, only=True)[0]
    if jumps is not None and (ladders is not None or snakes is not None):
        raise BoardError("jumps= is in place of ladders= and snakes=; drop it, or them")
    arguments = {
        "is_new_board": board is None,
        "mean": repr(_arguments.real("mean", mean))
        if isinstance(mean, numbers.Real)
        else _arguments.text_or_none("mean", mean) or "",
        "minutes": _arguments.real_or_none("minutes", minutes),
        "pace": _arguments.real_or_none("pace", pace),
        "any_size": any_size,
        "labels": _labels.listing(labels, times, fill),
        "ladders": _arguments.whole_or_none("ladders", ladders),
        "snakes": _arguments.whole_or_none("snakes", snakes),
        "jumps": _arguments.whole_or_none("jumps", jumps),
        "players": _arguments.whole_or_none("players", players),
        "tolerance": _arguments.real_or_none("tolerance", tolerance),
        "seed": random.SystemRandom().getrandbits(64) if seed is None else _arguments.whole("seed", seed),
        "loose": _arguments.flag("loose", loose),
    }
    native, note = _engine.design(given._native, arguments)
    if note is not None:
        warnings.warn(note, stacklevel=2)
    return Game._of(native, None)
