// A link to a wrong program, for a visitor who has none at hand. Line 12 never lets a tomato ripen in the first column.

const CODE = `from collections import deque

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]

queue = deque((r, c) for r in range(n) for c in range(m) if box[r][c] == 1)

while queue:
    row, column = queue.popleft()
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        r, c = row + down, column + right
        if 0 <= r < n and 0 < c < m and box[r][c] == 0:
            box[r][c] = box[row][column] + 1
            queue.append((r, c))

days = [day for line in box for day in line]
print(-1 if 0 in days else max(days) - 1)
`;

export const SAMPLE = { test: "tomato", language: "python", code: CODE };
