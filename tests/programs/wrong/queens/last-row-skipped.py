n = int(input())
columns = [False] * n
sums = [False] * (2 * n - 1)
differences = [False] * (2 * n - 1)


def place(row):
    if row == n - 1:
        return 1
    ways = 0
    for column in range(n):
        up = row + column
        down = row - column + n - 1
        if columns[column] or sums[up] or differences[down]:
            continue
        columns[column] = sums[up] = differences[down] = True
        ways += place(row + 1)
        columns[column] = sums[up] = differences[down] = False
    return ways


print(place(0))
