n = int(input())
board = [["."] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = "#"


def attacked(r, c):
    for dc in (-1, 1):
        y, x = r - 1, c + dc
        while y >= 0 and 0 <= x < n and board[y][x] != "#":
            if board[y][x] == "B":
                return True
            y -= 1
            x += dc
    return False


answer = 0
for r in range(n):
    for c in range(n):
        if board[r][c] == "." and not attacked(r, c):
            board[r][c] = "B"
            answer += 1
print(answer)
