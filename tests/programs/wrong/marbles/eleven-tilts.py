from collections import deque

n, m = map(int, input().split())
board = "".join(input() for _ in range(n))


def roll(cell, step):
    while board[cell] != "O" and board[cell + step] != "#":
        cell += step
    return cell


def bfs():
    start = (board.index("R"), board.index("B"))
    visited = {start}
    queue = deque([(*start, 0)])
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts > 10:
            break
        for step in (-m, m, -1, 1):
            new_red, new_blue = roll(red, step), roll(blue, step)
            if board[new_blue] == "O":
                continue
            if board[new_red] == "O":
                return tilts + 1
            if new_red == new_blue and abs(new_red - red) > abs(new_blue - blue):
                new_red -= step
            elif new_red == new_blue:
                new_blue -= step
            if (new_red, new_blue) not in visited:
                visited.add((new_red, new_blue))
                queue.append((new_red, new_blue, tilts + 1))
    return -1


print(bfs())
