"""Logs what a solution's probes see. src/check/replay/recorder.rs gives the format and the limits."""

from __future__ import annotations

import itertools
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable
from typing import Any

MOST_TIMES = 3000
MOST_CHARACTERS = 3_000_000
MOST_ITEMS = 500
MOST_ATOMS = 3000
DEEPEST = 3

times: Counter[int] = Counter()
previous: dict[tuple[int, int], str] = {}
written = 0
atoms = 0


def listed(brackets: str, items: Iterable[Any], show_item: Callable[[Any], str]) -> str:
    texts = [show_item(item) for item in itertools.islice(items, MOST_ITEMS) if atoms < MOST_ATOMS]
    return brackets[0] + ",".join(texts) + brackets[1]


def show(seen: Any, depth: int = 0) -> str:
    global atoms
    atoms += 1
    if seen is None or isinstance(seen, (int, float)):
        return str(seen)
    if depth == DEEPEST or callable(seen):
        return "?"

    def inner(item: object) -> str:
        return show(item, depth + 1)

    if isinstance(seen, dict):
        return listed("{}", seen.items(), lambda pair: f"{inner(pair[0])}:{inner(pair[1])}")
    for kinds, brackets in ((list, deque), "[]"), (tuple, "()"), ((set, frozenset), "<>"):
        if isinstance(seen, kinds):
            return listed(brackets, seen, inner)
    if type(seen).__module__ == "queue":
        return show(getattr(seen, "queue", None) or getattr(seen, "_queue", []), depth)
    if type(seen).__module__ in ("__main__", "submission"):
        return listed("{}", vars(seen).items(), lambda pair: f"{pair[0]}:{inner(pair[1])}")
    return "?"


def note(probe: int, *getters: Callable[[], object]) -> None:
    global atoms, written
    times[probe] += 1
    if times[probe] > MOST_TIMES + 1 or written > MOST_CHARACTERS:
        return
    line = f"@ladders {probe}"
    for slot, get in enumerate(getters):
        atoms = 0
        try:
            text = show(get())
        except Exception:
            text = "?"
        line += "\t=" if previous.get((probe, slot)) == text else f"\t{text}"
        previous[probe, slot] = text
    written += len(line)
    is_past_a_limit = times[probe] > MOST_TIMES or written > MOST_CHARACTERS
    sys.stderr.write("@ladders cut\n" if is_past_a_limit else f"{line}\n")


def value(probe: int, seen: object) -> object:
    note(probe, lambda: seen)
    return seen
