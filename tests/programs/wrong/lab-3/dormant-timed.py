from itertools import combinations

n, m = map(int, input().split())
lab = [input().split() for _ in range(n)]
viruses = [(r, c) for r in range(n) for c in range(n) if lab[r][c] == "2"]
empty = [(r, c) for r in range(n) for c in range(n) if lab[r][c] == "0"]
times = []
for woken in combinations(viruses, m):
    time = dict.fromkeys(woken, 0)
    queue = list(woken)
    for r, c in queue:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and lab[nr][nc] != "1" and (nr, nc) not in time:
                time[nr, nc] = time[r, c] + 1
                queue.append((nr, nc))
    if all(cell in time for cell in empty):
        times.append(max(time.values()))
print(min(times, default=-1))
