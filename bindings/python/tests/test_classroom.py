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


def test_answers_come_from_pairs_a_file_or_a_times_table(tmp_path):
    quiz = Game({}, 9, labels=[("2 + 2", "4"), "clap"])
    assert (quiz.labels, quiz.answers) == ({2: "2 + 2", 3: "clap"}, {2: "4"})
    assert quiz == pickle.loads(pickle.dumps(quiz)) == Game({}, 9, labels=quiz.labels, answers={2: "4"})
    sheet = tmp_path / "quiz.csv"
    sheet.write_text("Question,Answer\n2 + 2,4\nclap,\n")
    with pytest.warns(ladders.ReadWarning, match="is a heading") as caught:
        assert Game({}, 9, labels=sheet) == quiz == ladders.read("squares = 9", labels=sheet)
    assert {warning.filename for warning in caught} == {__file__}
    assert len(ladders.read(quiz.toml(), fill=True).labels) == 7
    assert set(ladders.read("example", times=7, fill=True).answers.values()) == {
        str(7 * n) for n in range(1, 13)
    }
    with pytest.raises(BoardError, match="times= is in place of labels="):
        Game({}, 30, labels=["cat"], times=[7])


def test_minutes_choose_a_size_and_warn_of_one_that_cannot_be_kind():
    game = ladders.design(minutes=7, players=4, times=[3], fill=True, seed=1)
    assert game.analyze(players=4).table.minutes_90 <= 10.5
    with pytest.warns(UserWarning, match=f"squares={game.squares} gives a kind one"):
        ladders.design(minutes=7, players=4, times=[3], squares=20, seed=1)


def test_a_pack_has_a_key_for_each_board_with_answers():
    games = [Game({}, 30, times=7), Game({}, 30, name="<Plain>")]
    html = ladders.pack(games, paper="letter", own_rule="Wrong? Go back.")
    assert (html.count("<svg"), html.count("Wrong? Go back.")) == (4, 2)
    assert "&lt;Plain&gt;" in html
    with pytest.raises(BoardError, match="can end"):
        ladders.pack(Game({9: 2}, 9))
