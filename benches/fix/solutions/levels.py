class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        flat = [0]
        for i, row in enumerate(reversed(board)):  # bug: reversed(board) => board @cells
            flat += row[::-1] if i % 2 else row  # bug: i % 2 => (n - i) % 2 @cells | row[::-1] => row @cells
        frontier, seen, turns = [1], {1}, 0  # bug: }, 0 => }, 1 @rolls
        while frontier:  # bug: frontier => frontier and turns < 50 @large
            turns += 1  # bug: drop @rolls
            following = []
            for at in frontier:
                for hit in range(at + 1, min(at + 6, n * n) + 1):  # bug: n) + 1 => n) @rolls | at + 6 => at + n @rolls
                    end = hit if flat[hit] == -1 else flat[hit]  # bug: == -1 => < hit @snakes
                    if end == n * n:  # bug: end => hit @ladders
                        return turns
                    if end not in seen:
                        seen.add(end)  # bug: end => hit @meeting-jumps
                        following.append(end)  # bug: (end) => (hit) @ladders
            frontier = following
        return -1  # bug: -1 => turns @no-way
