from collections import deque

n = int(input())
field = [input() for _ in range(n)]


def pose(letter):
    cells = [(x, y) for x in range(n) for y in range(n) if field[x][y] == letter]
    return (*cells[1], cells[0][1] == cells[1][1])


def fits(x, y, stands):
    cells = [(x + d, y) if stands else (x, y + d) for d in (-1, 0, 1)]
    return all(0 <= a < n and 0 <= b < n and field[a][b] != "1" for a, b in cells)


def bfs(start, goal):
    distance = {start: 0}
    queue = deque([start])
    while queue:
        x, y, stands = queue.popleft()
        moves = distance[x, y, stands] + 1
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if fits(nx, ny, stands) and (nx, ny, stands) not in distance:
                if (nx, ny, stands) == goal:
                    return moves
                distance[nx, ny, stands] = moves
                queue.append((nx, ny, stands))
        has_room = all(fits(x, y + d, True) for d in (-1, 0, 1))
        if has_room and (x, y, not stands) not in distance:
            distance[x, y, not stands] = moves
            queue.append((x, y, not stands))
    return 0


print(bfs(pose("B"), pose("E")))
