"""It goes depth first, and again wherever it finds a shorter way."""


def snakesAndLadders(board):
    cells = [-1]
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    last = len(cells) - 1
    best, stack = {1: 0}, [1]
    while stack:
        square = stack.pop()
        for landing in range(square + 1, min(square + 6, last) + 1):
            end = landing if cells[landing] == -1 else cells[landing]
            if best[square] + 1 < best.get(end, last):
                best[end] = best[square] + 1
                stack.append(end)
    return best.get(last, -1)
