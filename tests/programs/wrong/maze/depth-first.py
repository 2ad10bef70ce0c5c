"""Searches by recursion, and never takes a mark back."""

import sys

sys.setrecursionlimit(20_000)
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
cells = [[0] * m for _ in range(n)]


def walk(row, column, count):
    cells[row][column] = count
    for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
        if 0 <= r < n and 0 <= c < m and maze[r][c] == "1" and not cells[r][c]:
            walk(r, c, count + 1)


walk(0, 0, 1)
print(cells[n - 1][m - 1])
