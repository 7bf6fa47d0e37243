class Solution:
    def snakesAndLadders(self, grid):
        n = len(grid)
        cost = {1: 0}
        order = [1]
        for x in order:
            for y in range(x + 1, x + 7):  # bug: x + 7 => x + 6 @rolls | x + 1 => x + 2 @rolls
                a, b = divmod(y - 1, n)  # bug: y - 1 => y @rolls
                jump = grid[~a][b if a % 2 == 0 else ~b]  # bug: == 0 => == 1 @cells | ~a => a @cells
                if jump > 0:  # bug: 0 => y @snakes | 0 => 1 @snakes
                    y = jump
                if y == n * n:
                    return cost[x] + 1  # bug: ] + 1 => ] @rolls
                if y not in cost:
                    cost[y] = cost[x] + 1
                    order.append(y)
        return -1  # bug: drop @no-way
