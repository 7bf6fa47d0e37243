"""A board with its rules."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from . import _arguments, _engine, _labels
from ._errors import BoardError
from ._results import Odds, Record, Svg, records

if TYPE_CHECKING:
    from typing_extensions import Unpack

USUAL_SQUARES = 100
JUMPS_SHOWN = 40


class Game:
    """A board and its house rules. It never changes, and can be compared, hashed and pickled.

    >>> game = Game({2: 15, 17: 13}, squares=36, die="2d6", finish="bounce")
    >>> game.min_moves()
    3

    `jumps` is a dict from each jump's start to its end, a list of such pairs, or a grid as for
    `min_moves`; two rows of two are a grid only if they hold a -1. A board of jumps has 100 `squares`
    unless that is given. `columns` matters only for pictures, and so does the text on the squares:

    labels   texts or (text, answer) pairs for the plain squares in order; a pathlib.Path to a file of
             them; or a dict from square to text
    answers  a dict from square to the answer to its label
    times    times tables in place of `labels`, such as [3, 8]
    fill     whether the labels are shuffled, and repeated over every plain square

    The other keywords are the house rules:

    die     6 or "d6"; "2d6"; the faces [1, 2, 5]; or faces with weights, {1: 0.32, 2: 0.68}
    start   1, or 0 for off the board
    finish  what a roll past the last square does: "exact" stays put, "any" wins, "bounce" walks back
    chain   whether a jump that ends on another jump goes on
    enter   the rolls that leave square 0, such as [1, 6]; it implies start=0
    again   the rolls that earn another roll in the same turn, such as [6]
    third   what the third such roll in a turn does: "skip", "undo" or "restart"; it implies again=[6]
    miss_squares   the squares that cost a turn, such as [7, 19]
    again_squares  the squares that give another roll

    Raises BoardError if the board or a rule cannot be played, and TypeError for a wrong type.
    """

    __module__ = "ladders"
    __slots__ = ("_name", "_native")

    def __init__(
        self,
        jumps: _arguments.Jumps | _arguments.Array = (),
        squares: SupportsIndex | None = None,
        *,
        columns: SupportsIndex | None = None,
        name: str | None = None,
        labels: _labels.Labels | None = None,
        answers: Mapping[int, str] | None = None,
        times: _labels.Tables | None = None,
        fill: bool = False,
        **rules: Unpack[_arguments.Rules],
    ) -> None:
        squares = _arguments.whole_or_none("squares", squares)
        columns = _arguments.whole_or_none("columns", columns)
        texts = _arguments.rule_texts(rules)
        if isinstance(jumps, str):
            raise TypeError("jumps must be a dict or a list, not str; ladders.read(text) reads a paste")
        rows = _rows(jumps)
        if _is_grid(rows):
            self._native = _engine.Game.of_grid(rows, squares, columns, texts)
        else:
            squares = USUAL_SQUARES if squares is None else squares
            self._native = _engine.Game.of_jumps(_arguments.pairs("jumps", rows), squares, columns, texts)
        self._native = _labels.Labelling(labels, answers, times, fill).applied(self._native)
        self._name = _arguments.text_or_none("name", name)

    @classmethod
    def _of(cls, native: _engine.Game, name: str | None) -> Game:
        game = cls.__new__(cls)
        game._native = native
        game._name = name
        return game

    @property
    def name(self) -> str | None:
        """The board's title, if it has one. Games that differ only in it are equal."""
        return self._name

    @property
    def squares(self) -> int:
        """The number of squares, which is also the last square."""
        return self._native.squares()

    @property
    def columns(self) -> int:
        """The number of squares in a row."""
        return self._native.columns()

    @property
    def jumps(self) -> dict[int, int]:
        """A new dict from each jump's start to its end, in ascending order."""
        return dict(self._native.jumps())

    @property
    def labels(self) -> dict[int, str]:
        """A new dict from each square that has a label to its text."""
        return dict(self._native.labels())

    @property
    def answers(self) -> dict[int, str]:
        """A new dict from each square whose label has an answer to that answer."""
        return dict(self._native.answers())

    @property
    def rules(self) -> dict[str, Any]:
        """A new dict of the house rules that differ from the default, as keywords for `Game`."""
        return {name: json.loads(value) for name, value in self._native.rules()}

    def play(self, square: SupportsIndex, roll: SupportsIndex) -> Record:
        """A turn's first roll, for a token that rests on `square`, as a step like those of `route`."""
        step: Record = records(
            self._native.play(_arguments.whole("square", square), _arguments.whole("roll", roll))
        )
        return step

    def replay(self, rolls: Iterable[SupportsIndex]) -> list[Record]:
        """The steps of a game with these rolls. One that the rule `third` cancels is `forfeited`."""
        steps: list[Record] = records(self._native.replay(_arguments.wholes("a roll", rolls)))
        return steps

    def table(
        self, rolls: Iterable[SupportsIndex], *, players: SupportsIndex = 2, chances: bool = False
    ) -> Record:
        """A game of several players after these rolls, which go round the table. Seats count from 1.

        It has the `history` of moves, the squares of the `tokens`, the seats `waiting` out a turn, whose
        `turn` it is, and the `winner`. With `chances`, also each seat's chance of winning from there.

        >>> Game({2: 8}, squares=9, miss_squares=[4]).table([3, 1, 1]).winner
        2
        """
        text, by_seat = self._native.table(
            _arguments.wholes("a roll", rolls),
            _arguments.whole("players", players),
            _arguments.flag("chances", chances),
        )
        return Record(records(text), chances=by_seat)

    def min_moves(self, *, at: SupportsIndex | None = None) -> int | None:
        """The fewest rolls to the last square, from the start or from `at`. None if there is no way."""
        return self._native.min_moves(_arguments.whole_or_none("at", at))

    def route(self, *, at: SupportsIndex | None = None) -> list[Record] | None:
        """The steps of a shortest game, from the start or from `at`, or None if there is no way.

        A step has the square that it is `from`, the `roll`, where the token `landed`, and where a
        jump took it `to`. In a route of over 10,000 moves, `times` may mark a run of equal rolls.

        >>> Game({2: 9}, squares=9).route()
        [{'from': 1, 'roll': 1, 'landed': 2, 'to': 9}]
        """
        steps: list[Record] | None = records(self._native.route(_arguments.whole_or_none("at", at)))
        return steps

    def mean(self, *, at: SupportsIndex | None = None) -> float:
        """The mean number of turns, from the start or from `at`, or math.inf if a token can be trapped.

        It does none of the other work of `analyze`, so it is the one to call in a loop.
        """
        return self._native.mean(_request(at=_arguments.whole_or_none("at", at)))

    def analyze(
        self,
        *,
        players: SupportsIndex | None = None,
        at: SupportsIndex | Iterable[SupportsIndex] | None = None,
        within: SupportsIndex | None = None,
        pace: float | None = None,
        exact: bool = False,
        brief: bool = False,
        or_die: _arguments.Dice | None = None,
        optional_ladders: bool = False,
        meets: _arguments.Rolls | None = None,
    ) -> Odds:
        """The game's odds under random rolls.

        `players` is from 1 to 1,000, and 2 by default. `at` lists where each token rests now, with the
        one that rolls next first. `within` adds the chance of finishing in that many turns, and `exact`
        the mean as a fraction. `brief` gives only `finish_probability`, `mean` and `std_dev`. `pace` is
        the seconds that one player's turn takes, 10 by default, for the minutes in `table`.

        `or_die` and `optional_ladders` add the `best_play`; see the method of that name. `meets` adds the
        `meet_probability`: the chance that a token ever lands on, or is carried to, one of a list of
        squares, or any of the "ladders" or "snakes".

        Raises BoardError past 10**6 squares or 10**4 jumps.
        """
        request = _request(players, at, within, exact, pace, or_die, optional_ladders, meets)
        if not _arguments.flag("brief", brief):
            odds = self._native.odds(request)
            return Odds(odds.json(), odds)
        if within is not None or exact:
            raise BoardError("brief=True leaves out within= and exact=; drop it, or them")
        return Odds(self._native.brief(request), None)

    def best_play(
        self,
        *,
        or_die: _arguments.Dice | None = None,
        optional_ladders: bool = False,
        at: SupportsIndex | None = None,
    ) -> Record:
        """The choices with which one player can expect the fewest turns, and none of the other odds.

        Before each roll the player may pick `or_die`, or any in a list of dice, in place of the game's
        own. With `optional_ladders`, a token may stay at a ladder's foot. The record has the `mean`, which
        is None if no play is sure to finish or it is past a float's range; the best of the `dice` for each
        square from 0; and the feet of the ladders that are better `declined`.

        >>> Game({}, squares=4).best_play(or_die=[1, 3])
        {'mean': 2.0, 'dice': [None, 'd3', 'd1', 'd1', None], 'declined': []}

        Raises BoardError past 10**4 squares, 2,500 jumps, 32 dice or a roll of 100, and under `third`.
        """
        at = _arguments.whole_or_none("at", at)
        request = _request(at=at, or_die=or_die, optional_ladders=optional_ladders)
        return Record(self._native.best_play(request))

    def advice(
        self,
        *,
        or_die: _arguments.Dice | None = None,
        optional_ladders: bool = False,
        at: SupportsIndex | None = None,
    ) -> list[str]:
        """The `best_play` in sentences that a player can follow.

        >>> Game({}, squares=4).advice(or_die=[1, 3])
        ['Roll the d1 on 2 and 3.', 'Roll the d3 on 1.']
        """
        at = _arguments.whole_or_none("at", at)
        return self._native.advice(_request(at=at, or_die=or_die, optional_ladders=optional_ladders))

    def distribution(self, *, at: SupportsIndex | None = None) -> list[float]:
        """The chance of finishing on turn 0, 1, 2, ..., until under 1e-16 of such games remain.

        Raises BoardError if games are so long that the list is past its limit.
        """
        return self._native.distribution(_request(at=_arguments.whole_or_none("at", at)))

    def matrix(self, *, per: Literal["turn", "roll"] = "turn") -> list[list[float]]:
        """A row for each square from 0: the chance that one turn, or one roll, ends on each square.

        >>> Game({2: 4}, squares=4, die=2).matrix()[1]
        [0.0, 0.0, 0.0, 0.5, 0.5]

        Raises BoardError past 2,500 squares, and where the square alone does not settle what follows:
        for a turn under `miss_squares`, and for a roll under `third`.
        """
        if _arguments.text("per", per) not in ("turn", "roll"):
            raise BoardError(f'per is "turn" or "roll", not {per!r}')
        return self._native.matrix(per == "roll")

    def positions(self, turns: SupportsIndex, *, at: SupportsIndex | None = None) -> list[float]:
        """For each square from 0, the chance of resting there after this many turns."""
        return self._native.positions(
            _arguments.whole("turns", turns), _request(at=_arguments.whole_or_none("at", at))
        )

    def per_square(self, *, at: SupportsIndex | None = None) -> list[dict[str, Any]]:
        """A dict for each `square` from the start: its mean `visits`, and the `mean_remaining` turns.

        A figure may be math.inf, or None if it is outside a float's range.
        """
        return self._native.per_square(_request(at=_arguments.whole_or_none("at", at)))

    def svg(
        self,
        *,
        route: bool = False,
        heat: bool | _arguments.Numbers = False,
        paper: Literal["a4", "letter"] | None = None,
        outline: bool = False,
        title: str | None = None,
        own_rule: str = "",
        or_die: _arguments.Dice | None = None,
        optional_ladders: bool = False,
    ) -> str:
        """The board as an SVG document, which draws itself in a notebook.

        `route` marks a shortest route. `heat=True` shows how often a game rests on each square, and `heat`
        may also be any numbers: a list by square from 0 or from 1, or a dict. `paper` makes it a sheet to
        play on, with its rules, to which `own_rule` adds a line. `outline` draws in black on white.
        `title` stands in for the game's name. `or_die` and `optional_ladders` mark the `best_play` on each
        square; the route and the heat stay those of plain play.

        Raises BoardError past 2,500 squares, or 100 rows or columns.
        """
        has_values = _arguments.is_collection(heat)
        choices = _request(or_die=or_die, optional_ladders=optional_ladders)
        drawing = {
            "title": self._name if title is None else _arguments.text("title", title),
            "own_rule": _arguments.text("own_rule", own_rule),
            "route": _arguments.flag("route", route),
            "heat": not has_values and _arguments.flag("heat", heat),
            "values": _arguments.by_square("heat", heat, self.squares) if has_values else None,
            "paper": _arguments.text_or_none("paper", paper),
            "outline": _arguments.flag("outline", outline),
            "choices": choices if choices["or_die"] or choices["optional_ladders"] else None,
        }
        return Svg(self._native.svg(drawing))

    def toml(self) -> str:
        """The game as a board file, which `read` and the command take."""
        return self._native.toml(self._name)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except BoardError:
            return None

    def __repr__(self) -> str:
        jumps = self._native.jumps()
        shown = repr(dict(jumps)) if len(jumps) <= JUMPS_SHOWN else f"<{len(jumps)} jumps>"
        keywords = "".join(f", {key}={value!r}" for key, value in self._keywords().items())
        return f"Game({shown}{keywords})"

    def _keywords(self) -> dict[str, Any]:
        named = {} if self._name is None else {"name": self._name}
        texts = {"labels": self.labels, "answers": self.answers}
        labels = {key: value for key, value in texts.items() if value}
        return {"squares": self.squares, "columns": self.columns, **named, **labels, **self.rules}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._native == other._native

    def __hash__(self) -> int:
        return hash((self.squares, *self._native.jumps(), *self._native.rules()))

    def __getstate__(self) -> dict[str, Any]:
        return {"jumps": self.jumps, **self._keywords()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Game.__init__(self, **state)


def _request(
    players: object = None,
    at: object = None,
    within: object = None,
    exact: object = False,
    pace: object = None,
    or_die: object = None,
    optional_ladders: object = False,
    meets: object = None,
) -> dict[str, Any]:
    return {
        "players": _arguments.whole_or_none("players", players),
        "at": None if at is None else _arguments.wholes("a square in at", at),
        "within": _arguments.whole_or_none("within", within),
        "exact": _arguments.flag("exact", exact),
        "pace": _arguments.real_or_none("pace", pace),
        "or_die": _arguments.dice_texts("or_die", or_die),
        "optional_ladders": _arguments.flag("optional_ladders", optional_ladders),
        "meets": None if meets is None else _arguments.squares_text("meets", meets),
    }


def _rows(jumps: Any) -> Any:
    """Something that can be looked through twice."""
    if _arguments.is_mapping(jumps) or not _arguments.is_collection(jumps):
        return jumps
    if not hasattr(jumps, "__array__"):
        return list(jumps)
    array = jumps.__array__()
    # An array that was loaded from a text file holds floats.
    is_whole = array.dtype.kind == "f" and (abs(array) < 2**53).all() and (array == array.round()).all()
    rows = (array.astype("int64") if is_whole else array).tolist()
    if any(isinstance(name, str) for name in getattr(jumps, "columns", ())) and not _is_grid(rows):
        raise TypeError("a table's columns are read by name with ladders.read(table.to_csv(index=False))")
    return rows


def _is_grid(rows: Any) -> bool:
    """Whether these are a grid's rows and not pairs. Two pairs are a grid only if they hold a -1."""
    if not isinstance(rows, list) or not rows or not hasattr(rows[0], "__len__"):
        return False
    if len(rows[0]) != 2:
        return len(rows[0]) == len(rows) or _has_plain_cell(rows[0])
    return len(rows) == 2 and any(map(_has_plain_cell, rows))


def _has_plain_cell(row: Any) -> bool:
    return _arguments.is_collection(row) and any(
        isinstance(cell, (int, float)) and cell == -1 for cell in row
    )
