class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [-1]
        for index, row in enumerate(board[::-1]):
            cells += row[::-1] if index % 2 else row
        last = len(cells) - 1
        known, active = {last: 0}, set()

        def fewest(square):
            if square in active:
                return inf
            if square not in known:
                active.add(square)
                reach = range(square + 1, min(square + 6, last) + 1)
                known[square] = 1 + min(fewest(at if cells[at] < 0 else cells[at]) for at in reach)
                active.remove(square)
            return known[square]

        return -1 if fewest(1) == inf else fewest(1)
