fewest-walls-title = 벽을 가장 적게 부수는 길
fewest-walls-teaches = 덱을 쓰는 0-1 BFS
fewest-walls-rules =
    지도의 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 움직입니다.
    어떤 벽이든 부수고 그 칸을 지나갈 수 있습니다.
    벽을 가장 적게 부수는 경로를 찾으세요. 경로의 길이는 상관없습니다.
fewest-walls-input =
    첫 줄에 열의 수 M과 행의 수 N이 이 순서로 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다.
    이어서 N줄에 걸쳐 숫자가 M개씩 공백 없이 옵니다. 0은 빈칸, 1은 벽입니다.
    왼쪽 위 칸과 오른쪽 아래 칸은 항상 빈칸입니다.
fewest-walls-output = 부숴야 하는 벽의 최소 개수를 출력합니다.

route =
    가장 좋은 경로에 차례로 번호를 붙였습니다. { $walls ->
        [0] 벽은 부수지 않습니다.
       *[other] 표시한 벽 { $walls }개를 부숩니다.
    }
promised-corners = 왼쪽 위 칸과 오른쪽 아래 칸은 빈칸이어야 합니다

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 부순 벽의 수입니다. witness에는 경로가 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 지도.
fact-method = 힙 대신 부순 벽의 수마다 버킷을 하나씩 두는 다이얼(Dial) 알고리즘입니다.

## Testing

kind-no-walls = 1×1부터 3×3까지 벽이 없는 지도
kind-all-walls = 출발 칸과 도착 칸만 비어 있는 지도
kind-random = 16×16 이하의 무작위 지도
kind-thin = 한 변은 최대이고 다른 변은 1이나 3인 지도
kind-largest = 최대 크기: 벽이 없는 지도, 벽으로 가득 찬 지도, 무작위 지도
kind-long-snake = 벽을 부수지 않아도 되는 외길이 최대 크기로 이어지는 지도

mistake-right-and-down-only = 오른쪽과 아래쪽으로만 가는 최단 경로 중에서만 벽을 셉니다. 왼쪽이나 위쪽으로 돌아가는 더 긴 경로가 벽을 덜 부술 수 있습니다.
mistake-first-arrival-final = 모든 칸을 큐의 같은 쪽에 넣고, 처음 도착했을 때의 개수를 그대로 확정합니다. 더 긴 경로가 벽을 덜 부술 수 있으니 빈칸은 덱의 앞에, 벽은 뒤에 넣으세요.
mistake-ends-swapped = 벽을 덱의 앞에, 빈칸을 뒤에 넣고 있습니다. 벽을 적게 부순 칸이 먼저 나오도록 반대로 넣으세요.
mistake-lone-cell = 출발 칸이 곧 도착 칸인 1×1 지도에서 틀립니다. 이때 답은 0입니다.
true-table = 각 칸까지 가면서 부수는 벽의 최소 개수
likely-slow = 개수가 같을 때도 큐에 다시 넣어서 빈칸끼리 끝없이 서로를 넣거나, 깊이 우선으로 탐색합니다
likely-crash = M과 N이 바뀌었거나(열의 수가 먼저 옵니다), 붙어 있는 숫자를 공백으로 나누어 읽습니다

## Replay

account =
    벽으로 들어가는 비용은 1, 빈칸으로 들어가는 비용은 0입니다. 빈칸은 덱의 앞에, 벽은 뒤에 넣으면
    부순 벽이 적은 칸부터 나오므로, 도착 칸을 처음 꺼냈을 때의 개수가 최소입니다.
code =
    start | 왼쪽 위 칸을 개수 0으로 덱에 넣음
    - | 덱이 빌 때까지:
    take |   맨 앞의 칸을 꺼냄
    arrive |   도착 칸이면: 개수를 출력하고 끝냄
    - |   이웃 칸마다:
    reject |     개수가 줄지 않으면: 건너뜀
    free |     빈칸이면: 개수 그대로 앞에 넣음
    pay |     벽이면: 개수 + 1로 뒤에 넣음
layer = 지금까지 찾은 벽의 최소 개수
waiting = 덱 ({ $length }개 대기, 맨 앞부터 꺼냄)
arrival = { $cell }: { $cost }개
step-start = 벽을 하나도 부수지 않은 채 { $cell }에서 출발합니다.
step-take = 맨 앞의 { $cell } 칸을 꺼냅니다. 부순 벽은 { $cost }개이고, 덱에 이보다 적은 칸은 없습니다.
step-reject = 이 길로 가면 { $cell } 칸은 { $cost }개가 되는데, 이미 { $known }개로 갈 수 있습니다.
step-free = { $cell } 칸은 비어 있으므로 그대로 { $cost }개입니다. 개수가 더 많은 칸보다 먼저 나오도록 앞에 넣습니다.
step-pay = { $cell } 칸은 벽이므로 { $cost }개로 늘어납니다. 개수가 더 적은 칸보다 나중에 나오도록 뒤에 넣습니다.
step-arrive = 도착 칸을 꺼냈고 부순 벽은 { $cost }개입니다. 개수가 적은 칸부터 꺼내므로 이보다 적게 부술 수는 없습니다.

## Colours

legend-broken = 부순 벽
key-chosen = 경로가 지나는 벽
