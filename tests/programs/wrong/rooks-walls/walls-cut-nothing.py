n = int(input())
board = [input().strip() for _ in range(n)]
match = [-1] * n


def dfs(r, visited):
    for c in range(n):
        if board[r][c] == "X" or visited[c]:
            continue
        visited[c] = True
        if match[c] == -1 or dfs(match[c], visited):
            match[c] = r
            return True
    return False


print(sum(dfs(r, [False] * n) for r in range(n)))
