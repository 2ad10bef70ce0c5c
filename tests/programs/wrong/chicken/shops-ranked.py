n, m = map(int, input().split())
city = [input().split() for _ in range(n)]
houses = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "1"]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "2"]


def total(kept):
    return sum(min(abs(r - y) + abs(c - x) for y, x in kept) for r, c in houses)


shops.sort(key=lambda shop: total([shop]))
print(total(shops[:m]))
