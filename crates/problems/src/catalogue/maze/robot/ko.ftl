robot-title = 이동하고 회전하는 두 칸 로봇
robot-teaches = 두 칸을 차지하는 상태
robot-rules =
    N×N 판에서 이웃한 두 칸을 차지하는 로봇이 (1, 1)과 (1, 2)에서 출발합니다.
    로봇은 1초에 상하좌우로 한 칸 이동하거나, 두 칸 중 하나를 축으로 90도 회전할 수
    있습니다. 벽과 겹치거나 판 밖으로 나갈 수는 없고, 회전하려면 회전이 일어나는
    2×2 영역이 모두 비어 있어야 합니다.
    로봇의 두 칸 중 하나를 최대한 빨리 (N, N)으로 옮기세요.
robot-input =
    `solution(board)`의 인자를 N행 N열의 JSON 배열로 적습니다. N은 { $N-min } 이상 { $N-max }
    이하이고, 0은 빈칸, 1은 벽입니다. 출발하는 두 칸은 비어 있으며, 도착할 방법은
    항상 있습니다.
robot-output = 필요한 최소 시간(초)을 출력합니다.

start-blocked = 로봇은 첫 행의 처음 두 칸에서 출발하므로 두 칸 모두 0이어야 합니다
no-way = 로봇이 마지막 칸에 도착할 수 없습니다.
route =
    각 수는 로봇이 그 칸에 처음 닿는 시각(초)입니다.
    이동 순서: { $moves }.
move-up = 위
move-right = 오른쪽
move-down = 아래
move-left = 왼쪽
move-clockwise = 시계 방향 회전
move-anticlockwise = 반시계 방향 회전

## In Gridwright

fact-beyond = 한 변이 2 이상이면 되고, 대괄호 없이 행만 써도 됩니다(`N` 줄은 있어도 없어도 됩니다). 길이 없으면 답은 -1입니다.
fact-json = `answer`는 걸린 시간입니다. witness에는 동작 `moves`(up, down, left, right, clockwise, anticlockwise)와, 처음과 각 동작 뒤의 두 칸 `poses`가 들어 있습니다.
fact-replay = 14×14 이하의 판.
fact-method = 놓인 방향마다 가능한 동작을 한 번만 계산해 두고 찾아 씁니다.

## Testing

promised-way = 채점 입력에서는 항상 도착할 수 있어야 하는데, 이 판에는 길이 없습니다
kind-open = 벽이 없는 작은 판
kind-every-move = 16가지 이동과 회전이 각각 꼭 필요한 판
kind-blocked-turns = 회전하며 스치는 칸 때문에 지름길이 막히는 판
kind-arrivals = 가로로만, 또는 세로로만 도착하는 판
kind-same-cell = 같은 칸을 서로 다른 자세로 지나는 경로
kind-corridors = 가장자리를 따라가는 좁은 통로
kind-winding = 경로를 최대한 길게 만든 작은 판
kind-random = 16×16 이하의 무작위 판
kind-edges = 하나뿐인 길이 네 구석을 모두 지나는 100×100 판
kind-snake = 수천 번 움직여야 하는 100×100 판
kind-largest = 벽이 적거나 없는 100×100 판

mistake-visited-per-cell = 방문 표시를 자세가 아니라 칸 단위로 합니다. 같은 칸이라도 가로일 때와 세로일 때는 다른 상태입니다.
mistake-one-pivot = 두 칸 중 한 칸만 축으로 삼아 회전합니다. 어느 칸이든 축이 될 수 있습니다.
mistake-depth-first = 깊이 우선으로 탐색해서 처음 찾은 경로가 최단이 아닙니다. 큐의 앞에서 꺼내는 BFS를 쓰세요.
mistake-sweep-unchecked = 로봇이 벽을 뚫고 회전합니다. 회전하면서 스치는 대각선 칸도 비어 있어야 합니다.
mistake-no-sideways-slide = 로봇이 놓인 방향으로만 이동합니다. 옆으로도 평행 이동할 수 있습니다.
mistake-never-up-or-left = 위쪽이나 왼쪽으로 움직이지 않습니다. 최단 경로가 되돌아가야 할 때도 있습니다.
mistake-goal-one-way = 도착을 한 가지 자세로만 확인합니다. 가로로도 세로로도 도착할 수 있습니다.
mistake-move-missing = 다음 동작이 빠져 있습니다: { $detail }.
lying = 가로
standing = 세로
a-slide = { $pose }로 놓였을 때 { $direction }으로 이동
a-turn = { $pose }로 놓였을 때 { $pivot } 칸을 축으로 { $direction }으로 회전
true-table = 로봇이 가로일 때와 세로일 때, 왼쪽 또는 위쪽 칸이 각 칸에 도착하는 시각
likely-slow = 방문한 상태를 리스트에서 찾거나, 호출마다 판을 복사하거나, 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 합니다
likely-crash = 범위를 확인하기 전에 칸을 읽거나, 값을 반환하지 않고 탐색이 끝납니다

## Replay

account =
    칸이 아니라 로봇의 상태를 놓고 BFS를 합니다. 같은 칸이라도 가로와 세로는 다른 상태입니다.
    상태는 시간 순서대로 큐에서 나오므로, 처음 도착한 상태가 가장 빠릅니다.
code =
    begin | 시작 상태를 시간 0으로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 상태를 꺼냄
    arrive |   (N, N)에 닿았으면: 그 시간을 반환
    - |   이동 4가지와 회전 4가지마다:
    blocked |     벽이나 판 밖에서 끝나면: 건너뜀
    sweep-blocked |     회전하며 벽을 스치면: 건너뜀
    seen |     이미 방문한 상태이면: 건너뜀
    slide turn |     시간 + 1을 적고 큐에 넣음
times-lying = 가로 ↔ 상태의 시간 (왼쪽 칸 기준)
times-standing = 세로 ↕ 상태의 시간 (위쪽 칸 기준)
try-slide = { $direction }으로 이동
try-turn = { $pivot } 칸을 축으로 { $direction }으로 회전
step-begin = 로봇은 왼쪽 위에 가로로 놓인 채 0초에 출발합니다.
step-take = 큐에서 { $pose } 상태를 꺼냅니다. 시간은 { $time }초이고, 큐에 이보다 이른 상태는 없습니다.
step-blocked = { $tried }: 벽에 걸리거나 판 밖으로 나갑니다.
step-sweep-blocked = { $tried }: 도착할 칸은 비어 있지만, 도는 동안 { $swept }의 벽을 스칩니다.
step-seen = { $tried }: 더 일찍 또는 같은 시간에 이미 방문한 상태이므로 큐에 다시 넣지 않습니다.
step-slide = { $tried }: { $later }초에 도착하는 새 상태입니다. 큐에 한 번만 들어가도록 지금 방문 표시를 합니다.
step-turn = { $tried }: 스치는 칸 { $swept }도 비어 있으므로 { $later }초에 도착하는 새 상태입니다.
step-arrive = 이 상태는 도착 칸에 닿았습니다. 더 이른 시간은 모두 확인했으므로 { $time }초가 최소입니다.

## Colours

legend-read = 회전하며 지나는 칸
legend-line-read = 로봇
legend-line-placed = 새 자세
legend-line-bad = 큐에 넣지 않는 자세
key-given = 출발
key-chosen = 도착
