"""The package as a guest in somebody's process, and the command that comes with it."""

import doctest
import functools
import importlib.metadata
import multiprocessing
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import ladders

# Each would take seconds.
LONG_WORK = {
    "analyze": "work = ladders.Game(scattered(10**6, 10**4), 10**6, die=20).analyze",
    "mean": "work = ladders.Game(scattered(10**6, 10**4), 10**6, die=20).mean",
    "route": "work = ladders.Game(squares=10**8, die=[1, 2, 999]).route",
    "games_in": "text = '[[-1, -1], /**/ [-1, 3]]' * 10**7; work = lambda: ladders.read_all(text)",
}

# Python runs a handler once for all the signals that came during a native call. So the handler runs
# several times at one instruction only if that call lets another thread signal, and then looks.
INTERRUPTING = """
import os, signal, threading, time, ladders

def scattered(last, count):
    return {{k * (last // count): k * k * 7919 % (last - 1) + 1 for k in range(1, count)}}

def keep_signalling():
    while not is_over:
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(0.005)

def handle(_, frame):
    global is_over
    places.append((frame.f_code.co_name, frame.f_lasti))
    if not is_over and places[-3:] == [places[-1]] * 3:
        is_over = True
        raise KeyboardInterrupt(frame.f_code.co_name)

{setup}
places, is_over = [], False
signal.signal(signal.SIGINT, handle)
threading.Thread(target=keep_signalling, daemon=True).start()
try:
    work()
except KeyboardInterrupt as interrupt:
    print(interrupt, ladders.read("example").min_moves())
"""


def python(code):
    return subprocess.run([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.parametrize("name", LONG_WORK)
def test_long_work_lets_threads_run_and_ends_on_ctrl_c(name):
    assert python(INTERRUPTING.format(setup=LONG_WORK[name])) == f"{name} 4\n"


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_no_handler_thread_or_process_is_left_behind():
    code = """
import os, resource, time

def state():
    status = dict(line.split(":", 1) for line in open("/proc/self/status"))
    # Once there has been a thread, the C library handles a signal of its own, past these.
    signals = [int(status[kind], 16) % 2**31 for kind in ("SigCgt", "SigIgn")]
    return signals, status["Threads"], resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss

before = state()
import ladders
game = ladders.Game({k * 10: k * k % 19999 + 1 for k in range(1, 1500)}, 20000)
game.analyze(), ladders.read_all("[[-1,-1],[-1,3]]" * 50000), ladders.check(lambda board: 1)
# A thread that has been joined takes a moment more to leave the kernel's count.
for _ in range(100):
    time.sleep(0 if state() == before else 0.05)
print(state() == before or (before, state()))
"""
    assert python(code) == "True\n"


def test_it_works_after_fork():
    game = ladders.Game({k * 10: k * k % 19_999 + 1 for k in range(1, 1_500)}, 20_000)
    mean = game.mean()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(ladders.Game.mean, [game] * 4).get(timeout=300) == [mean] * 4


def test_check_works_off_the_main_thread():
    def endless(_):
        while True:
            pass

    reports = []
    thread = threading.Thread(target=lambda: reports.append(ladders.check(endless, time_limit=0.05)))
    thread.start()
    thread.join()
    assert [report.verdict for report in reports] == ["time_limit"]


def test_the_command_is_installed(command):
    for start in [[command], [sys.executable, "-m", "ladders"]]:
        done = subprocess.run([*start, "solve", "example", "-"], input=b"[[7]]", capture_output=True)
        assert (done.returncode, done.stdout) == (2, b"4\n") and b"7 is not a square" in done.stderr
    assert (
        ladders.__version__ in subprocess.run([command, "--version"], capture_output=True, text=True).stdout
    )


def test_the_command_ends_on_ctrl_c(command):
    arguments = [command, "generate", "--count", str(10**12), "--seed", "1"]
    # A shell has its background jobs ignore the signal, and their children inherit that.
    listen = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, preexec_fn=listen) as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == -signal.SIGINT


def test_the_examples_in_the_docstrings_and_the_manual_hold():
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for subject in [ladders, *(getattr(ladders, name) for name in ladders.__all__)]:
        for test in doctest.DocTestFinder().find(
            subject, subject.__name__, module=False, globs=dict(vars(ladders))
        ):
            runner.run(test)
    assert runner.tries >= 10
    root = Path(__file__).parents[3]
    for page in ["README.md", "docs/python.md", "bindings/python/README.md"]:
        text = (root / page).read_text().replace("\n```", "\n\n```")
        assert runner.run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0)).attempted
    assert runner.failures == 0


def test_the_package_describes_itself_with_no_relative_link():
    description = importlib.metadata.metadata("ladders").get_payload()
    assert "min_moves" in description
    assert not re.search(r"(\]\(|src=\"|href=\")(?!https://)", description)
