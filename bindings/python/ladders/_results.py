"""Results whose attributes are the command's JSON keys."""

from __future__ import annotations

import html
import json
from typing import Any, Literal, NoReturn

from . import _engine


class Record(dict[str, Any]):
    """A dict whose keys can also be read as attributes, such as one step of a route.

    The key `from` is a keyword of Python, so its attribute is `from_`.
    """

    __module__ = "ladders"

    def __getattr__(self, name: str) -> Any:
        try:
            return self["from" if name == "from_" else name]
        except KeyError:
            raise AttributeError(f"this record has no {name!r}; it has {', '.join(self)}") from None


def records(text: str) -> Any:
    return json.loads(text, object_hook=Record)


class Svg(str):
    """An SVG document. In a notebook it draws itself."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


class Result:
    _json: str

    def __init__(self, text: str) -> None:
        vars(self).update(records(text), _json=text)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a result cannot be changed; to_dict() gives a copy that can")

    def to_dict(self) -> dict[str, Any]:
        """A new plain dict, the same as the command's `--json` prints."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        return self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)


class Odds(Result):
    """What `Game.analyze` gives. In a notebook it shows as a table and a chart.

    Its attributes are the keys of `to_dict()`. Lengths, such as `mean`, `std_dev`, `median` and `mode`,
    count turns. `win_by_seat` has each player's chance to win, `table` how long they all play, and `jumps`
    what each jump does.

    A figure that is infinite, out of range or past a limit is None, and `notes` says which and why.
    One that was not asked for is None too.
    """

    __module__ = "ladders"

    finish_probability: float | None
    """The chance of ever finishing."""
    mean: float | None
    """The mean number of turns. A turn is one roll, with any further rolls that it earns."""
    std_dev: float | None
    """The standard deviation of the number of turns."""
    fewest_rolls: int | None = None
    """The rolls of a shortest game."""
    median: int | None = None
    """The fewest turns within which half of all games finish."""
    mode: int | None = None
    """The likeliest number of turns."""
    mean_rolls: float | None = None
    """The mean number of rolls."""
    win_by_seat: list[float] | None = None
    """Each player's chance to finish first, in the order in which they roll."""
    percentiles: Record | None = None
    """Under "10", "25", "50", "75", "90" and "99", the turns within which that share of games finish."""
    table: Record | None = None
    """For all the players: `mean_rounds` and `mean_turns` until one finishes, the `percentiles` of those
    rounds, `mean_rounds_until_all`, `mean_minutes`, and `minutes_90`, within which nine games in ten end."""
    at: list[int] | None = None
    """Where the tokens stand, if that was given."""
    within: float | None = None
    """The chance of finishing within the turns that were asked about."""
    exact_mean: str | None = None
    """The mean as a fraction, which `fractions.Fraction` reads."""
    best_play: Record | None = None
    """If the player was given a choice, what `Game.best_play` gives. All other figures are of plain play."""
    meet_probability: float | None = None
    """The chance of ever meeting one of the squares that were asked about."""
    jumps: list[Record]
    """For each jump: `from`, `to`, its mean `uses` in a game, and the `mean_without` it."""
    trap: list[int]
    """The squares that a token can reach and then comes back to for ever."""
    notes: list[Record]
    """For each figure that is missing: its `key`, a `code` and a `message`."""
    _picture: _engine.Odds | str | None

    def __init__(self, text: str, picture: _engine.Odds | str | None) -> None:
        vars(self).update(notes=[], _picture=picture)
        super().__init__(text)

    def __repr__(self) -> str:
        shown = {key: value for key, value in self.to_dict().items() if value != []}
        for long_list in ("jumps", "trap", "notes"):
            if long_list in shown:
                shown[long_list] = f"<{len(shown[long_list])}>"
        if "best_play" in shown:
            shown["best_play"] = f"<mean {shown['best_play']['mean']}>"
        return f"Odds({', '.join(f'{key}={value}' for key, value in shown.items())})"

    def _repr_html_(self) -> str | None:
        return self._picture.html() if isinstance(self._picture, _engine.Odds) else self._picture

    def __reduce__(self) -> tuple[type[Odds], tuple[str, str | None]]:
        return Odds, (self._json, self._repr_html_())


class Report(Result):
    """What `check` gives. Printed, it is a few sentences; in a notebook it also shows the board.

    Its attributes are the keys of `to_dict()`. Unless the `verdict` is "accepted", `board` is a smallest
    grid that fails, with the answer `expected`, the one it `got`, and the name of its `mistake`. For a
    solution that is accepted, those are None.
    """

    __module__ = "ladders"

    verdict: Literal["accepted", "wrong_answer", "time_limit", "memory_limit", "runtime_error"]
    """How the solution did."""
    step: str | None
    """The name of the first of the `steps` that fails."""
    steps: list[Record]
    """For each step in order: its `name`, and whether it `passed`, which is None if it was not reached."""
    cells: Record | None
    """If the numbering is wrong, the one that the solution goes by."""
    run: Record | None
    """Its own run on the board that fails: the `fault`, and the events `shown`, if its source is known."""
    boards_tried: int
    """How many boards were tried, up to the first that failed."""
    kinds: Record
    """How many of those were of each kind."""
    given: list[Record]
    """For each board that was given: the answer `expected`, the one it `got`, and whether it `passed`."""
    notes: list[str]
    """What else bears on the verdict."""
    as_written: bool
    """Always True here. The command's is False if it had to leave out an import or pass over a prompt."""
    board: list[list[int]] | None
    """A smallest grid on which the solution fails."""
    input: str | None
    """The same as text, to paste as a test case."""
    expected: int | None
    """The right answer there, or -1 if there is no way."""
    got: int | None
    """The solution's answer, if it gave an integer."""
    mistake: str | None
    """The name of the known mistake that it behaves like."""
    likely: str | None = None
    """Where there is no `mistake`, one that fits nearly every board."""
    one_of: list[str]
    """Where there is no `mistake`, two or three that the boards do not tell apart."""
    evidence: str | None = None
    """What speaks for that one."""
    route: list[Record] | None = None
    """A shortest route on that board."""
    message: str | None = None
    """What it raised, or gave in place of an integer."""
    line: int | None = None
    """The line on which it raised, in the file or the cell that defines it."""
    printed: str = ""
    """What it printed on that board, with the traceback if it raised."""
    keeps_state: bool = False
    """Whether the board fails only after the boards in `after`."""
    after: list[list[list[int]]]
    repeats: bool = False
    """Whether it failed again when the board was tried once more."""
    _words: str
    _svg: str | None

    def __init__(self, text: str, words: str, svg: str | None) -> None:
        vars(self).update(after=[], one_of=[], _words=words, _svg=svg)
        super().__init__(text)

    def __repr__(self) -> str:
        return f"{self._words}\n\nIts output on this board:\n{self.printed}" if self.printed else self._words

    def _repr_html_(self) -> str:
        return f'<pre style="white-space:pre-wrap">{html.escape(repr(self))}</pre>{self._svg or ""}'
