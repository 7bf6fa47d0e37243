import pickle

import pytest

import ladders
from ladders import BoardError, Game

SPELLING = Game({2: 8}, 9, labels=["cat", "two\nlines"], miss_squares=[4], again_squares=6)


def test_labels_and_actions_are_part_of_a_game():
    assert SPELLING.labels == {3: "cat", 5: "two lines"}
    assert SPELLING.rules == {"miss_squares": [4], "again_squares": [6]}
    assert SPELLING == pickle.loads(pickle.dumps(SPELLING)) == ladders.read(SPELLING.toml())
    assert Game({2: 8}, 9, **SPELLING.rules) != SPELLING
    assert ladders.read("example", labels={7: "dog"}).labels == {7: "dog"}
    assert ">cat<" in SPELLING.svg(paper="a4", outline=True)


def test_labels_that_do_not_fit_are_refused():
    with pytest.raises(BoardError, match="lists 8, but the board has 7"):
        Game({}, 9, labels=["cat"] * 8)
    with pytest.raises(TypeError, match="labels must be a list"):
        Game({}, 9, labels="cat")


def test_a_table_gives_its_moves_and_each_seats_chance():
    table = SPELLING.table([3], players=2, chances=True)
    assert (table.tokens, table.waiting, table.turn, table.history[0].action) == ([4, 1], [1], 2, "miss")
    assert sum(table.chances) == pytest.approx(1)
    assert table.chances[1] > SPELLING.analyze(at=[1, 4]).win_by_seat[0]


def test_a_design_in_minutes_lasts_that_long():
    game = ladders.design(squares=30, minutes=10, players=4, pace=15, labels=["cat"], seed=1)
    assert game.analyze(players=4, pace=15).table.mean_minutes == pytest.approx(10, rel=0.05)
    assert list(game.labels.values()) == ["cat"]
    with pytest.raises(TypeError, match="or else minutes"):
        ladders.design()
