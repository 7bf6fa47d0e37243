"""The command's end of the Python harness: its pipes, and whole programs.

A whole program is started or forked for each board, so nothing is imported before it is needed.
"""

from __future__ import annotations

import builtins
import os
import sys

from ladders_imports import reach

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("this Python is older than 3.9")

MARKER = os.environ["LADDERS_MARKER"]
FUNCTION = os.environ["LADDERS_FUNCTION"]
IS_PYTHON_2 = sys.argv[1] == "python2"
FILE = "submission.py"
BUILD = os.path.dirname(os.path.abspath(__file__))
REPLIES = os.fdopen(os.dup(1), "w")


def write(text: str) -> None:
    if not sys.stdout.closed:
        sys.stdout.flush()
    REPLIES.write(text)
    REPLIES.flush()


def reply(text: str) -> None:
    write(f"\n{MARKER}{text}\n")


def read(name: str) -> str:
    with open(os.path.join(BUILD, name), encoding="utf-8") as file:
        return file.read()


def serve(package: str) -> None:
    from ladders_harness import Harness

    is_batch = "LADDERS_BATCH" in os.environ
    harness = Harness(None if is_batch else write)
    harness.package = package
    calls = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = open(os.devnull if is_batch else 1, "w", buffering=1)  # noqa: SIM115
    reply("started")
    if not is_batch:
        reply(harness.load(read(FILE), FUNCTION, IS_PYTHON_2))
        for line in calls:
            reply(harness.call(line))
        return
    reply("ready")
    for line in calls:
        copy, steps, is_fresh, call = line.split(" ", 3)
        if is_fresh == "1":
            harness.load(read(f"candidate{copy}.py"), FUNCTION, IS_PYTHON_2, int(steps))
        reply(harness.call(call, int(steps)))


def open_or_input(file: str, mode: str = "r", *rest: object, **options: object) -> object:
    """Away from the judge, many programs read their input from a file with a name of their own."""
    is_input = isinstance(file, (str, os.PathLike)) and "r" in mode and not os.path.exists(file)
    return vars(builtins)["open"]("input.txt" if is_input else file, mode, *rest, **options)


def fork_for_each_input() -> None:
    """Returns in a new copy of this process for each file that is named, with that as its input."""
    import gc

    # Otherwise each copy would walk through all that it shares with this process, as it exits.
    gc.freeze()
    while name := os.read(0, 100).strip():
        copy = os.fork()
        if copy == 0:
            file = os.open(name, os.O_RDONLY)
            os.dup2(file, 0)
            os.close(file)
            stdin = open(0, encoding="utf-8", errors="surrogateescape", closefd=False)  # noqa: SIM115
            vars(sys).update(stdin=stdin, __stdin__=stdin)
            return
        status = os.waitstatus_to_exitcode(os.waitpid(copy, 0)[1])
        if status < 0:
            os.kill(os.getpid(), -status)
        if status != 0:
            os._exit(status)
        os.write(2, f"\n{MARKER}ended\n".encode())
        reply("ended")
    os._exit(0)


def run_program(package: str) -> None:
    source = read(FILE)
    module = sys.modules["__main__"] = type(sys)("__main__")
    names = vars(module)
    names.update(open=open_or_input, __file__=FILE, __package__=package)
    reply("started")
    try:
        if IS_PYTHON_2:
            from ladders_python2 import parse

            code = compile(parse(source, FILE, names), FILE, "exec", dont_inherit=True)
        else:
            # Since Python 3.14, annotations are not evaluated.
            code = compile(source, FILE, "exec", annotations.compiler_flag, dont_inherit=True)
        if "LADDERS_FORKS" in os.environ:
            fork_for_each_input()
        exec(code, names)
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            from ladders_harness import failure

            reply(failure(error, source, write))
            os._exit(1)


class LockWatcher:
    """A finder of modules that finds none. It sees `multiprocessing` reach for shared memory."""

    def find_spec(self, name: str, *_: object) -> None:
        if name in ("multiprocessing.synchronize", "multiprocessing.sharedctypes"):
            try:
                os.listdir("/dev/shm")
            except PermissionError:
                from ladders_locks import install

                install()
            except FileNotFoundError:
                pass


def main() -> None:
    sys.meta_path.insert(0, LockWatcher())
    package = reach(os.environ["LADDERS_HOME"], int(os.environ["LADDERS_DEPTH"]))
    sys.argv = [FILE]
    # The `site` module, which is not loaded, would supply these.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    if not FUNCTION:
        sys.setrecursionlimit(10_000)
        return run_program(package)
    import threading

    sys.setrecursionlimit(20_000)
    threading.stack_size(128 << 20)
    on_a_deep_stack = threading.Thread(target=serve, args=[package])
    on_a_deep_stack.start()
    on_a_deep_stack.join()


main()
