from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, column = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][column] = 0


def nearest(start, size):
    queue = deque([(*start, 0)])
    seen = {start}
    while queue:
        r, c, distance = queue.popleft()
        if 0 < sea[r][c] < size:
            return r, c, distance
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
                seen.add((y, x))
                queue.append((y, x, distance + 1))
    return None


size, eaten, seconds = 2, 0, 0
while meal := nearest((row, column), size):
    row, column, distance = meal
    sea[row][column] = 0
    seconds += distance
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
