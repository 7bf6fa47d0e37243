import importlib.util
from pathlib import Path

from ladders import check

RIGHT = (Path(__file__).parents[3] / "tests" / "solutions" / "right.py").read_text()
IMPORTS = "from collections import deque\nfrom typing import List\nloads = []\nloads.append(1)\n"


def imported(path, old, new):
    path.write_text(IMPORTS + RIGHT.replace(old, new))
    spec = importlib.util.spec_from_file_location("attempt", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_the_run_is_shown_and_the_module_is_left_as_it_was(tmp_path):
    module = imported(tmp_path / "a.py", "cells[landed] == -1", "cells[landed] < landed")
    names, code = set(vars(module)), module.Solution.snakesAndLadders.__code__
    report = check(module.Solution, trace=True)
    assert report.run.fault == "illegal"
    assert 18 in [event.line for event in report.run.shown]
    assert len(report.run.trace) > len(report.run.shown)
    assert report.run.sentence in repr(report)
    assert (set(vars(module)), module.loads) == (names, [1])
    assert module.Solution.snakesAndLadders.__code__ is code


def test_a_file_that_has_changed_since_it_was_imported_has_no_run(tmp_path):
    module = imported(tmp_path / "b.py", "return -1", "return 0")
    (tmp_path / "b.py").write_text(IMPORTS + RIGHT.replace("return -1", "return 0").replace("seen", "met"))
    assert check(module.Solution).run is None
