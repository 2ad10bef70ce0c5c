for _ in range(int(input())):
    n, m = map(int, input().split())
    room = [input() for _ in range(n)]
    odd = sum(row[0::2].count(".") for row in room)
    even = sum(row[1::2].count(".") for row in room)
    print(max(odd, even))
