n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def slide(row):
    tiles = []
    for tile in filter(None, row):
        if tiles and tiles[-1] == tile:
            tiles[-1] *= 2
        else:
            tiles.append(tile)
    return tiles + [0] * (n - len(tiles))


def play(board, moves):
    if moves == 5:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        best = max(best, play([slide(row) for row in board], moves + 1))
        board = list(zip(*board[::-1], strict=False))
    return best


print(play(start, 0))
