import sys
from collections import deque

read = sys.stdin.readline
n, m = map(int, read().split())
board = [read().strip() for _ in range(n)]
visited = [[[0, 0] for _ in range(m)]] * n


def bfs():
    queue = deque([(0, 0, 0)])
    visited[0][0][0] = 1
    while queue:
        x, y, broken = queue.popleft()
        if x == n - 1 and y == m - 1:
            return visited[x][y][broken]
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < n and 0 <= ny < m):
                continue
            if board[nx][ny] == "1" and broken == 0:
                visited[nx][ny][1] = visited[x][y][0] + 1
                queue.append((nx, ny, 1))
            elif board[nx][ny] == "0" and visited[nx][ny][broken] == 0:
                visited[nx][ny][broken] = visited[x][y][broken] + 1
                queue.append((nx, ny, broken))
    return -1


print(bfs())
