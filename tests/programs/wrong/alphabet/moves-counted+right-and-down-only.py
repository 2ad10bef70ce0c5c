rows, columns = map(int, input().split())
board = [input().strip() for _ in range(rows)]

best = 0
states = {(0, 0, 1 << (ord(board[0][0]) - 65))}
while True:
    following = set()
    for r, c, used in states:
        for nr, nc in ((r, c + 1), (r + 1, c)):
            if nr < rows and nc < columns:
                bit = 1 << (ord(board[nr][nc]) - 65)
                if not used & bit:
                    following.add((nr, nc, used | bit))
    if not following:
        break
    states = following
    best += 1
print(best)
