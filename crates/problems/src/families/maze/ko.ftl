kind-thin = 한 변은 최대이고 다른 변은 1이나 2인 지도
kind-snake = 두꺼운 벽 사이로 수백 칸 이어지는 외길
kind-edges = 한 변이 최대이고, 외길이 네 구석을 모두 지나는 지도
kind-long-snake = 최대 크기 지도를 가득 채운 외길
kind-all-edges = 최대 크기 지도의 네 구석을 모두 지나는 외길
true-table = 각 칸까지의 최단 거리
mistake-moves-counted = 이동 횟수를 세고 있습니다. 답은 출발 칸과 도착 칸을 포함한 칸의 수입니다.
mistake-lone-cell = 출발 칸이 곧 도착 칸인 1×1 지도에서 틀립니다. 이때 답은 1입니다.
mistake-no-minus-one = 도착할 수 없을 때 0을 출력합니다. 이때 답은 -1입니다.
kind-winding = 경로가 최대한 길어지도록 만든 작은 판
kind-labyrinths = 갈림길과 막다른 길, 순환이 조금 있는 미로
kind-saving = 앞에는 지름길이 있고, 뒤에서는 K번을 모두 써야 하는 지도
mistake-cells-counted = 출발 칸까지 세어서 답이 1만큼 큽니다. 이동 횟수를 0부터 세세요.
mistake-two-visited-arrays = 방문 배열이 두 층뿐입니다. 0번부터 K번까지 쓴 횟수마다 서로 다른 상태이므로 K + 1층이 필요합니다.
mistake-jump-missing = { $detail }만큼 바뀌는 점프를 하지 않습니다. 방향 배열에 서로 다른 여덟 가지가 모두 있는지 확인하세요.
mistake-jump-mistyped = 방향 배열에서 { $detail }만큼 바뀌는 점프 자리에 대각선 이동이 적혀 있습니다.
mistake-marks-kept = 앞 테스트 케이스의 방문 표시가 다음 케이스까지 남아 있습니다. 탐색을 시작할 때마다 초기화하세요.
mistake-queue-kept = 도착하자마자 탐색을 끝내서 큐에 칸이 남고, 다음 케이스가 그 칸들부터 시작합니다. 탐색을 시작할 때마다 큐를 비우세요.
a-jump = 행이 { $rows }, 열이 { $columns }

## Replay

plane = 거리
state = { $cell }
step-start = 출발점을 큐에 넣습니다: { $state }. 거리는 { $length }부터 셉니다.
step-take = 큐에서 꺼냅니다: { $state }. 거리는 { $length }이고, 큐에 이보다 가까운 것은 없습니다.
step-walk = { $state }: 처음 방문합니다. 거리는 { $length }이고, 큐에 넣습니다.
step-blocked = { $cell } 칸은 벽입니다.
step-arrive = 도착 칸을 꺼냈고 거리는 { $length }입니다. 가까운 것부터 꺼내므로 더 짧은 길은 없습니다.
step-fail = 큐가 비었는데 끝내 도착하지 못했습니다.

## Colours

legend-given = 출발 또는 도착
legend-placed = 방금 방문
legend-chosen = 도착
legend-bad = 막혔거나 닿지 못한 칸
key-trail = 경로
key-chosen = 출발 또는 도착
