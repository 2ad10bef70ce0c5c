from itertools import combinations

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
empty = [(r, c) for r in range(n) for c in range(m) if lab[r][c] == 0]
best = 0
for walls in combinations(empty, 3):
    copy = lab[:]
    for r, c in walls:
        copy[r][c] = 1
    queue = [(r, c) for r in range(n) for c in range(m) if copy[r][c] == 2]
    for r, c in queue:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and copy[nr][nc] == 0:
                copy[nr][nc] = 2
                queue.append((nr, nc))
    best = max(best, sum(row.count(0) for row in copy))
print(best)
