import sys

grid = [list(map(int, input().split())) for _ in range(9)]
blanks = [(r, c) for r in range(9) for c in range(9) if grid[r][c] == 0]
in_row = [set(row) for row in grid]
in_column = [{row[c] for row in grid} for c in range(9)]


def fill(index):
    if index == len(blanks):
        for row in grid:
            print(*row)
        sys.exit()
    r, c = blanks[index]
    for digit in range(1, 10):
        if digit in in_row[r] or digit in in_column[c]:
            continue
        grid[r][c] = digit
        in_row[r].add(digit)
        in_column[c].add(digit)
        fill(index + 1)
        grid[r][c] = 0
        in_row[r].remove(digit)
        in_column[c].remove(digit)


fill(0)
