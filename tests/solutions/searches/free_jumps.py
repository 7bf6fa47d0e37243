"""A jump is an edge of its own that costs nothing, from a node for having landed on its start."""

from collections import deque


def snakesAndLadders(board):
    cells = [-1]
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    last = len(cells) - 1
    queue, done = deque([(1, False, 0)]), set()
    while queue:
        square, must_jump, moves = queue.popleft()
        if (square, must_jump) in done:
            continue
        done.add((square, must_jump))
        if must_jump:
            queue.appendleft((cells[square], False, moves))
        elif square == last:
            return moves
        else:
            for landing in range(square + 1, min(square + 6, last) + 1):
                queue.append((landing, cells[landing] != -1, moves + 1))
    return -1
