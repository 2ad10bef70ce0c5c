n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
match = [-1] * m


def dfs(r, visited):
    for c in range(m):
        if board[r][c] == "2" or visited[c]:
            continue
        visited[c] = True
        if match[c] == -1 or dfs(match[c], visited):
            match[c] = r
            return True
    return False


print(sum(dfs(r, [False] * m) for r in range(n)))
