from collections import deque

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
day = [[0 if cell else -1 for cell in row] for row in box]
visited = [[False] * m for _ in range(n)]
queue = deque((i, j) for i in range(n) for j in range(m) if box[i][j] == 1)
while queue:
    x, y = queue.popleft()
    visited[x][y] = True
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0 and not visited[nx][ny]:
            day[nx][ny] = day[x][y] + 1
            queue.append((nx, ny))
print(-1 if any(-1 in row for row in day) else max(map(max, day)))
