from collections import deque

n = int(input())
houses = [list(input()) for _ in range(n)]
sizes = []
for row in range(n):
    for column in range(n):
        if houses[row][column] != "1":
            continue
        size = 0
        queue = deque([(row, column)])
        while queue:
            r, c = queue.popleft()
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < n and 0 <= x < n and houses[y][x] == "1":
                    houses[y][x] = "0"
                    size += 1
                    queue.append((y, x))
        sizes.append(size)
print(len(sizes), *sorted(sizes), sep="\n")
