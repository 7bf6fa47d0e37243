"""Finding a small board on which a solution fails."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Sequence
from typing import Any, Protocol, SupportsIndex, Union

from . import _arguments, _engine, _interpreter
from ._game import Game
from ._read import Source, games_in
from ._recording import Recorder
from ._results import Report
from ._run import Runner
from ._solution import Grid, Solution

Board = Union[Game, Sequence[Sequence[int]], _arguments.Array]


class HasMethod(Protocol):
    def snakesAndLadders(self, board: Grid, /) -> object: ...


def check(
    solution: Callable[[Grid], object] | HasMethod | type,
    *,
    board: Board | Sequence[Board] | Source | None = None,
    count: SupportsIndex | None = None,
    seed: SupportsIndex = 1,
    time_limit: float = 2.0,
    trace: bool = False,
) -> Report:
    """Look for a smallest board that a solution gets wrong, and name its mistake.

    >>> report = check(lambda board: (len(board) ** 2 + 4) // 6)
    >>> report.verdict, len(report.board)
    ('wrong_answer', 3)

    `solution` is a function that takes a grid and returns the fewest moves or -1, such as
    `Solution().snakesAndLadders`. It may also be that class, or an object of it.

    `board` is tried first: a grid or a Game, a list of them, a paste or a path. Then come `count` others,
    3,000 by default, whose random ones follow `seed`. `time_limit` is the seconds for one board.
    With `trace`, the report's `run.trace` holds every step of the solution on the board that fails.

    The solution runs in this process, on a thread of its own, and what it prints goes into the report.
    Its memory is not limited. Unless it is accepted, whatever it kept between calls is put back.
    """
    solution = Solution(solution)
    runner = Runner(solution)
    games = games_in(board, {}, only=False) if isinstance(board, (str, bytes, os.PathLike)) else _games(board)
    count = _arguments.whole_or_none("count", count)
    seed = _arguments.whole("seed", seed)
    time_limit = _arguments.real("time_limit", time_limit)
    with _interpreter.prepared(), contextlib.closing(runner):
        given = [game._native for game in games]
        origin = solution.origin()
        recorded = (*origin, Recorder(solution, runner), bool(trace)) if origin else None
        outcome = _engine.hunt(runner, given, count, seed, time_limit, recorded)
    report = Report(outcome["json"], outcome["words"], outcome["svg"])
    if report.verdict != "accepted":
        # What a failure left behind would spoil the next check.
        solution.restart()
    return report


def _games(board: Any) -> list[Game]:
    if board is None:
        return []
    is_several = isinstance(board, (list, tuple)) and all(map(_is_board, board))
    return [_game(each) for each in (board if is_several else [board])]


def _is_board(value: Any) -> bool:
    """It is a Game or a grid, and not a row."""
    return (
        isinstance(value, Game)
        or _arguments.is_collection(value)
        and any(map(_arguments.is_collection, value))
    )


def _game(board: object) -> Game:
    return board if isinstance(board, Game) else Game._of(_engine.Game.of_grid(board, None, None, []), None)
