import collections
import functools
import itertools
import pickle
import queue
import sys
import time
import typing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import ladders
from ladders import BoardError, check

SOLUTIONS = Path(__file__).parents[3] / "tests" / "solutions"


def load(name):
    """The class in a file that relies on the names that the judge supplies."""
    names = {**vars(typing), **vars(collections)}
    exec(compile((SOLUTIONS / name).read_text(), SOLUTIONS / name, "exec"), names)
    return names["Solution"]


def right(board):
    moves = ladders.min_moves(board)
    return -1 if moves is None else moves


def test_a_right_solution_is_accepted_in_each_form():
    solution = load("right.py")
    for form in [solution, solution(), solution().snakesAndLadders, right]:
        report = check(form, count=200)
        assert (report.verdict, report.boards_tried, report.board, report.after) == (
            "accepted",
            200,
            None,
            [],
        )
    assert "right on all 200 boards" in str(report)


def test_the_report_is_the_commands(command_json):
    report = check(load("wrong.py")().snakesAndLadders)
    expected = command_json("check", str(SOLUTIONS / "wrong.py"))
    assert (report.mistake, report.step, report.steps[0].passed) == ("mixed-visited", "meeting-jumps", True)
    assert report.to_dict().items() <= expected.items()
    assert set(report.to_dict()) == {name for name in ladders.Report.__annotations__ if name[0] != "_"}
    assert report.mistake in str(report) and "<svg" in report._repr_html_()
    assert pickle.loads(pickle.dumps(report)) == report


def test_each_board_gets_a_new_object_as_on_the_judge():
    class Solution:
        def __init__(self):
            self.answers = []

        def snakesAndLadders(self, board):
            self.answers.append(right(board))
            return self.answers[0]

    assert check(Solution().snakesAndLadders, count=100).verdict == "accepted"


def test_a_solution_may_recurse_and_change_its_board():
    def deep(board, frames=2_000):
        answer = deep(board, frames - 1) if frames else right(board)
        board.clear()
        return answer

    limit = sys.getrecursionlimit()
    assert check(deep, count=20).verdict == "accepted"
    assert sys.getrecursionlimit() == limit


def test_a_crash_comes_with_the_solutions_own_lines_and_prints(capsys):
    def crashes(board):
        print("side\x1b", len(board))
        return board[9][9]

    report = check(crashes)
    assert (report.verdict, report.board) == ("runtime_error", [[-1, -1], [-1, -1]])
    assert "index" in report.message and "IndexError" in report.printed
    assert report.line == crashes.__code__.co_firstlineno + 2 and "board[9][9]" in str(report)
    assert report.printed.startswith("side\N{REPLACEMENT CHARACTER} 2") and "_run.py" not in report.printed
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("value", "words"), [(None, "None"), (True, "True"), (1.0, "1.0"), (10**30, "2**63")]
)
def test_what_is_not_an_integer_is_a_wrong_answer(value, words):
    report = check(lambda _: value)
    assert (report.verdict, report.got) == ("wrong_answer", None) and words in report.message


def test_an_endless_loop_is_cut_short_even_if_it_catches_errors():
    def endless(_):
        while True:
            try:
                print(sum(range(100)))
            except Exception:
                continue

    assert check(endless, time_limit=0.1).verdict == "time_limit"


def test_a_loop_that_catches_everything_does_not_run_on():
    rounds = itertools.count()

    def endless(_):
        while True:
            try:
                while True:
                    next(rounds)
            except BaseException:
                continue

    assert check(endless, time_limit=0.05).verdict == "time_limit"
    before = next(rounds)
    time.sleep(0.1)
    assert next(rounds) - 1 == before > 0


def test_a_wait_that_never_ends_is_a_time_limit():
    assert check(lambda _: queue.Queue().get(), time_limit=0.05).verdict == "time_limit"


ANSWERS = []
FIRST = None


def in_a_global(board):
    ANSWERS.append(right(board))
    return ANSWERS[0]


def rebinding(board):
    global FIRST
    FIRST = FIRST or right(board)
    return FIRST


def test_the_boards_that_a_right_solution_notes_down_are_kept():
    boards = []
    check(lambda board: boards.append(board) or right(board), count=30)
    assert len(boards) == 30


def test_state_is_named_wherever_it_is_kept_and_is_put_back():
    class InTheClass:
        answers = []

        def snakesAndLadders(self, board):
            InTheClass.answers.append(right(board))
            return self.answers[0]

    class InTheObject:
        def solve(self, board):
            return vars(self).setdefault("answer", right(board))

    def in_a_default(board, answers={}):  # noqa: B006
        return answers.setdefault("first", right(board))

    latest = [[]]

    @functools.cache
    def first_answer():
        return right(latest[0][-1])

    def in_a_cache(board):
        latest[0].append(board)
        return first_answer()

    own = InTheClass.answers
    solutions = [InTheClass, InTheObject().solve, in_a_default, in_a_cache, rebinding]
    for solution in [*solutions, lambda board: in_a_global(board)] * 2:
        assert check(solution, count=100).keeps_state
    assert InTheClass.answers is own
    assert (own, ANSWERS, FIRST, latest) == ([], [], None, [[]])


def test_checks_on_several_threads_take_only_their_solutions_output(capsys):
    def noisy(board):
        sys.stdout.buffer.write(b"noise")
        return right(board)

    def work(count):
        print("mine")
        return check(noisy, count=count).verdict

    before = sys.stdout, sys.stderr, sys.getrecursionlimit()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(50, 450, 50))) == ["accepted"] * 8
    assert (sys.stdout, sys.stderr, sys.getrecursionlimit()) == before
    assert capsys.readouterr().out.replace("\n", "") == "mine" * 8


def test_a_given_board_is_tried_first():
    odd = [[-1, -1, -1], [-1, 2, -1], [-1, 8, 7]]
    for board in [odd, str(odd), ladders.Game(odd), [ladders.Game(odd)], (odd,)]:
        report = check(lambda grid: 99 if grid == odd else right(grid), board=board, count=0)
        assert (report.board, report.kinds) == (odd, {"given": 1})


def interrupted(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: check("solution.py"), TypeError, "ladders check FILE"),
        (lambda: check(lambda _: __import__("no_such_library")), ImportError, "no_such_library"),
        (lambda: check(right, time_limit=10**400), BoardError, "too large"),
        (
            lambda: check(load("right.py").snakesAndLadders),
            TypeError,
            "cannot be called with a board",
        ),
        (lambda: check(right, count=0), BoardError, "count=0 leaves nothing to try"),
        (lambda: check(right, time_limit=float("nan")), BoardError, "time_limit= is from"),
        (lambda: check(right, board="classic"), BoardError, "the judge allows only"),
        (lambda: check(interrupted), KeyboardInterrupt, None),
    ],
)
def test_what_is_not_the_solutions_fault_is_raised(call, error, words):
    with pytest.raises(error, match=words):
        call()
