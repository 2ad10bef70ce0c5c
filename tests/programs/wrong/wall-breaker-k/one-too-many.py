from collections import deque

n, m, k = map(int, input().split())
board = [input() for _ in range(n)]


def bfs():
    distance = {(0, 0, 0): 1}
    queue = deque([(0, 0, 0)])
    while queue:
        x, y, broken = queue.popleft()
        if (x, y) == (n - 1, m - 1):
            return distance[x, y, broken]
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < m and (board[nx][ny] == "0" or broken <= k):
                state = (nx, ny, broken + int(board[nx][ny]))
                if state not in distance:
                    distance[state] = distance[x, y, broken] + 1
                    queue.append(state)
    return -1


print(bfs())
