from collections import deque


def solution(board):
    n = len(board)
    best = [[10**9] * n for _ in range(n)]
    best[0][0] = 0
    queue = deque([(0, 0, -1, 0)])
    while queue:
        x, y, heading, cost = queue.popleft()
        for d, (dx, dy) in enumerate(((-1, 0), (1, 0), (0, -1), (0, 1))):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                total = cost + (100 if heading in (-1, d) else 600)
                if total <= best[nx][ny]:
                    best[nx][ny] = total
                    queue.append((nx, ny, d, total))
    return best[-1][-1]
