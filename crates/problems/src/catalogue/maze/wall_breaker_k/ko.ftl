wall-breaker-k-title = 벽을 K번까지 부술 수 있는 최단 경로
wall-breaker-k-teaches = 횟수를 담은 상태, 그리고 수백만 개의 상태
wall-breaker-k-rules =
    지도의 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 움직입니다.
    가는 도중에 벽을 K개까지 부수고 그 칸을 지나갈 수 있으며, 부수는 데 드는 비용은
    없습니다. 가장 짧은 경로를 찾으세요.
wall-breaker-k-input =
    첫 줄에 행의 수 N, 열의 수 M, 그리고 K가 옵니다. N과 M은 { $N-min } 이상 { $N-max } 이하,
    K는 { $K-min } 이상 { $K-max } 이하입니다. 이어서 N줄에 걸쳐 숫자가 M개씩 공백 없이 옵니다.
    0은 빈칸, 1은 벽입니다. 왼쪽 위 칸과 오른쪽 아래 칸은 항상 빈칸입니다.
wall-breaker-k-output = 출발 칸과 도착 칸을 포함해 지나는 칸의 최소 개수를 출력합니다. 갈 수 없으면 -1을 출력합니다.

walk = 최단 경로에 차례로 번호를 붙였습니다. 부술 수 있는 벽 { $allowance }개 중 { $broken }개를 부숩니다.
no-walk = 오른쪽 아래 칸까지 가려면 어느 길로든 벽을 { $allowance }개보다 많이 부숴야 합니다.

## In Gridwright

fact-beyond = 한 변이 4000 이하인 지도와 K = 0도 받습니다.
fact-json = `answer`는 칸의 수입니다. witness에는 경로가 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 지도.
fact-method = A*입니다. 오른쪽과 아래로 갈 수 있는 곳을 다 가 본 뒤에야 위나 왼쪽으로 한 걸음 더 돌아갑니다. 같은 칸에는 부술 기회가 더 많이 남았을 때만 다시 들어갑니다.

## Testing

kind-tiny = 1×1부터 3×3까지, 벽이 없는 지도와 벽뿐인 지도
kind-every-k = K마다, 도착 칸을 벽이 정확히 K겹 둘러싼 지도와 한 겹 더 둘러싼 지도
kind-every-direction = 상하좌우 각 방향으로 벽을 부숴야 하는 외길
kind-bends = 벽을 부술 때마다 굽이 하나를 건너뛰지만, 도착 칸 앞에서도 부숴야 하는 외길
kind-random = 13×13 이하의 무작위 지도
kind-largest = 크기와 K가 최대: 벽이 없는 지도, 도착할 수 없는 지도, K번을 모두 써야 하는 지도

mistake-one-visited-array = 벽을 몇 개 부쉈는지 구분하지 않고 방문 표시를 합니다. 늦게 왔어도 기회가 더 남은 경로가 더 멀리 갈 수 있으니 `visited[행][열][부순 수]`로 나누세요.
mistake-one-too-many = 벽을 K + 1개까지 부숩니다. `부순 수 < K`일 때만 벽으로 들어가세요.
mistake-one-too-few = 벽을 K - 1개까지만 부숩니다. K개까지 부술 수 있으므로 방문 배열은 K + 1층이어야 합니다.
mistake-only-once = K와 상관없이 벽을 한 개까지만 부숩니다.
mistake-all-spent = 벽을 정확히 K개 부순 경로만 답으로 인정합니다. 최단 경로는 더 적게 부술 수도 있으니 모든 층의 도착 칸을 확인하세요.
true-table = 부순 벽의 수마다, 각 칸까지 가는 최단 경로의 칸 수
likely-slow = 큐에서 꺼낼 때 방문 표시를 하거나, 꺼내는 데 선형 시간이 드는 큐를 쓰거나, 상태 1100만 개를 집합이나 객체로 저장합니다. 느린 언어에서는 벽을 같거나 더 적게 부수고 이미 왔던 칸을 건너뛰어야 합니다
likely-crash = 방문 배열이 K + 1층이 아니라 K층이거나, N과 M이 바뀌었거나, 붙어 있는 숫자를 공백으로 나누어 읽습니다

## Replay

account =
    칸과 부순 벽의 수를 묶어 하나의 상태로 보고 너비 우선 탐색을 합니다. 지도가 K + 1장 있고,
    벽을 부술 때마다 다음 장으로 넘어간다고 생각하면 됩니다.
code =
    start | (왼쪽 위 칸, 0개 부숨)을 거리 1로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 상태를 꺼냄
    arrive |   도착 칸이면: 거리를 출력하고 끝냄
    - |   이웃 칸마다:
    blocked |     벽인데 이미 K개 부쉈으면: 건너뜀
    change |     처음 보는 벽이면: (그 칸, 부순 수 + 1)을 넣음
    walk |     처음 보는 빈칸이면: (그 칸, 부순 수 그대로)를 넣음
    fail | -1 출력
plane = 벽을 { $plane }개 부쉈을 때
state = { $cell } { $plane }개 부숨
step-change = { $cell } 칸은 벽이지만 기회가 남았으므로 부수고 다음 지도로 넘어갑니다. 부순 벽은 { $plane }개, 거리는 { $length }입니다.
step-blocked = { $cell } 칸은 벽인데, 이 경로는 더 부술 수 없습니다.

## Colours

legend-broken = 부순 벽
key-chosen = 경로가 지나는 벽
