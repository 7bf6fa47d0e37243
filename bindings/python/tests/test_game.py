import copy
import math
import pickle
import xml.etree.ElementTree as xml
from fractions import Fraction

import numpy
import pandas
import pytest

import ladders
from ladders import BoardError, Game, _arguments, _engine

EXAMPLE = Game({2: 15, 14: 35, 17: 13}, squares=36)
TRAPPED = Game(dict.fromkeys(range(10, 16), 9), squares=20)
HOUSE = Game({2: 15}, 40, columns=5, name="Ours", die="2d3", finish="bounce", chain=True, enter=4, again=[6])


def test_a_game_says_what_it_is():
    assert (HOUSE.jumps, HOUSE.squares, HOUSE.columns, HOUSE.name) == ({2: 15}, 40, 5, "Ours")
    assert HOUSE.rules == dict(start=0, die="2d3", finish="bounce", chain=True, enter=[4], again=[6])
    assert Game().squares == 100


def test_every_rule_of_the_engine_is_a_typed_and_documented_keyword():
    assert list(_arguments.Rules.__annotations__) == list(_arguments.RULE_SPELLINGS) == _engine.rule_names()
    assert all(f"\n{name} " in Game.__doc__.replace("\n    ", "\n") for name in _engine.rule_names())


@pytest.mark.parametrize(
    ("die", "text"),
    [
        (4, "d4"),
        ([1, 2, 5], "1,2,5"),
        ([3], "3:1"),
        (range(2, 4), "2,3"),
        ({1: 0.32, 2: 0.68}, "1:8,2:17"),
        ({1: 1e-5, 2: 1}, "1:1,2:100000"),
        (pandas.Series([1, 1, 1, 2, 2, 6]).value_counts(), "1:3,2:2,6:1"),
        ({1: Fraction(1, 3), 2: Fraction(2, 3)}, "1:1,2:2"),
    ],
)
def test_a_die_may_be_a_python_value(die, text):
    assert Game(die=die).rules == {"die": text}


def test_jumps_may_be_pairs_or_a_grid():
    assert Game(zip([2, 14, 17], [15, 35, 13]), 36) == EXAMPLE
    assert Game(numpy.array([[2.0, 15], [14, 35], [17, 13]]), numpy.int64(36), chain=numpy.False_) == EXAMPLE
    assert Game([[2, 3], [3, 1]], 4).jumps == {2: 3, 3: 1}
    assert Game([[-1, -1], [-1, 3]]) == Game({2: 3}, 4)


