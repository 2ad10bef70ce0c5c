for _ in range(int(input())):
    m, n, k = map(int, input().split())
    places = {tuple(map(int, input().split())) for _ in range(k)}
    print(sum((x - 1, y) not in places and (x, y - 1) not in places for x, y in places))
