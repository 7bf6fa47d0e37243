class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [-1]
        for index, row in enumerate(board[::-1]):
            cells += row[::-1] if index % 2 else row
        last = len(cells) - 1
        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, moves = queue.popleft()
            if square == last:
                return moves
            for landed in range(square + 1, min(square + 6, last) + 1):
                rest = landed if cells[landed] == -1 else cells[landed]
                if rest not in seen:
                    seen.add(rest)
                    queue.append((rest, moves + 1))
        return -1
