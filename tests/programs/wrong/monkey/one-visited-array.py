from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
JUMPS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))

k = int(input())
w, h = map(int, input().split())
board = [input().split() for _ in range(h)]


def bfs():
    visited = {(0, 0)}
    queue = deque([(0, 0, k, 0)])
    while queue:
        x, y, left, moves = queue.popleft()
        if (x, y) == (h - 1, w - 1):
            return moves
        for dx, dy in STEPS + (JUMPS if left else ()):
            nx, ny = x + dx, y + dy
            if 0 <= nx < h and 0 <= ny < w and board[nx][ny] == "0" and (nx, ny) not in visited:
                visited.add((nx, ny))
                queue.append((nx, ny, left - (dx * dy != 0), moves + 1))
    return -1


print(bfs())
