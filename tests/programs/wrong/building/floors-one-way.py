import sys
from collections import deque

MOVES = ((0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0), (1, 0, 0), (1, 0, 0))

words = iter(sys.stdin.read().split())
while True:
    floors, rows, _ = (int(next(words)) for _ in range(3))
    if floors == 0:
        break
    cells = {}
    for z in range(floors):
        for x in range(rows):
            for y, symbol in enumerate(next(words)):
                cells[z, x, y] = symbol
    queue = deque((cell, 0) for cell in cells if cells[cell] == "S")
    answer = "Trapped!"
    while queue:
        (z, x, y), minutes = queue.popleft()
        for dz, dx, dy in MOVES:
            cell = (z + dz, x + dx, y + dy)
            symbol = cells.pop(cell, "#")
            if symbol == "E":
                answer = f"Escaped in {minutes + 1} minute(s)."
            elif symbol == ".":
                queue.append((cell, minutes + 1))
    print(answer)
