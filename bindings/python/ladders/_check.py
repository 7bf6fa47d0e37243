"""Finding a small board on which a solution fails."""

from __future__ import annotations

import contextlib
import copy
import inspect
import numbers
import sys
from collections.abc import Callable, Iterator
from typing import Any

from . import _arguments, _engine
from ._alarm import Alarm
from ._game import Game
from ._read import read_all
from ._results import Report
from ._run import run

Grid = list[list[int]]
Solver = Callable[[Grid], object]

METHOD_NAMES = ("snakesAndLadders", "snakes_and_ladders")
# A recursive solution goes a few frames deep for each of a board's 400 squares.
RECURSION_LIMIT = 3_000


def check(
    solution: Solver | object,
    *,
    board: Game | Grid | str | list[Game] | None = None,
    count: int | None = None,
    seed: int = 1,
    time_limit: float = 2.0,
) -> Report:
    """Look for a smallest board that a solution gets wrong, and name its mistake.

    >>> report = check(lambda board: (len(board) ** 2 + 4) // 6)
    >>> report.verdict, len(report.board)
    ('wrong_answer', 3)

    `solution` is a function that takes a grid and returns the fewest moves or -1, such as
    `Solution().snakesAndLadders`. It may also be that class, or an object of it. As on the judge, each
    board gets an object in its first state. Global variables are not reset.

    `board` is tried first: a grid, a paste, a Game, or a list of Games. Then come `count` others, 3,000
    by default, whose random ones follow `seed`. `time_limit` is the seconds for one board.

    The solution runs in this process, with no limit on its memory, and what it prints goes into the
    report. A call into native code cannot be cut short.
    """
    solve = _solver(solution)
    given = [game._native for game in _games(board)]
    count = _arguments.whole_or_none("count", count)
    seed = _arguments.whole("seed", seed)
    if not isinstance(time_limit, (numbers.Real, float, int)):
        raise _arguments.wrong_type("time_limit", "a number of seconds", time_limit)
    with Alarm() as alarm, _room_to_recurse():
        outcome = _engine.hunt(
            lambda grid, seconds: run(lambda: solve(grid), alarm, seconds), given, count, seed, time_limit
        )
    return Report(outcome["json"], outcome["words"], outcome["svg"])


def _solver(solution: Any) -> Solver:
    name = next((name for name in METHOD_NAMES if hasattr(solution, name)), None)
    if name is not None:
        return _solver(getattr(solution() if isinstance(solution, type) else solution, name))
    if not callable(solution):
        raise _arguments.wrong_type("solution", "a function, such as Solution().snakesAndLadders", solution)
    _check_signature(solution)
    if inspect.ismethod(solution) and solution.__name__ in METHOD_NAMES and _can_be_copied(solution):
        return lambda grid: copy.deepcopy(solution)(grid)
    function: Solver = solution
    return function


def _check_signature(function: Callable[..., object]) -> None:
    try:
        inspect.signature(function).bind([])
    except ValueError:
        return  # A built-in function may have no signature to look at.
    except TypeError as error:
        cure = "pass a function of the board alone, such as Solution().snakesAndLadders"
        raise TypeError(f"the solution cannot be called with a board ({error}); {cure}") from None


def _can_be_copied(method: object) -> bool:
    """A deep copy of a method is bound to a copy of its object."""
    try:
        copy.deepcopy(method)
    except (TypeError, copy.Error):
        return False
    return True


def _games(board: Any) -> list[Game]:
    if board is None:
        return []
    if isinstance(board, Game):
        return [board]
    if isinstance(board, str):
        return read_all(board)
    if isinstance(board, (list, tuple)) and all(isinstance(each, Game) for each in board):
        return list(board)
    return [Game._of(_engine.Game.of_grid(board, None, None, []), None)]


@contextlib.contextmanager
def _room_to_recurse() -> Iterator[None]:
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
