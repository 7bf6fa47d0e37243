import random
from collections import deque

import numpy
import pandas
import pytest

import ladders

ONE_LADDER = [[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]


def plain_search(board):
    cells = [cell for index, row in enumerate(board[::-1]) for cell in (row[::-1] if index % 2 else row)]
    moves = {1: 0}
    queue = deque([1])
    while queue:
        square = queue.popleft()
        for landed in range(square + 1, min(square + 6, len(cells)) + 1):
            rest = landed if cells[landed - 1] == -1 else cells[landed - 1]
            if rest not in moves:
                moves[rest] = moves[square] + 1
                queue.append(rest)
    return moves.get(len(cells))


def test_it_agrees_with_a_plain_search():
    chance = random.Random(1)
    answers = set()
    for side in [*range(1, 25)] * 10 + [201, 230]:
        share = chance.random()
        board = [
            [chance.randint(1, side * side) if chance.random() < share else -1 for _ in range(side)]
            for _ in range(side)
        ]
        answer = plain_search(board)
        assert ladders.min_moves(board) == answer
        answers.add(answer)
    assert {None, 0, 1, 5} <= answers


@pytest.mark.parametrize(
    "spell",
    [
        lambda rows: tuple(map(tuple, rows)),
        lambda rows: [numpy.array(row) for row in rows],
        lambda rows: [[numpy.int8(cell) for cell in row] for row in rows],
        numpy.array,
        lambda rows: numpy.array(rows, dtype=float),
        lambda rows: numpy.array(rows, dtype=">i2", order="F"),
        pandas.DataFrame,
    ],
)
def test_any_sequence_or_array_will_do(spell):
    assert ladders.min_moves(spell(ONE_LADDER)) == 1
    assert ladders.Game(spell(ONE_LADDER)).jumps == {2: 9}


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (None, "board must be a list of rows, not NoneType"),
        ("[[-1]]", "ladders.read"),
        ({1: 2}, "not dict"),
        ([-1, -1], r"board\[0\] must be a list of cells, not int"),
        (["ab", "cd"], r"board\[0\] must be a list of cells, not str"),
        ([[-1, None], [-1, -1]], r"board\[0\]\[1\] must be an int, not NoneType"),
        ([[-1, -1], [True, -1]], r"board\[1\]\[0\] must be an int, not bool"),
        (numpy.zeros((2, 2, 2)), "2 dimensions"),
    ],
)
def test_a_wrong_type_is_named(board, words):
    with pytest.raises(TypeError, match=words):
        ladders.min_moves(board)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ([], "no rows"),
        ([[]], "has length 0"),
        ([[-1, -1], [-1]], r"board\[1\] has length 1"),
        ([[-1, -1, -1], [-1]], r"board\[0\] has length 3"),
        ([[-1, 7], [-1, -1]], r"board\[0\]\[1\] is 7, but a cell is -1 or a square from 1 to 4"),
        ([[-1, 2**32 + 2], [-1, -1]], "is too large"),
        ([[-1, -(10**5000)], [-1, -1]], "is too large"),
        ([[-1, 2.5], [-1, -1]], "is 2.5"),
        ([[-1, float("nan")], [-1, -1]], "is NaN"),
        ([range(10**15)], "at most 10000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_value_is_placed(board, words):
    with pytest.raises(ladders.BoardError, match=words) as caught:
        ladders.min_moves(board)
    assert isinstance(caught.value, ValueError) and caught.value.line is None
