from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    distance = [[0] * m for _ in range(n)]
    distance[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] and not distance[nx][ny]:
                distance[nx][ny] = distance[x][y] + 1
                queue.append((nx, ny))
    return distance[n - 1][m - 1]
