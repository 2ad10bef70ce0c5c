from collections import deque

m, n = map(int, input().split())
maze = [input() for _ in range(n)]
broken = [[-1] * m for _ in range(n)]
broken[0][0] = 0
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and broken[nx][ny] == -1:
            broken[nx][ny] = broken[x][y] + int(maze[nx][ny])
            queue.append((nx, ny))
print(broken[-1][-1])
