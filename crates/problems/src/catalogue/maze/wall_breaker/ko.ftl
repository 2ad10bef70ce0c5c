wall-breaker-title = 벽을 한 번 부술 수 있는 최단 경로
wall-breaker-teaches = 상태마다 따로 두는 방문 배열
wall-breaker-rules =
    지도의 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 움직입니다.
    가는 도중에 벽을 한 개까지 부수고 그 칸을 지나갈 수 있습니다.
    가장 짧은 경로를 찾으세요.
wall-breaker-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다.
    이어서 N줄에 걸쳐 숫자가 M개씩 공백 없이 옵니다. 0은 빈칸, 1은 벽입니다.
    왼쪽 위 칸과 오른쪽 아래 칸은 항상 빈칸입니다.
wall-breaker-output = 출발 칸과 도착 칸을 포함해 지나는 칸의 최소 개수를 출력합니다. 갈 수 없으면 -1을 출력합니다.

through-wall = 최단 경로에 차례로 번호를 붙였습니다. { $cell }의 벽을 부숩니다.
through-no-wall = 최단 경로에 차례로 번호를 붙였습니다. 벽은 부수지 않습니다.
no-walk = 오른쪽 아래 칸까지 가려면 어느 길로든 벽을 두 개 이상 부숴야 합니다.
walled-corner = 출발 칸이나 도착 칸이 벽입니다. 이 벽도 부수는 벽 한 개로 셉니다

## In Gridwright

fact-beyond = 크기에 제한이 없습니다. 출발 칸이나 도착 칸이 벽이면 그것을 부수는 벽 하나로 셉니다.
fact-json = `answer`는 칸의 수입니다. witness에는 경로가 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 지도.
fact-method = 칸마다 1바이트를 쓰고, 벽을 부수기 전과 후의 두 전선을 함께 넓히는 BFS입니다.

## Testing

promised-corners = 채점 입력에서는 왼쪽 위 칸과 오른쪽 아래 칸이 항상 빈칸입니다
kind-no-walls = 1×1부터 3×3까지 벽이 없는 지도
kind-all-walls = 출발 칸과 도착 칸만 비어 있는 지도
kind-save-the-break = 지름길에서 벽을 부수면 정작 필요할 때 부술 수 없는 지도
kind-detours = 네 방향 중 하나라도 빠지면 답이 달라지는 지도
kind-random = 13×13 이하의 무작위 지도
kind-largest = 최대 크기: 벽이 없는 지도, 도착 칸이 막힌 지도, 무작위 지도

mistake-one-visited-array = 벽을 부쉈는지 구분하지 않고 방문 표시를 합니다. 늦게 왔어도 아직 벽을 부수지 않은 경로가 더 멀리 갈 수 있으니 `visited[행][열][부순 여부]`로 나누세요.
mistake-many-walls = 벽을 두 개 이상 부숩니다. 아직 부수지 않은 상태에서만 벽으로 들어가세요.
mistake-never-breaks = 벽을 전혀 부수지 않습니다. 아직 부수지 않은 상태라면 벽으로도 들어갈 수 있습니다.
mistake-must-break = 벽을 하나 부순 경우만 답으로 인정해서, 벽이 없는 지도에서는 -1을 출력합니다. 최단 경로는 벽을 부수지 않을 수도 있습니다.
mistake-one-distance-table = 벽을 부쉈는지와 상관없이 칸마다 거리를 하나만 저장해서, 나중에 온 경로가 그 값을 덮어씁니다. `distance[행][열][부순 수]`로 나누거나 거리를 큐에 함께 넣으세요.
mistake-minimum-with-unreached = 도착 칸의 두 거리 중 하나가 채워지지 않았는데도 둘 중 작은 값을 답으로 씁니다. 도달하지 못한 상태는 빼고 비교하세요.
true-table = 벽을 부수기 전과 후에 각 칸까지 가는 최단 경로의 칸 수
likely-slow = 벽마다 탐색을 처음부터 다시 하거나, 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 합니다
likely-crash = N과 M이 바뀌었거나, 붙어 있는 숫자를 공백으로 나누어 읽습니다

## Replay

account =
    칸과 벽을 부쉈는지 여부를 묶어 하나의 상태로 보고 너비 우선 탐색을 합니다. 지도가 두 장 있고,
    벽을 부수면 첫째 장에서 둘째 장으로 넘어간다고 생각하면 됩니다.
code =
    start | (왼쪽 위 칸, 0개 부숨)을 거리 1로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 상태를 꺼냄
    arrive |   도착 칸이면: 거리를 출력하고 끝냄
    - |   이웃 칸마다:
    blocked |     벽인데 이미 하나 부쉈으면: 건너뜀
    change |     처음 보는 벽이면: (그 칸, 1개 부숨)을 넣음
    walk |     처음 보는 빈칸이면: (그 칸, 부순 수 그대로)를 넣음
    fail | -1 출력
plane =
    { $plane ->
        [0] 벽을 부수지 않았을 때의 거리
       *[1] 벽을 하나 부쉈을 때의 거리
    }
state = { $cell } { $plane }개 부숨
step-start = { $cell }에서 출발합니다. 이 칸도 경로의 첫 칸으로 셉니다.
step-take = { $cell }, 부순 벽 { $plane }개인 상태를 꺼냅니다. 거리는 { $length }입니다. 큐에 이보다 가까운 상태는 없습니다.
step-walk = { $cell } 칸은 비어 있고, 벽을 { $plane }개 부순 상태로는 처음 옵니다. 거리는 { $length }입니다.
step-change = { $cell } 칸은 벽이지만 아직 부순 적이 없으므로 부수고 둘째 지도로 넘어갑니다. 거리는 { $length }입니다.
step-blocked = { $cell } 칸은 벽인데, 이 경로는 이미 벽을 하나 부쉈습니다.
step-arrive = 도착 칸을 꺼냈고 거리는 { $length }입니다. 가까운 상태부터 꺼내므로 더 짧은 경로는 없습니다.
step-fail = 큐가 비었는데 두 지도 모두 도착 칸에 거리가 없습니다.

## Colours

legend-broken = 부순 벽
key-chosen = 경로가 지나는 벽
