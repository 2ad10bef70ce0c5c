race-track-title = 꺾을 때마다 비용이 더 드는 경주로
race-track-teaches = 칸과 방향마다 따로 두는 비용
race-track-rules =
    N×N 판의 왼쪽 위 칸에서 오른쪽 아래 칸까지 길을 놓습니다. 길은 상하좌우로 이웃한
    칸을 이으며 벽은 지날 수 없습니다. 한 칸을 이을 때마다 100이 들고, 길이 꺾이는
    칸마다 500이 더 듭니다. 첫 칸에서는 어느 쪽으로 나가도 꺾은 것이 아닙니다.
    가장 싸게 길을 놓으세요.
race-track-input =
    `solution(board)`의 인자를 N행 N열의 JSON 배열로 적습니다. N은 { $N-min } 이상 { $N-max }
    이하이고, 0은 빈칸, 1은 벽입니다. 왼쪽 위 칸과 오른쪽 아래 칸은 비어 있으며,
    둘을 잇는 길은 항상 있습니다.
race-track-output = 길을 놓는 최소 비용을 출력합니다.

route = 가장 싼 길에 차례로 번호를 붙이고 꺾이는 칸을 표시했습니다: { $steps } × 100 + { $turns } × 500 = { $cost }.
no-way = 벽에 막혀 왼쪽 위 칸에서 오른쪽 아래 칸으로 갈 수 없습니다
promised-corners = 왼쪽 위 칸과 오른쪽 아래 칸은 빈칸이어야 합니다

## In Gridwright

fact-beyond = 크기에 제한이 없고, 대괄호 없이 행만 써도 됩니다(`N` 줄은 있어도 없어도 됩니다). 길이 없는 판은 답이 없다고 알립니다.
fact-json = `answer`는 비용입니다. witness에는 길이 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 판.
fact-method = 칸과 축을 상태로 삼고, 힙 대신 비용마다 버킷을 하나씩 두는 다이얼(Dial) 알고리즘입니다.

## Testing

promised-way = 채점 입력에서는 항상 도착할 수 있어야 하는데, 이 판에는 길이 없습니다
kind-open = 벽이 없는 작은 판
kind-tiny = 3×3과 4×4 무작위 판
kind-two-lanes = 두 길이 한 칸에서 만나고, 더 비싼 길이 코너를 아껴 역전하기도 하고 못 하기도 하는 판
kind-random = 13×13 이하의 무작위 판
kind-snake = 거의 꺾이지 않는 긴 외길이 있는 25×25 판
kind-staircase = 거의 모든 칸에서 꺾이는 긴 외길이 있는 25×25 판
kind-largest = 벽이 없는 것부터 많은 것까지의 25×25 판

mistake-one-cost-per-cell = 칸마다 비용을 하나만 저장합니다. 더 비싸게 도착해도 방향이 맞으면 다음 코너를 아낄 수 있으니 `cost[행][열][방향]`으로 나누세요.
mistake-one-start-heading = 항상 { $detail }을 보고 출발해서, 다른 쪽으로 나가는 첫 이동에 코너 비용이 붙습니다. 두 방향 모두 비용 0으로 시작하세요.
mistake-first-step-turns = 첫 이동에도 코너 비용을 더합니다. 그 전에는 방향이 없으므로 어느 쪽으로 가든 100입니다.
mistake-turn-without-step = 꺾어서 한 칸 가는 비용을 500으로 계산합니다. 코너 비용은 도로 비용에 더해지므로 600입니다.
mistake-fewest-turns = 가장 적게 꺾는 길을 고릅니다. 한 번 더 꺾어서 여섯 칸 이상 줄어든다면 그쪽이 더 쌉니다.
mistake-fewest-steps = 가장 짧은 길 중에서만 가장 싼 것을 고릅니다. 더 길어도 덜 꺾는 길이 더 쌀 수 있습니다.
true-table = 각 칸까지 길을 놓는 최소 비용
likely-slow = 백트래킹으로 모든 길을 시도하거나, 경로마다 방문한 칸을 복사해서 들고 다닙니다
likely-crash = 범위를 확인하기 전에 칸을 읽거나, 출발할 때의 방향 -1을 인덱스로 씁니다

## Replay

account =
    칸과 그 칸에 가로로 들어왔는지 세로로 들어왔는지를 묶어 하나의 상태로 보고 다익스트라를 합니다.
    둘 중 더 비싼 쪽이 다음 코너를 아낄 수도 있으므로 둘 다 저장해야 합니다.
code =
    start | 왼쪽 위 칸을 비용 0으로 힙에 넣음
    - | 힙이 빌 때까지:
    take |   가장 싼 상태를 꺼냄
    outdated |   그사이 더 싸졌으면: 건너뜀
    arrive |   도착 칸이면: 비용을 반환
    - |   앞, 왼쪽, 오른쪽의 빈칸마다:
    - |     비용 + 100, 꺾으면 500 더
    reject |     그 상태의 비용이 줄지 않으면: 건너뜀
    pay |     비용을 적고 힙에 넣음
layer =
    { $layer ->
        [layer-0] 세로 ↕ 방향으로 들어오는 비용
       *[layer-1] 가로 ↔ 방향으로 들어오는 비용
    }
axis =
    { $layer ->
        [layer-0] { $cell } ↕
        [layer-1] { $cell } ↔
       *[layer-all] { $cell }
    }
waiting = 힙 ({ $length }개 대기, 싼 것부터 꺼냄)
arrival = { axis } { $cost }
step-start = { $cell }에서 비용 0으로 출발합니다. 아직 방향이 없으므로 첫 이동은 코너가 아닙니다.
step-take = { axis } 상태를 꺼냅니다. 비용은 { $cost }이고, 힙에 이보다 싼 상태는 없습니다.
step-outdated = { axis } 상태가 비용 { $cost }으로 들어 있었지만, 그사이 { $known }인 길을 찾았으므로 건너뜁니다.
step-reject = 이 길로 가면 { axis } 상태의 비용은 { $cost }인데, 이미 { $known }에 갈 수 있습니다.
step-pay =
    { $price ->
        [100] 꺾지 않고 한 칸 가면 100이 들므로 { axis } 상태의 비용은 { $cost }입니다.
       *[other] 꺾어서 한 칸 가면 600이 들므로 { axis } 상태의 비용은 { $cost }입니다.
    }
step-arrive = 도착 칸을 꺼냈고 비용은 { $cost }입니다. 싼 상태부터 꺼내므로 더 싼 길은 없습니다.

## Colours

key-chosen = 코너
