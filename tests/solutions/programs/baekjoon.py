import sys
from collections import deque

read = sys.stdin.readline
ladders, snakes = map(int, read().split())
jumps = dict(map(int, read().split()) for _ in range(ladders + snakes))
moves = {1: 0}
queue = deque([1])
while queue:
    square = queue.popleft()
    for landed in range(square + 1, min(square + 6, 100) + 1):
        rest = jumps.get(landed, landed)
        if rest not in moves:
            moves[rest] = moves[square] + 1
            queue.append(rest)
print(moves[100])
