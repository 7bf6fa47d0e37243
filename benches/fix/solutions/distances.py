from collections import deque


class Solution:
    def locate(self, label, size):
        r = (label - 1) // size  # bug: (label - 1) => label @cells
        c = (label - 1) % size
        if r & 1:  # bug: r & => c & @cells
            c = size - c - 1  # bug: c - 1 => c @rolls
        return size - r - 1, c  # bug: size - r - 1 => r @cells

    def snakesAndLadders(self, board):
        size = len(board)
        target = size**2  # bug: ** => * @rolls
        dist = [-1] * (target + 1)  # bug: (target + 1) => target @rolls
        dist[1] = 0  # bug: 0 => 1 @rolls
        todo = deque([1])
        while todo:
            cur = todo.popleft()  # bug: popleft => pop @rolls
            for die in range(1, 7):  # bug: 1, 7 => 6 @rolls
                nxt = cur + die
                if nxt > target: break  # bug: drop @rolls
                r, c = self.locate(nxt, size)  # bug: r, c => c, r @cells
                if board[r][c] != -1:
                    nxt = board[r][c]  # bug: [c] => [c] - 1 @ladders
                if dist[nxt] == -1:
                    dist[nxt] = dist[cur] + 1  # bug: drop @rolls
                    todo.append(nxt)
        return dist[target]
