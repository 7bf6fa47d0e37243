"""It queues where a roll lands, and takes the jump when that square's turn comes."""

from collections import deque


def snakesAndLadders(board):
    cells = [-1]
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    last = len(cells) - 1
    queue, seen = deque([(1, 0)]), {1}
    while queue:
        square, moves = queue.popleft()
        if cells[square] != -1:
            square = cells[square]
        if square == last:
            return moves
        for landing in range(square + 1, min(square + 6, last) + 1):
            if landing not in seen:
                seen.add(landing)
                queue.append((landing, moves + 1))
    return -1