@pytest.mark.parametrize("game", [EXAMPLE, HOUSE, Game({2: 9}, 10**18)])
def test_a_game_survives_being_copied_and_written(game):
    copies = [pickle.loads(pickle.dumps(game, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    for same in [*copies, copy.deepcopy(game), eval(repr(game)), ladders.read(game.toml())]:
        assert (same, hash(same), same.name) == (game, hash(game), game.name)
    assert game not in (TRAPPED, Game(game.jumps, game.squares, start=0), None)


def test_moves_and_routes_are_the_commands(command_json):
    assert {"moves": EXAMPLE.min_moves(), "route": EXAMPLE.route()} == command_json(
        "solve", "example", "--route"
    )
    first = EXAMPLE.route()[0]
    assert (first.from_, first.to) == (1, 15) and EXAMPLE.play(1, first.roll) == first
    assert (TRAPPED.min_moves(), TRAPPED.route()) == (None, None)


def test_the_odds_are_the_commands(command_json):
    odds = ladders.read("classic", third="undo").analyze(at=[65, 81, 0], within=20, exact=True)
    expected = command_json("analyze", "classic", "--third=undo", "--at=65,81,0", "--within=20", "--exact")
    assert odds.to_dict() == expected
    assert {key: getattr(odds, key) for key in expected} == expected
    asked = command_json("analyze", "example", "--or-die=4", "--meets=5")
    assert {*expected, *asked} == {name for name in ladders.Odds.__annotations__ if name[0] != "_"}
    assert EXAMPLE.analyze(brief=True).to_dict() == command_json("analyze", "example", "--brief")


def test_a_table_and_a_token_on_its_way(command_json):
    classic = ladders.read("classic")
    assert classic.analyze(players=4).table.mean_rounds == pytest.approx(19.2670, abs=1e-4)
    solved = {"moves": classic.min_moves(at=65), "route": classic.route(at=65)}
    assert solved == command_json("solve", "classic", "--at=65", "--route")
    assert classic.mean(at=99) == pytest.approx(6) and classic.distribution(at=99)[1] == pytest.approx(1 / 6)


def test_a_replay_follows_the_turns():
    steps = Game(third="restart").replay([6, 6, 6, 2])
    assert [step.to for step in steps] == [7, 13, 1, 3] and steps[2].forfeited


def test_the_mean_and_the_distribution_agree():
    chances = EXAMPLE.distribution()
    assert chances[:4] == [0, 0, 0, 0] and sum(chances) == pytest.approx(1)
    assert EXAMPLE.mean() == pytest.approx(sum(turns * chance for turns, chance in enumerate(chances)))
    assert EXAMPLE.mean() == pytest.approx(float(Fraction(EXAMPLE.analyze(exact=True).exact_mean)))


def test_a_trap_makes_the_mean_infinite():
    odds = TRAPPED.analyze()
    assert (TRAPPED.mean(), odds.mean, odds.trap, odds.notes[0].code) == (math.inf, None, [9], "infinite")


def test_pictures_are_well_formed_and_keep_a_name_as_text():
    game = Game(EXAMPLE.jumps, 36, name="<script>&")
    assert "<script>&" in "".join(xml.fromstring(game._repr_svg_()).itertext())
    assert "A shortest route, 4 moves" in game.svg(route=True) and "Expected visits" in game.svg(heat=True)
    odds = game.analyze()
    assert "13.0617" in "".join(xml.fromstring(odds._repr_html_()).itertext())
    copied = pickle.loads(pickle.dumps(odds))
    assert (copied, copied._repr_html_(), copied.jumps[0].to) == (odds, odds._repr_html_(), 15)
    assert Game(squares=10**6)._repr_svg_() is None


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Game(7), TypeError, "jumps must be a dict"),
        (lambda: Game("classic"), TypeError, "ladders.read"),
        (lambda: Game([2, 15]), TypeError, "a pair such as"),
        (lambda: Game({"2": 15}), TypeError, "must be an int, not str"),
        (lambda: Game(squares=36.0), TypeError, "squares must be an int, not float"),
        (lambda: Game(dice=2), TypeError, "unexpected keyword 'dice'; the house rules are start, die"),
        (lambda: Game(die=2.5), TypeError, "die must be a count of faces"),
        (lambda: Game(die={1: "1,2:5"}), TypeError, "a weight must be a number"),
        (lambda: Game(finish=3), TypeError, "finish must be a str"),
        (lambda: Game(chain=[]), TypeError, "chain must be True or False"),
        (lambda: Game(start=[0]), TypeError, "start must be an int"),
        (lambda: Game(again={6: 1}), TypeError, "again must be a list of rolls"),
        (lambda: Game(pandas.DataFrame({"to": [14, 7, 9], "from": [4, 17, 2]})), TypeError, "read by name"),
        (lambda: EXAMPLE.analyze(exact="no"), TypeError, "exact must be True or False"),
        (lambda: setattr(EXAMPLE.analyze(), "mean", 3), AttributeError, "cannot be changed"),
        (lambda: Game(die=[]), BoardError, "at least one face"),
        (lambda: EXAMPLE.svg(paper="a3"), BoardError, "letter"),
        (lambda: Game([(2, 15, 3)]), BoardError, "one has 3 numbers"),
        (lambda: Game({2: 10**5000}), BoardError, "too large"),
        (lambda: Game({-2: 5}), BoardError, "cannot be negative"),
        (lambda: Game({2: 101}), BoardError, "from 1 to 100"),
        (lambda: Game(squares=0), BoardError, "at least 1 square"),
        (lambda: Game(columns=0), BoardError, "1 to 100 columns"),
        (lambda: Game([[-1, -1], [-1, 3]], 9), BoardError, "has 4 squares"),
        (lambda: Game(finish="soon"), BoardError, '"exact", "any" or "bounce", not `soon`'),
        (lambda: Game(die=0), BoardError, "at least one face"),
        (lambda: Game(again=[7]), BoardError, "cannot roll"),
        (lambda: Game(enter=[6], start=1), BoardError, "`start` must be 0"),
        (lambda: Game({2: 3, 3: 2}, chain=True), BoardError, "2 -> 3 -> 2"),
        (lambda: EXAMPLE.play(1, 7), BoardError, "cannot roll 7"),
        (lambda: EXAMPLE.analyze(players=0), BoardError, "players= is from 1 to 1000"),
        (lambda: EXAMPLE.analyze(players=3, at=[2, 3]), BoardError, "at="),
        (lambda: EXAMPLE.min_moves(at=37), BoardError, "37"),
        (lambda: EXAMPLE.analyze(brief=True, exact=True), BoardError, "leaves out"),
        (lambda: Game(squares=10**7).mean(), BoardError, "limit of 1000000 squares"),
        (lambda: Game(squares=10**6).distribution(), BoardError, "within= gives one point"),
        (lambda: Game(squares=500, columns=2).svg(), BoardError, "columns= reshapes it"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()
