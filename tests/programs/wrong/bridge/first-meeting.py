from collections import deque

n = int(input())
rows = [input().split() for _ in range(n)]
land = [(r, c) for r in range(n) for c in range(n) if rows[r][c] == "1"]


def neighbours(r, c):
    near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in near if 0 <= y < n and 0 <= x < n]


owner = {}
for first in land:
    stack = [first]
    while stack:
        r, c = stack.pop()
        if rows[r][c] == "1" and (r, c) not in owner:
            owner[r, c] = first
            stack += neighbours(r, c)


def bridge():
    distance = dict.fromkeys(land, 0)
    queue = deque(land)
    while queue:
        cell = queue.popleft()
        for other in neighbours(*cell):
            if other not in owner:
                owner[other] = owner[cell]
                distance[other] = distance[cell] + 1
                queue.append(other)
            elif owner[other] != owner[cell]:
                return distance[cell] + distance[other]


print(bridge())
