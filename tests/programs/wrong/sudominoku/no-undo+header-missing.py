def place_of(name):
    return ord(name[0]) - ord("A"), int(name[1]) - 1


def units(r, c):
    return r, 9 + c, 18 + r // 3 * 3 + c // 3


def write(r, c, digit):
    grid[r][c] = digit
    for unit in units(r, c):
        marks[unit].add(digit)


def erase(r, c):
    for unit in units(r, c):
        marks[unit].remove(grid[r][c])
    grid[r][c] = 0


def candidates(r, c):
    row, column, box = units(r, c)
    taken = marks[row] | marks[column] | marks[box]
    return [digit for digit in range(1, 10) if digit not in taken]


def fill(cell):
    if cell == 81:
        for row in grid:
            print(*row, sep="")
        return True
    r, c = divmod(cell, 9)
    if grid[r][c]:
        return fill(cell + 1)
    for r2, c2 in (r, c + 1), (r + 1, c):
        if r2 == 9 or c2 == 9 or grid[r2][c2]:
            continue
        for a in candidates(r, c):
            for b in candidates(r2, c2):
                if a == b or used[a][b]:
                    continue
                write(r, c, a)
                write(r2, c2, b)
                used[a][b] = used[b][a] = True
                if fill(cell + 1):
                    return True
                erase(r, c)
                erase(r2, c2)
    return False


while count := int(input()):
    grid = [[0] * 9 for _ in range(9)]
    marks = [set() for _ in range(27)]
    used = [[False] * 10 for _ in range(10)]
    for _ in range(count):
        u, first, v, second = input().split()
        u, v = int(u), int(v)
        write(*place_of(first), u)
        write(*place_of(second), v)
        used[u][v] = used[v][u] = True
    for digit, name in enumerate(input().split(), 1):
        write(*place_of(name), digit)
    fill(0)
