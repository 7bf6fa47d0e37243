import heapq


def unroll(board):
    cells = []
    forward = True  # bug: True => False @cells
    for r in range(len(board) - 1, -1, -1):  # bug: 1, -1, -1 => 1, 0, -1 @rolls
        if forward:
            cells.extend(board[r])
        else:
            cells.extend(reversed(board[r]))
        forward = not forward  # bug: drop @cells
    return cells


class Solution:
    def snakesAndLadders(self, board):
        cells = unroll(board)
        best = [float("inf")] * len(cells)
        best[0] = 0
        heap = [(0, 0)]  # bug: (0, 0) => (0, 1) @rolls
        while heap:
            rolls, i = heapq.heappop(heap)  # bug: rolls, i => i, rolls @rolls
            for j in range(i + 1, min(i + 7, len(cells))):  # bug: min( => max( @rolls
                k = j if cells[j] < 0 else cells[j] - 1  # bug: ] - 1 => ] @ladders
                if rolls + 1 < best[k]:  # bug: [k] => [j] @ladders
                    best[k] = rolls + 1
                    heapq.heappush(heap, (rolls + 1, k))  # bug: rolls + 1 => rolls @rolls
        return best[-1] if best[-1] != float("inf") else -1  # bug: else -1 => else 0 @no-way
