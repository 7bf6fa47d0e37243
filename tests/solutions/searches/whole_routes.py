"""Its queue holds whole routes."""

from collections import deque


def snakesAndLadders(board):
    cells = [-1]
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    last = len(cells) - 1
    routes, seen = deque([[1]]), {1}
    while routes:
        route = routes.popleft()
        square = route[-1]
        if square == last:
            return len(route) - 1
        for landing in range(square + 1, min(square + 6, last) + 1):
            end = landing if cells[landing] == -1 else cells[landing]
            if end not in seen:
                seen.add(end)
                routes.append([*route, end])
    return -1
