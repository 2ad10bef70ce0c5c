while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    rows = [input().split() for _ in range(h)]
    land = {(r, c) for r in range(h) for c in range(w) if rows[r][c] == "1"}
    count = 0
    while land:
        count += 1
        stack = [land.pop()]
        while stack:
            r, c = stack.pop()
            near = land & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            land -= near
            stack += near
    print(count)
