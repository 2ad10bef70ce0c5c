n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
largest = max(map(max, board))
visited = [[False] * m for _ in range(n)]
best = 0


def neighbours(r, c):
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < n and 0 <= nc < m:
            yield nr, nc


def dfs(r, c, depth, total):
    global best
    if depth == 4:
        best = max(best, total)
        return
    if total + largest * (3 - depth) <= best:
        return
    visited[r][c] = True
    for nr, nc in neighbours(r, c):
        if not visited[nr][nc]:
            dfs(nr, nc, depth + 1, total + board[nr][nc])
    visited[r][c] = False


for r in range(n):
    for c in range(m):
        dfs(r, c, 1, board[r][c])
        arms = sorted(board[nr][nc] for nr, nc in neighbours(r, c))
        if len(arms) >= 3:
            best = max(best, board[r][c] + sum(arms[-3:]))
print(best)
