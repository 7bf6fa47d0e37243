"""It returns as soon as the last square is within a roll, and marks landings, not ends."""


def snakesAndLadders(board):
    cells = [-1]
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    last = len(cells) - 1
    queue, landed = [(1, 0)], set()
    for square, moves in queue:
        if square == last:
            return moves
        if square + 6 >= last and not any(other == last for other, _ in queue):
            return moves + 1
        for landing in range(square + 1, min(square + 6, last) + 1):
            if landing not in landed:
                landed.add(landing)
                queue.append((landing if cells[landing] < 0 else cells[landing], moves + 1))
    return -1
