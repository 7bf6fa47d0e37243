"""Snakes and Ladders: the fewest rolls, a board's exact odds, and what is wrong with a solution.

>>> min_moves([[-1, -1], [-1, 3]])
1
>>> game = read("classic", again=[6])
>>> game.min_moves(), round(game.mean(), 2)
(7, 32.8)

`Game` builds a board from its jumps, `read` takes one from a paste or a file, and `design` makes one
to order. `pack` prints them for a class. `check` looks for a small board on which a solution fails.
Keywords have the names of the command's flags.
"""

from ._check import check
from ._design import design
from ._engine import VERSION as _VERSION
from ._engine import min_moves
from ._errors import BoardError, ReadWarning
from ._game import Game
from ._pack import pack
from ._read import read, read_all
from ._results import Odds, Record, Report

__version__: str = _VERSION
__all__ = [
    "BoardError",
    "Game",
    "Odds",
    "ReadWarning",
    "Record",
    "Report",
    "check",
    "design",
    "min_moves",
    "pack",
    "read",
    "read_all",
]
