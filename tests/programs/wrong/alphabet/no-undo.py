rows, columns = map(int, input().split())
board = [input().strip() for _ in range(rows)]
used = set()
best = 0


def dfs(r, c, length):
    global best
    best = max(best, length)
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < columns and board[nr][nc] not in used:
            used.add(board[nr][nc])
            dfs(nr, nc, length + 1)


used.add(board[0][0])
dfs(0, 0, 1)
print(best)
