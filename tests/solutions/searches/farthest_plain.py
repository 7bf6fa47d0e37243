"""Of the plain squares within a roll, it queues only the farthest."""


def snakesAndLadders(board):
    cells = [-1]
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    last = len(cells) - 1
    level, seen, moves = [1], {1}, 0
    while level:
        moves += 1
        following = []
        for square in level:
            has_plain = False
            for landing in range(min(square + 6, last), square, -1):
                end = landing if cells[landing] == -1 else cells[landing]
                if end == last:
                    return moves
                if cells[landing] == -1:
                    if has_plain:
                        continue
                    has_plain = True
                if end not in seen:
                    seen.add(end)
                    following.append(end)
        level = following
    return -1
