from collections import deque
from itertools import product

STEPS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def turns(plate):
    for _ in range(4):
        yield plate
        plate = list(zip(*plate[::-1], strict=True))


def shortest(cube):
    dist = {(0, 0, 0): 0}
    queue = deque(dist)
    while queue:
        here = queue.popleft()
        for step in STEPS:
            z, x, y = there = tuple(a + b for a, b in zip(here, step, strict=True))
            if min(there) >= 0 and max(there) < 5 and cube[z][x][y] and there not in dist:
                dist[there] = dist[here] + 1
                queue.append(there)
    return dist.get((4, 4, 4), 999)


plates = [[list(map(int, input().split())) for _ in range(5)] for _ in range(5)]
best = 999
for cube in product(*map(turns, plates)):
    if cube[0][0][0] and cube[4][4][4] and best > 12:
        best = min(best, shortest(cube))
print(best if best < 999 else -1)
