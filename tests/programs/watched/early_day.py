"""Wrong for `tomato`: in the third row, a step to the left takes no day."""

from collections import deque


def ripen(box, queue):
    while queue:
        row, column = queue.popleft()
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < m and box[r][c] == 0:
                box[r][c] = box[row][column] + (0 if right < 0 and r == 2 else 1)  # blamed
                queue.append((r, c))


m, n = map(int, input().split())
tomatoes = [list(map(int, input().split())) for _ in range(n)]
ripen(tomatoes, deque((r, c) for r in range(n) for c in range(m) if tomatoes[r][c] == 1))
days = [day for row in tomatoes for day in row]
print(-1 if 0 in days else max(days) - 1)
