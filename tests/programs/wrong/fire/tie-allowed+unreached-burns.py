from collections import deque

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]


def search(symbol, may_enter):
    minutes = {(r, c): 0 for r in range(rows) for c in range(columns) if maze[r][c] == symbol}
    queue = deque(minutes)
    while queue:
        r, c = queue.popleft()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            is_open = 0 <= y < rows and 0 <= x < columns and maze[y][x] != "#"
            if is_open and (y, x) not in minutes and may_enter((y, x), minutes[r, c] + 1):
                minutes[y, x] = minutes[r, c] + 1
                queue.append((y, x))
    return minutes


fire = search("F", lambda cell, minute: True)
runner = search("J", lambda cell, minute: minute <= fire.get(cell, 0))
exits = [runner[r, c] + 1 for r, c in runner if r in (0, rows - 1) or c in (0, columns - 1)]
print(min(exits, default="IMPOSSIBLE"))
