"""A plain search for ten jumps on 100 squares, from square 0, that give a target mean.

It moves one jump at random, solves the board afresh, and keeps the move if the mean is nearer.
It prints its candidates a second, the nearest mean, and that board's jumps as FROM:TO.
"""

import random
import sys
import time

import numpy

LAST = 100
JUMPS = 10
SQUARES = numpy.arange(LAST)[:, None]
LANDED = SQUARES + numpy.arange(1, 7)
IS_ON_BOARD = LANDED <= LAST
LANDED_ON_BOARD = numpy.minimum(LANDED, LAST)
IDENTITY = numpy.identity(LAST)
ONES = numpy.ones(LAST)


def mean(jumps: dict[int, int]) -> float:
    """The mean turns from square 0."""
    rests = numpy.arange(LAST + 1)
    rests[list(jumps)] = list(jumps.values())
    ends = numpy.where(IS_ON_BOARD, rests[LANDED_ON_BOARD], SQUARES)
    counts = numpy.bincount((SQUARES * (LAST + 1) + ends).ravel(), minlength=LAST * (LAST + 1))
    chances = counts.reshape(LAST, LAST + 1)[:, :LAST] / 6
    try:
        return float(numpy.linalg.solve(IDENTITY - chances, ONES)[0])
    except numpy.linalg.LinAlgError:
        return float("inf")


def filled(jumps: dict[int, int], chance: random.Random) -> dict[int, int]:
    """Adds random jumps until there are enough."""
    while len(jumps) < JUMPS:
        start, end = chance.sample(range(1, LAST), 2)
        jumps.setdefault(start, end)
    return jumps


def main() -> None:
    """Tries as many candidates as the second argument says, for the target in the first."""
    target, candidates = float(sys.argv[1]), int(sys.argv[2])
    chance = random.Random(1)
    best = filled({}, chance)
    best_mean = mean(best)
    began = time.perf_counter()
    for _ in range(candidates):
        jumps = dict(best)
        del jumps[chance.choice(list(jumps))]
        new_mean = mean(filled(jumps, chance))
        if abs(new_mean - target) < abs(best_mean - target):
            best, best_mean = jumps, new_mean
    rate = candidates / (time.perf_counter() - began)
    print(rate, best_mean, ",".join(f"{start}:{end}" for start, end in best.items()))


if __name__ == "__main__":
    main()
