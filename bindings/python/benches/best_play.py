"""`Game.best_play` beside value iteration in numpy, with a choice of three dice."""

from __future__ import annotations

import random
import timeit
from functools import partial
from typing import Any

import numpy

import ladders

DICE = [6, 4, 12]
TOLERANCE = 1e-9
ROUNDS = 9


def tables(game: ladders.Game) -> tuple[Any, Any]:
    """Where each roll from each square ends, and each die's chance of each roll."""
    last, jumps = game.squares, game.jumps
    ends = numpy.array([jumps.get(square, square) for square in range(last + 1)])
    squares, rolls = numpy.arange(last), numpy.arange(1, max(DICE) + 1)
    landed = squares + rolls[:, None]
    chances = numpy.array([(rolls <= sides) / sides for sides in DICE])
    return numpy.where(landed > last, squares, ends[numpy.minimum(landed, last)]), chances


def value_iteration(ends: Any, chances: Any, start: int) -> float:
    means = numpy.zeros(ends.shape[1] + 1)
    while True:
        better = 1 + (chances @ means[ends]).min(axis=0)
        change = (better - means[:-1]).max()
        means[:-1] = better
        if change < TOLERANCE:
            return float(means[start])


def random_game(squares: int, jumps: int) -> ladders.Game:
    chance = random.Random(1)
    starts = chance.sample(range(2, squares), jumps)
    return ladders.Game({start: chance.randrange(2, squares) for start in starts}, squares)


def main() -> None:
    games = {"classic": ladders.read("classic")}
    games |= {f"2,500 squares, {jumps} jumps": random_game(2_500, jumps) for jumps in (50, 250)}
    for name, game in games.items():
        # The peer's time leaves out the making of its tables.
        peer = partial(value_iteration, *tables(game), game.rules.get("start", 1))
        ours = partial(game.best_play, or_die=DICE[1:])
        assert abs(ours().mean - peer()) < 1e-6, "the answers differ"
        rounds = [(timeit.timeit(ours, number=1), timeit.timeit(peer, number=1)) for _ in range(ROUNDS)]
        own, theirs = map(min, zip(*rounds))
        print(f"{name:26} {own * 1e3:7.2f} ms, numpy {theirs * 1e3:7.2f} ms, {theirs / own:5.1f}x")


if __name__ == "__main__":
    main()
