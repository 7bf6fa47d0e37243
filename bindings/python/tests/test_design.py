import subprocess

import pytest

import ladders
from ladders import BoardError, design


def test_a_seed_gives_the_commands_board(command):
    flags = ["--mean=20", "--seed=3", "--squares=64", "--ladders=5", "--snakes=4", "--again=6", "--players=2"]
    printed = subprocess.run([command, "design", *flags], capture_output=True, text=True).stdout
    game = design(mean=20, seed=3, squares=64, ladders=5, snakes=4, again=[6], players=2)
    assert game == ladders.read(printed) and len(game.jumps) == 9


def test_with_no_seed_each_board_is_new():
    first, second = design(mean=30), design(mean=30)
    assert first != second and first.mean() == pytest.approx(30, abs=0.01)


def test_a_given_board_keeps_its_jumps_and_rules():
    classic = ladders.read("classic")
    quicker = design(classic, mean="least")
    assert quicker == design("classic", mean="least") and quicker.mean() < classic.mean()
    assert classic.jumps.items() < quicker.jumps.items() and quicker.rules == classic.rules


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        (dict(mean=None), TypeError, "mean must be"),
        (dict(mean="soon"), BoardError, "least or most"),
        (dict(mean=float("nan")), BoardError, "mean="),
        (dict(mean=30, jumps=2, snakes=1), BoardError, "in place of"),
        (dict(mean=30, jumps=2**63), BoardError, "jumps"),
        (dict(mean=2, board="classic"), BoardError, "the nearest has .* loose=True"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(keywords, error, words):
    with pytest.raises(error, match=words):
        design(**keywords)
