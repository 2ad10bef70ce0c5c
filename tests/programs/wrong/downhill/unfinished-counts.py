from collections import deque

m, n = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(m)]
ways = [[0] * n for _ in range(m)]
ways[0][0] = 1
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < m and 0 <= ny < n and height[nx][ny] < height[x][y]:
            if ways[nx][ny] == 0:
                queue.append((nx, ny))
            ways[nx][ny] += ways[x][y]
print(ways[-1][-1])
