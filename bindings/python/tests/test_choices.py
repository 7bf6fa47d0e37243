from xml.etree import ElementTree

import pytest

import ladders
from ladders import BoardError, Game


def test_the_keywords_give_what_the_flags_do(command_json):
    game = ladders.read("classic")
    odds = game.analyze(or_die=[4, "2d6"], optional_ladders=True, meets=[28, 84])
    flags = ["--or-die", "4", "--or-die", "2d6", "--optional-ladders", "--meets", "28,84"]
    assert odds.to_dict() == command_json("analyze", "classic", *flags)
    assert game.best_play(or_die=[4, "2d6"], optional_ladders=True) == odds.best_play
    assert game.analyze(brief=True, meets="snakes").meet_probability == pytest.approx(0.8934896151102)
    assert game.analyze().best_play is None


@pytest.mark.parametrize("die", ["1,2", [[1, 2]], {1: 0.5, 2: 0.5}, 2, (2, 2, 6)])
def test_a_die_is_given_as_for_the_rule(die):
    assert Game({}, 9).best_play(or_die=die) == Game({}, 9).best_play(or_die=["d2"])


def test_the_mean_counts_from_where_the_token_stands():
    assert Game({}, 9).best_play(or_die=1, at=7).mean == pytest.approx(2)


def test_the_picture_tags_each_square_with_its_die():
    game = Game({}, 12)
    groups = ElementTree.fromstring(game.svg(or_die=2)).iterfind(".//*[@data-on]")
    tags = {int(group.get("data-on")): "".join(group.itertext()) for group in groups}
    assert tags == {square: die for square, die in enumerate(game.best_play(or_die=2).dice) if die}
    assert set(tags.values()) == {"d2", "d6"}


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Game({}, 30, third="skip").analyze(or_die=4), BoardError, "third="),
        (lambda: Game({}, 10_001).best_play(optional_ladders=True), BoardError, "optional_ladders="),
        (lambda: Game({}, 30).analyze(meets=31), BoardError, "meets="),
        (lambda: Game({}, 30).analyze(meets="dragons"), BoardError, "dragons"),
        (lambda: Game({}, 30).best_play(or_die=1.5), TypeError, "or_die"),
    ],
)
def test_a_refusal_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_sheet_says_what_may_be_chosen():
    game = Game({3: 9, 4: 29}, 30)
    assert "may stay" in game.svg(paper="a4", optional_ladders=True)
    assert "may stay" not in game.svg(paper="a4")


def test_no_square_is_never_met():
    assert Game({}, 9).analyze(meets=[]).meet_probability == 0
