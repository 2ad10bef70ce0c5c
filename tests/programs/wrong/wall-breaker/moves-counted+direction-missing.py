from collections import deque

n, m = map(int, input().split())
wall = [list(map(int, input())) for _ in range(n)]
dist = {(0, 0, 0): 0}
queue = deque(dist)
answer = -1
while queue:
    x, y, used = here = queue.popleft()
    if (x, y) == (n - 1, m - 1):
        answer = dist[here]
        break
    for dx, dy in zip([1, 0, 0, 1], [0, 1, -1, 0], strict=True):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and used + wall[nx][ny] <= 1:
            there = (nx, ny, used + wall[nx][ny])
            if there not in dist:
                dist[there] = dist[here] + 1
                queue.append(there)
print(answer)
