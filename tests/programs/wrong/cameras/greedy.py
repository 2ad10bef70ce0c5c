n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LOOKS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}
unseen = {(r, c) for r in range(n) for c in range(m) if office[r][c] == 0}


def view(row, column, turn):
    cells = set()
    for look in LOOKS[office[row][column]]:
        dr, dc = STEPS[(look + turn) % 4]
        r, c = row, column
        while 0 <= r < n and 0 <= c < m and office[r][c] != 6:
            cells.add((r, c))
            r, c = r + dr, c + dc
    return cells & unseen


for r in range(n):
    for c in range(m):
        if office[r][c] in LOOKS:
            unseen -= max((view(r, c, turn) for turn in range(4)), key=len)
print(len(unseen))
