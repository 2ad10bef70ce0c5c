too-many = 경로는 2^128 - 2개까지 셀 수 있는데, 이 판에는 그보다 많습니다
true-table = 출발 칸에서 각 칸까지 가는 경로의 수
page-placed = 방금 적은 칸
page-chosen = 도착 칸 또는 답
