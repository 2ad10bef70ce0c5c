too-many = 경로는 2^128 - 2개까지 셀 수 있는데, 이 판에는 그보다 많습니다
true-table = 출발 칸에서 각 칸까지 가는 경로의 수

## Colours

legend-placed = 방금 적은 칸
legend-chosen = 도착 칸 또는 답
key-trail = 경로의 수
key-chosen = 도착 칸
key-bad = 닿지 못한 도착 칸
