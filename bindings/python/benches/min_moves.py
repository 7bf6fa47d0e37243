"""`ladders.min_moves` beside a textbook search in Python, on seeded lists of lists."""

from __future__ import annotations

import random
import statistics
import time
from collections import deque
from collections.abc import Callable

import ladders

Grid = list[list[int]]

SIDES = range(2, 21)
BOARDS_A_SIDE = 500
MOST_JUMPS = 0.3
ROUNDS = 9


def textbook(board: Grid) -> int | None:
    side = len(board)
    last = side * side

    def cell(square: int) -> int:
        above, along = divmod(square - 1, side)
        return board[side - 1 - above][side - 1 - along if above % 2 else along]

    seen = {1}
    queue = deque([(1, 0)])
    while queue:
        square, moves = queue.popleft()
        if square == last:
            return moves
        for landed in range(square + 1, min(square + 6, last) + 1):
            jump = cell(landed)
            rest = landed if jump == -1 else jump
            if rest not in seen:
                seen.add(rest)
                queue.append((rest, moves + 1))
    return None


def random_grid(side: int, chance: random.Random) -> Grid:
    share = chance.uniform(0, MOST_JUMPS)
    grid = [
        [chance.randint(1, side * side) if chance.random() < share else -1 for _ in range(side)]
        for _ in range(side)
    ]
    grid[-1][0] = grid[0][-1 if side % 2 else 0] = -1
    return grid


def seconds(solve: Callable[[Grid], int | None], grids: list[Grid]) -> float:
    began = time.perf_counter()
    for grid in grids:
        solve(grid)
    return time.perf_counter() - began


def main() -> None:
    chance = random.Random(1)
    ours, theirs = [], []
    for side in SIDES:
        grids = [random_grid(side, chance) for _ in range(BOARDS_A_SIDE)]
        assert list(map(ladders.min_moves, grids)) == list(map(textbook, grids)), "the answers differ"
        rounds = [(seconds(ladders.min_moves, grids), seconds(textbook, grids)) for _ in range(ROUNDS)]
        ours.append(min(each for each, _ in rounds))
        theirs.append(min(each for _, each in rounds))
        print(f"side {side:2} {ours[-1] / BOARDS_A_SIDE * 1e6:6.2f} us {theirs[-1] / ours[-1]:6.1f}x")
    mean = statistics.geometric_mean(peer / own for own, peer in zip(ours, theirs))
    print(f"all together {sum(theirs) / sum(ours):.1f}x, geometric mean {mean:.1f}x")


if __name__ == "__main__":
    main()
