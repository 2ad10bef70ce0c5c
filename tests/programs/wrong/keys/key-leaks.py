from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]


def bfs():
    x, y = divmod("".join(maze).index("0"), m)
    visited = {(x, y, 0)}
    queue = deque([(x, y, 0, 0)])
    while queue:
        x, y, keys, moves = queue.popleft()
        if maze[x][y] == "1":
            return moves
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if not (0 <= nx < n and 0 <= ny < m) or maze[nx][ny] == "#":
                continue
            symbol = maze[nx][ny]
            if symbol.isupper() and not keys >> (ord(symbol) - ord("A")) & 1:
                continue
            if symbol.islower():
                keys |= 1 << (ord(symbol) - ord("a"))
            if (nx, ny, keys) not in visited:
                visited.add((nx, ny, keys))
                queue.append((nx, ny, keys, moves + 1))
    return -1


print(bfs())
