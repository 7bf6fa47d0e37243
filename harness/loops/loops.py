"""Stops the first loop that goes on for too long, and names the loop that keeps it going."""

from __future__ import annotations

LONG = 500
clock = 0
entered: dict[int, int] = {}
turned: dict[int, int] = {}
long_runs: dict[int, list[int]] = {}


def ladders_round(loop: int, rounds: int, most: int) -> None:
    global clock
    turned[loop] = clock = clock + 1
    if rounds == 1:
        entered[loop] = clock
    elif rounds == LONG:
        long_runs[loop] = [long_runs.get(loop, [0])[-1], clock]
    elif rounds > most:
        earlier = long_runs[loop][0]
        around = [other for other in entered if entered[other] < earlier < turned[other]]
        raise SystemExit(f"ladders-endless-loop {min(around, key=entered.__getitem__, default=loop)}.")
