import pickle

import pytest

import ladders
from ladders import BoardError, Game, ReadWarning, read, read_all


def test_a_name_a_paste_and_a_path(tmp_path):
    example = Game({2: 15, 14: 35, 17: 13}, 36)
    path = tmp_path / "b\N{LATIN SMALL LETTER O WITH DIAERESIS}ard.toml"
    path.write_text(example.toml(), encoding="utf-16")
    assert read("example") == read(path) == read("2 -> 15; 14 -> 35; 17 -> 13", squares=36) == example


def test_keywords_override_the_text():
    game = read("classic", jump={79: 81}, no_jump=80, start=1, again=[6])
    assert (game.jumps[79], 80 in game.jumps, game.rules) == (81, False, {"again": [6]})
    assert read("1 1\n2 99\n50 3", format="baekjoon").min_moves() == 2


def test_a_note_is_a_warning_from_the_callers_line_that_names_a_keyword():
    with pytest.warns(ReadWarning, match="100 squares are assumed; squares= sets it") as caught:
        read("4 -> 94")
    assert [warning.filename for warning in caught] == [__file__]


def test_a_programs_board_is_proposed_and_a_keyword_takes_it():
    program = "ladders = {4: 14}\nsnakes = {97: 7}\nroll = randint(1, 8)"
    with pytest.raises(BoardError, match='(?s)format="program".*97 -> 7') as caught:
        read(program)
    assert caught.value.line == 3
    with pytest.warns(ReadWarning):
        assert read(program, format="program", die=8) == Game({4: 14, 97: 7}, 100, die=8)


def test_an_error_has_its_place_even_after_pickling():
    with pytest.raises(BoardError, match="7 is not a square") as caught:
        read("[[-1,-1],\n [-1, 7]]")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column, str(error)) == (2, 7, str(caught.value))


def test_a_long_batch_keeps_its_order():
    batch = "[[-1,-1],[-1,3]]\n[[1,-1],[-1,-1]]\n" * 5_000
    assert [game.min_moves() for game in read_all(batch)] == [1, None] * 5_000
    with pytest.raises(BoardError, match="more than one board"):
        read(batch)


def test_a_str_is_never_a_files_name(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("[[-1]]")
    with pytest.raises(BoardError, match="pathlib.Path"):
        read(str(path))
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "gone.txt")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: read(7), TypeError, "source must be"),
        (lambda: read("example", sqares=9), TypeError, "unexpected keyword 'sqares'"),
        (lambda: read("example", format="xml"), BoardError, "there are grid, jumps"),
        (lambda: read("example", no_jump=[3]), BoardError, "no jump starts"),
        (lambda: read("[[-1,-1,-1],[-1,-1,-1]]"), BoardError, 'format="grid"'),
        (lambda: read("\ud800\0"), BoardError, "binary"),
        (lambda: ladders.read_all(""), BoardError, "no board"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()
