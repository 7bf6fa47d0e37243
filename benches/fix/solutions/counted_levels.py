class Solution(object):
    def snakesAndLadders(self, board):
        """Each pass of the outer loop is one move: 1 < 2."""
        N = len(board)

        def value(s):
            row = N - 1 - (s - 1) // N
            col = (s - 1) % N
            if row % 2 == N % 2:  # bug: N % 2 => 0 @cells | == => != @cells
                col = N - 1 - col
            return board[row][col]  # bug: [row][col] => [col][row] @cells

        q = [1]
        visited = [False] * (N * N + 1)
        moves = 0
        while len(q) > 0:  # bug: > 0 => > 1 @rolls
            for _ in range(len(q)):
                s = q.pop(0)  # bug: pop(0) => pop() @rolls
                if s == N * N:
                    return moves
                for d in range(6):
                    t = s + d + 1  # bug: d + 1 => d @rolls
                    if t <= N * N:  # bug: <= => < @rolls
                        if value(t) != -1:  # bug: if => while @meeting-jumps
                            t = value(t)
                        if not visited[t]:
                            visited[t] = True  # bug: drop @no-way | [t] => [s] @large
                            q.append(t)
            moves += 1
        return -1
