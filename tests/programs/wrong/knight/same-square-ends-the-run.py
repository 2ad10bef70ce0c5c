from collections import deque

JUMPS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))

for _ in range(int(input())):
    side = int(input())
    start = tuple(map(int, input().split()))
    target = tuple(map(int, input().split()))
    if start == target:
        print(0)
        break
    distance = {start: 0}
    queue = deque([start])
    while target not in distance:
        x, y = queue.popleft()
        for dx, dy in JUMPS:
            square = (x + dx, y + dy)
            if min(square) >= 0 and max(square) < side and square not in distance:
                distance[square] = distance[x, y] + 1
                queue.append(square)
    print(distance[target])
