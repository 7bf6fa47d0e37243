"""Loads a solution as the judge would, and calls it on one board after another."""

import ast
import contextlib
import importlib
import io
import numbers
import os
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

FILE = "submission.py"
FUNCTION = "snakesAndLadders"
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing"
)
HOME, MARKER = sys.argv[1:]
BOARDS = os.fdopen(os.dup(0))
REPLIES = os.fdopen(os.dup(1), "w")


def reply(text: str) -> None:
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    REPLIES.write(f"\n{MARKER}{text}\n")
    REPLIES.flush()


def give_up(text: str, error: BaseException) -> NoReturn:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    lines = traceback.format_list(frames[-30:]) + traceback.format_exception_only(type(error), error)
    REPLIES.write("".join(lines))
    reply(text)
    os._exit(1)


def supplied_names() -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "submission", "__file__": FILE}
    for module in SUPPLIED.split():
        exec(f"from {module} import *", names)
    names.update({module: importlib.import_module(module) for module in SUPPLIED.split()})
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import *", names)
    return names


def load() -> Callable[[list[list[int]]], object]:
    tree = ast.parse(Path(FILE).read_text(encoding="utf-8"), FILE)
    compile(tree, FILE, "exec")
    names = supplied_names()
    futures = [each for each in tree.body if isinstance(each, ast.ImportFrom) and each.module == "__future__"]
    for statement in tree.body:
        defines = isinstance(statement, (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom))
        # What follows the solution may be its author's own tests, which may fail, hang or exit.
        is_test = not defines and ("Solution" in names or FUNCTION in names)
        called = [ast.unparse(node.func) for node in ast.walk(statement) if isinstance(node, ast.Call)]
        if is_test and any(name.endswith((FUNCTION, "main")) for name in called):
            continue
        try:
            exec(compile(ast.Module([*futures, statement], []), FILE, "exec"), names)
        except (Exception, SystemExit):
            if not is_test:
                raise
    if hasattr(names.get("Solution"), FUNCTION):
        return lambda board: getattr(names["Solution"](), FUNCTION)(board)
    if FUNCTION in names:
        return lambda board: names[FUNCTION](board)
    give_up("broken", NameError(f"{FILE} has no class Solution with a method {FUNCTION}"))


def serve() -> None:
    try:
        solve = load()
    except BaseException as error:
        give_up("broken" if isinstance(error, SyntaxError) else "error", error)
    reply("ready")
    while side := BOARDS.readline():
        board = [[int(cell) for cell in BOARDS.readline().split()] for _ in range(int(side))]
        try:
            answer = solve(board)
        except BaseException as error:
            give_up("error", error)
        is_whole = isinstance(answer, numbers.Integral) and not isinstance(answer, bool)
        reply("answer " + (str(answer) if is_whole else " ".join(repr(answer)[:100].split())))


os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(line_buffering=True)
sys.path.append(HOME)
sys.argv = [FILE]
sys.setrecursionlimit(20_000)
threading.stack_size(128 << 20)
thread = threading.Thread(target=serve)
thread.start()
thread.join()
