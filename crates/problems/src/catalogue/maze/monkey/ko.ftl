monkey-title = 나이트처럼 K번까지 뛸 수 있는 최단 경로
monkey-teaches = 쓴 횟수마다 따로 두는 방문 배열
monkey-rules =
    원숭이가 지도의 왼쪽 위 칸에서 오른쪽 아래 칸으로 갑니다. 한 번에 상하좌우로 한 칸
    걷거나 체스의 나이트처럼 뛸 수 있는데, 뛰는 것은 모두 합쳐 K번까지입니다. 뛸 때는
    장애물을 넘을 수 있지만 장애물 위에 설 수는 없습니다. 가장 적게 움직여 도착하세요.
monkey-input =
    첫 줄에 { $K-min } 이상 { $K-max } 이하의 K가 옵니다. 둘째 줄에 열의 수 W와 행의 수 H가 이 순서로
    옵니다. 둘 다 { $W-min } 이상 { $W-max } 이하입니다. 이어서 H줄에 걸쳐 값이 W개씩 옵니다.
    0은 빈칸, 1은 장애물입니다. 왼쪽 위 칸과 오른쪽 아래 칸은 항상 빈칸입니다.
monkey-output = 최소 이동 횟수를 출력합니다. 갈 수 없으면 -1을 출력합니다.

way = 숫자는 몇 번째 이동으로 그 칸에 서는지를 뜻합니다. 뛸 수 있는 { $allowance }번 중 { $jumps }번을 뜁니다.
no-way = { $allowance }번까지 뛰어서는 오른쪽 아래 칸에 갈 수 없습니다.

## In Gridwright

fact-beyond = 한 변이 2000 이하인 지도.
fact-json = `answer`는 이동 횟수입니다. witness에는 원숭이가 서는 칸이 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 지도.
fact-method = 거리 표 하나를 씁니다. 라운드마다 모든 칸에서 한 번 더 뛰어 보고, 거기서부터 BFS로 걸어갑니다.

## Testing

kind-tiny = 1×1부터 3×3까지, 장애물이 없거나 장애물뿐이고 K가 0이나 30인 지도
kind-every-move = 걷기 4가지와 뛰기 8가지마다, 하나뿐인 길에 그 이동이 들어 있는 지도
kind-every-k = 빈 구간 뒤에 K번, K + 1번, K - 1번 뛰어야 하는 징검다리가 있는 지도
kind-random = 13×13 이하의 무작위 지도
kind-edges = 한 변이 최대이고, 가장자리를 따라 걷거나 뛰어야 하는 지도
kind-largest = 크기와 K가 최대: 장애물이 없는 지도, 무작위 지도, 도착할 수 없는 지도

mistake-lone-cell = 출발 칸이 곧 도착 칸인 1×1 지도에서 틀립니다. 이때 답은 0입니다.
mistake-one-visited-array = 몇 번 뛰었는지 구분하지 않고 방문 표시를 합니다. 늦게 왔어도 기회가 더 남은 경로가 더 멀리 갈 수 있으니 `visited[행][열][뛴 횟수]`로 나누세요.
mistake-jumps-first = 뛸 수 있는 동안에는 걷지 않습니다. 뛸 기회는 나중에 필요할 수 있으니 어느 상태에서든 걷기도 시도하세요.
mistake-jump-blocked = 장애물을 뛰어넘지 못합니다. 내려서는 칸만 비어 있으면 됩니다.
mistake-one-too-many = K + 1번까지 뜁니다. `뛴 횟수 < K`일 때만 뛰세요.
mistake-one-too-few = K - 1번까지만 뜁니다. K번까지 뛸 수 있으므로 방문 배열은 K + 1층이어야 합니다.
mistake-only-once = K와 상관없이 한 번까지만 뜁니다.
mistake-all-spent = 정확히 K번 뛴 경로만 답으로 인정합니다. 최단 경로는 더 적게 뛸 수도 있으니 모든 층의 도착 칸을 확인하세요.
mistake-direction-missing = { $detail }으로 걷지 않습니다. 방향 배열을 확인하세요.
mistake-axes-swapped = W와 H를 바꿔 쓰고 있습니다. 입력에는 열의 수가 먼저, 행의 수가 나중에 옵니다.
true-table = 뛴 횟수마다, 각 칸까지의 최소 이동 횟수
likely-slow = 큐에서 꺼낼 때 방문 표시를 하거나 확인하는 층과 표시하는 층이 달라서, 같은 상태가 거듭 큐에 들어가 메모리를 채웁니다. 깊이 우선으로 탐색해도 느립니다
likely-crash = 방문 배열이 K + 1층이 아니라 K층이거나, W와 H가 바뀌었습니다

## Replay

account =
    칸과 뛴 횟수를 묶어 하나의 상태로 보고 너비 우선 탐색을 합니다. 지도가 K + 1장 있어서,
    걸으면 같은 장에 머물고 뛰면 다음 장으로 넘어간다고 생각하면 됩니다.
code =
    start | (왼쪽 위 칸, 0번 뜀)을 거리 0으로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 상태를 꺼냄
    arrive |   도착 칸이면: 거리를 출력하고 끝냄
    - |   걷기마다, 기회가 남았으면 뛰기마다:
    blocked |     장애물에 서게 되면: 건너뜀
    walk |     걸어서 처음 오면: (그 칸, 뛴 횟수 그대로)를 넣음
    change |     뛰어서 처음 오면: (그 칸, 뛴 횟수 + 1)을 넣음
    fail | -1 출력
plane = { $plane }번 뛰었을 때
state = { $cell } { $plane }번 뜀
step-change = { $plane }번째로 뛰어 { $cell } 칸에 내려서고, 다음 지도로 넘어갑니다. 거리는 { $length }입니다.
step-blocked = { $cell } 칸은 장애물이라 설 수 없습니다.

## Colours

legend-wall = 장애물
