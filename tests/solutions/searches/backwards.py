"""It searches from the last square to the first."""

from collections import defaultdict, deque


def snakesAndLadders(board):
    cells = [-1]
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    last = len(cells) - 1
    sources = defaultdict(list)
    for square in range(1, last):
        for landing in range(square + 1, min(square + 6, last) + 1):
            sources[landing if cells[landing] == -1 else cells[landing]].append(square)
    to_go, queue = {last: 0}, deque([last])
    while queue:
        square = queue.popleft()
        for source in sources[square]:
            if source not in to_go:
                to_go[source] = to_go[square] + 1
                queue.append(source)
    return to_go.get(1, -1)
