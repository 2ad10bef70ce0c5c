n = int(input())
room = [list(map(int, input().split())) for _ in range(n)]
ways = [[[0, 0, 0] for _ in range(n)] for _ in range(n)]
ways[0][1][0] = 1
for i in range(n):
    for j in range(2, n):
        if room[i][j]:
            continue
        ways[i][j][0] = ways[i][j - 1][0] + ways[i][j - 1][2]
        if i > 0:
            ways[i][j][1] = ways[i - 1][j][1] + ways[i - 1][j][2]
            if not room[i - 1][j]:
                ways[i][j][2] = sum(ways[i - 1][j - 1])
print(sum(ways[-1][-1]))
