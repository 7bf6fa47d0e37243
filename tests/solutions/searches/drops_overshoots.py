"""It counts from 0, queues every roll, and drops overshoots and repeats when their turn comes."""

from collections import deque


def snakesAndLadders(board):
    cells = []
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    queue, done = deque([(0, 0)]), set()
    while queue:
        moves, index = queue.popleft()
        if index >= len(cells) or index in done:
            continue
        if index == len(cells) - 1:
            return moves
        done.add(index)
        for face in range(1, 7):
            landing = index + face
            if landing < len(cells) and cells[landing] > 0:
                landing = cells[landing] - 1
            queue.append((moves + 1, landing))
    return -1
