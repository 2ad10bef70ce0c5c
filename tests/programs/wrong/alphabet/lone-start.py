rows, columns = map(int, input().split())
board = [input().strip() for _ in range(rows)]
best = 0
walks = {(0, 0, board[0][0])}
while walks:
    r, c, letters = walks.pop()
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < columns:
            if board[nr][nc] in letters:
                best = max(best, len(letters))
            else:
                walks.add((nr, nc, letters + board[nr][nc]))
print(best)
