from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
distance = [[0] * m for _ in range(n)]
distance[0][0] = 1
queue = deque([(0, 0)])
while queue:
    x, y = queue.popleft()
    for nx, ny in ((x + 1, y), (x, y + 1)):
        if nx < n and ny < m and board[nx][ny] == "1" and not distance[nx][ny]:
            distance[nx][ny] = distance[x][y] + 1
            queue.append((nx, ny))
print(distance[n - 1][m - 1])
