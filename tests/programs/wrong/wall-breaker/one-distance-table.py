from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
visited = [[[False, False] for _ in range(m)] for _ in range(n)]
distance = [[-1] * m for _ in range(n)]
visited[0][0][0] = True
distance[0][0] = 1
queue = deque([(0, 0, 0)])
while queue:
    x, y, broken = queue.popleft()
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < n and 0 <= ny < m:
            after = broken + int(board[nx][ny])
            if after <= 1 and not visited[nx][ny][after]:
                visited[nx][ny][after] = True
                distance[nx][ny] = distance[x][y] + 1
                queue.append((nx, ny, after))
print(distance[n - 1][m - 1])
