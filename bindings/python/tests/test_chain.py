import math
import pickle

import numpy
import pandas
import pytest

import ladders
from ladders import BoardError, Game


@pytest.mark.parametrize("rules", [{}, {"again": [6], "again_squares": [5]}, {"third": "undo"}])
def test_the_matrix_gives_the_mean_and_the_positions(rules):
    game = ladders.read("classic", **rules)
    matrix = numpy.array(game.matrix())
    means = numpy.linalg.solve(numpy.eye(100) - matrix[:100, :100], numpy.ones(100))
    assert means == pytest.approx(pandas.DataFrame(game.per_square()).mean_remaining[:100].tolist())
    assert game.positions(7) == pytest.approx(numpy.linalg.matrix_power(matrix, 7)[0].tolist())


def test_a_matrix_is_refused_by_name_where_the_square_does_not_settle_what_follows():
    missing = Game({}, 9, miss_squares=[4], again=[6])
    assert missing.matrix(per="roll") == Game({}, 9).matrix(per="roll")
    for game, per, words in [
        (missing, "turn", "miss_squares="),
        (Game({}, 9, third="skip"), "roll", "third="),
        (Game({}, 2_501), "turn", "limit of 2500"),
        (missing, "round", "per is"),
    ]:
        with pytest.raises(BoardError, match=words):
            game.matrix(per=per)


def test_a_trap_is_infinite_for_each_square():
    assert Game({2: 1}, 3, die=1).per_square()[0] == {
        "square": 1,
        "visits": math.inf,
        "mean_remaining": math.inf,
    }


def test_any_numbers_make_a_heat_map_that_draws_itself():
    game = Game({}, 4)
    values = [0.0123, -7, None, 250]
    picture = game.svg(heat=values)
    assert picture._repr_svg_() == picture
    assert all(text in picture for text in [">0.012<", ">-7.00<", "From -7.00 to 250"])
    by_square = {1: 0.0123, 2: -7, 4: 250}
    for same in [
        [9, *values],
        numpy.array(values, float),
        pandas.Series(values),
        by_square,
        pandas.Series(by_square),
    ]:
        assert game.svg(heat=same) == picture
    for wrong, words in [([1, 2], "0 to 4, not 2"), ({5: 1}, "square 5")]:
        with pytest.raises(BoardError, match=words):
            game.svg(heat=wrong)


def test_a_snake_may_end_off_the_board_only_where_the_game_starts_there():
    game = Game({5: 0}, 9, start=0)
    assert pickle.loads(pickle.dumps(game)) == game == ladders.read("5 -> 0", squares=9, start=0)
    with pytest.raises(BoardError, match="leaves the board"):
        Game({5: 0}, 9)
