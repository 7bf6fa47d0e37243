"""Calls a solution on one board after another, or runs a whole program."""

from __future__ import annotations

import contextlib
import io
import numbers
import os
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, NoReturn

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("this Python is older than 3.9")

import ladders_loader as loader

MARKER = os.environ["LADDERS_MARKER"]
FUNCTION = os.environ["LADDERS_FUNCTION"]
MAY_BE_PYTHON_2 = "LADDERS_SECOND_READING" not in os.environ
REPLIES = os.fdopen(os.dup(1), "w")


def reply(text: str) -> None:
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    REPLIES.write(f"\n{MARKER}{text}\n")
    REPLIES.flush()


def give_up(error: BaseException, otherwise: str) -> NoReturn:
    library = loader.missing_library(error)
    if library:
        reply(f"missing {library}")
    elif isinstance(error, loader.Uncallable):
        reply(f"uncallable {error}")
    else:
        frames = traceback.format_list(loader.own_frames(error))
        REPLIES.write("".join(frames + traceback.format_exception_only(type(error), error)))
        with open(loader.FILE, encoding="utf-8") as file:
            REPLIES.write(loader.stray_index(error, file.read()))
        reply(otherwise)
    os._exit(1)


def arguments(line: str) -> list[Any]:
    """Each is its depth, its rows and columns, and then its numbers."""
    rest = list(map(int, line.split()))[1:]
    found: list[Any] = []
    while rest:
        depth, rows, columns = rest[:3]
        table = [rest[3 + row * columns : 3 + (row + 1) * columns] for row in range(rows)]
        found.append([table[0][0], table[0], table][depth])
        rest = rest[3 + rows * columns :]
    return found


def serve(source: str) -> None:
    calls = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    try:
        if "LADDERS_BATCH" in os.environ:
            from ladders_batch import Batch

            solve: Callable[..., object] = Batch(FUNCTION, MAY_BE_PYTHON_2)
        else:
            solve = loader.load(source, FUNCTION, MAY_BE_PYTHON_2)
    except BaseException as error:
        give_up(error, "broken" if isinstance(error, SyntaxError) else "error")
    reply("ready")
    for line in calls:
        try:
            answer = solve(*arguments(line))
        except BaseException as error:
            give_up(error, "error")
        is_whole = isinstance(answer, numbers.Integral) and not isinstance(answer, bool)
        reply("answer " + (str(answer) if is_whole else " ".join(repr(answer)[:100].split())))


def open_or_input(file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
    """Away from the judge, many programs read their input from a file with a name of their own."""
    is_input = isinstance(file, (str, os.PathLike)) and "r" in mode and not os.path.exists(file)
    return open("input.txt" if is_input else file, mode, *rest, **options)


def run_program(source: str) -> None:
    try:
        loader.run_as_main(source, {"open": open_or_input})
    except SystemExit as leaving:
        if leaving.code:
            give_up(leaving, "error")
    except BaseException as error:
        give_up(error, "broken" if isinstance(error, SyntaxError) else "error")


def main() -> None:
    with open(loader.FILE, encoding="utf-8") as file:
        source = file.read()
    if FUNCTION:
        loader.supplied_names()
    sys.path.append(os.environ["LADDERS_HOME"])
    sys.argv = [loader.FILE]
    sys.setrecursionlimit(20_000)
    threading.stack_size(128 << 20)
    # With its path, the next start can go round a version manager's slow wrapper.
    started = f"started {sys.executable}"

    def on_a_deep_stack() -> None:
        reply(started)
        (serve if FUNCTION else run_program)(source)

    thread = threading.Thread(target=on_a_deep_stack)
    thread.start()
    thread.join()


main()
