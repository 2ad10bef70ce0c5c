n, m = map(int, input().split())
heights = [list(map(int, input().split())) for _ in range(n)]


def neighbours(r, c):
    return (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)


def is_one_piece(ice):
    seen = {ice[0]}
    stack = [ice[0]]
    while stack:
        for r, c in neighbours(*stack.pop()):
            if heights[r][c] and (r, c) not in seen:
                seen.add((r, c))
                stack.append((r, c))
    return len(seen) == len(ice)


ice = [(r, c) for r in range(n) for c in range(m) if heights[r][c]]
year = 0
while ice and is_one_piece(ice):
    year += 1
    for r, c in ice:
        water = sum(heights[y][x] == 0 for y, x in neighbours(r, c))
        heights[r][c] = max(0, heights[r][c] - water)
    ice = [(r, c) for r, c in ice if heights[r][c]]
print(year if ice else 0)
