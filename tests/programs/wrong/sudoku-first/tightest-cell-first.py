grid = [list(input().strip()) for _ in range(9)]


def candidates(r, c):
    box = [grid[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)]
    return sorted(set("123456789") - set(grid[r] + [row[c] for row in grid] + box))


def fill():
    blanks = [(r, c) for r in range(9) for c in range(9) if grid[r][c] == "0"]
    if not blanks:
        return True
    r, c = min(blanks, key=lambda cell: len(candidates(*cell)))
    for digit in candidates(r, c):
        grid[r][c] = digit
        if fill():
            return True
    grid[r][c] = "0"
    return False


fill()
print("\n".join("".join(row) for row in grid))
