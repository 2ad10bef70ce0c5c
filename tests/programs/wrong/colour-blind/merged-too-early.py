def count(cells):
    regions = 0
    while cells:
        regions += 1
        stack = [cells.pop()]
        while stack:
            r, c = stack.pop()
            near = cells & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            cells -= near
            stack += near
    return regions


n = int(input())
picture = [list(input()) for _ in range(n)]
places = [(r, c) for r in range(n) for c in range(n)]
merged = picture[:]
for r, c in places:
    if merged[r][c] == "G":
        merged[r][c] = "R"
counts = [
    sum(count({(r, c) for r, c in places if seen[r][c] == colour}) for colour in "RGB") for seen in (picture, merged)
]
print(*counts)
