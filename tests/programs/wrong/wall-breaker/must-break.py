from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]


def search(wall):
    distance = {(0, 0): 1}
    queue = deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            is_new = 0 <= nx < n and 0 <= ny < m and (nx, ny) not in distance
            if is_new and (board[nx][ny] == "0" or (nx, ny) == wall):
                distance[nx, ny] = distance[x, y] + 1
                queue.append((nx, ny))
    return distance.get((n - 1, m - 1))


lengths = [search((x, y)) for x in range(n) for y in range(m) if board[x][y] == "1"]
print(min(filter(None, lengths), default=-1))
