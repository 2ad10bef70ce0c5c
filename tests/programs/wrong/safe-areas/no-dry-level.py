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
heights = [list(map(int, input().split())) for _ in range(n)]
places = [(r, c) for r in range(n) for c in range(n)]
print(max(count({(r, c) for r, c in places if heights[r][c] > level}) for level in range(1, 101)))
