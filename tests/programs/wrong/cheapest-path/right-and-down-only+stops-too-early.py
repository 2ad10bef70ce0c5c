number = 0
while n := int(input()):
    number += 1
    cave = [list(map(int, input().split())) for _ in range(n)]
    cost = [[10**9] * (n + 1) for _ in range(n + 1)]
    cost[0][1] = 0
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            cost[i][j] = min(cost[i - 1][j], cost[i][j - 1]) + cave[i - 1][j - 1]
    print(f"Problem {number}: {cost[n][n]}")
