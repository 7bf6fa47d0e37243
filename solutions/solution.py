from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        last = n * n

        # 1. Find the cell that holds a square.
        def cell(square: int) -> int:
            up, along = divmod(square - 1, n)
            column = along if up % 2 == 0 else n - 1 - along
            return board[n - 1 - up][column]

        # 2. Start on square 1, with no moves made.
        queue = deque([(1, 0)])
        visited = {1}
        while queue:
            # 3. Take the square that has waited longest.
            square, moves = queue.popleft()
            # 4. If it is the last square, its count is the answer.
            if square == last:
                return moves
            # 5. Try each roll that stays on the board.
            for landed in range(square + 1, min(square + 6, last) + 1):
                # 6. Take the ladder or the snake, if there is one.
                jump = cell(landed)
                end = landed if jump == -1 else jump
                # 7. Queue the square where the move ends, unless it has been visited.
                if end not in visited:
                    visited.add(end)
                    queue.append((end, moves + 1))
        # 8. The queue is empty, so there is no way.
        return -1
