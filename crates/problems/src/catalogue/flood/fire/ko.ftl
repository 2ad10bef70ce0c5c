fire-title = 불이 난 미로에서 탈출하기
fire-teaches = 불을 먼저 퍼뜨린 뒤 그보다 앞서 가는 탐색
fire-rules =
    1분마다 사람은 상하좌우로 한 칸 움직이고, 불은 타고 있는 모든 칸에서 상하좌우로
    번집니다. 둘 다 벽은 지나지 못합니다. 사람은 불보다 먼저 도착하는 칸에만 들어갈 수
    있고, 동시에 도착하면 늦은 것입니다. 가장자리 칸에서는 한 걸음 더 가면 밖으로 나갑니다.
    가장 빨리 탈출하는 시간을 구하세요.
fire-input =
    첫 줄에 행의 수 R과 열의 수 C가 옵니다. 둘 다 { $R-min } 이상 { $R-max } 이하입니다. 이어서 R줄에
    문자가 C개씩 옵니다. `.`은 빈칸, `#`은 벽, `F`는 불, `J`는 사람입니다. `J`는 정확히
    하나이고, `F`는 여러 개일 수도 없을 수도 있습니다.
fire-output = 밖으로 나가는 걸음까지 포함한 최소 시간(분)을 출력합니다. 나갈 수 없으면 `IMPOSSIBLE`을 출력합니다.

fire-minutes = 불이 붙는 시각
runner-minutes = 사람이 도착하는 시각
way-out = 경로의 모든 칸에 불보다 먼저 도착합니다. 1분 더 가면 밖으로 나갑니다.
no-way-out = 가장자리로 가는 길이 모두 벽에 막혀 있거나, 지나가기 전에 불이 붙습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 걸리는 시간이고, `IMPOSSIBLE`이면 null입니다. witness에는 출발 칸에서 가장자리까지의 `cells`가 들어 있습니다.
fact-replay = 14×14 이하의 미로.
fact-method = 8×8칸을 비트로 묶어 두고, 사람이 나가거나 갈 곳이 없어질 때까지 불과 사람이 번갈아 빈칸을 차지합니다.

## Testing

kind-tiny = 4×4 이하의 미로
kind-on-the-border = 빈칸, 벽, 불에 둘러싸인 채 가장자리에서 출발하는 미로
kind-close-race = 불이 사람과 동시에, 또는 1분 늦게 출구에 닿는 미로
kind-winding = 모든 방향으로 꺾이는 외길. 불이 바로 뒤를 쫓기도 합니다
kind-random = 불이 다섯 개 이하인 13×13 이하의 무작위 미로
kind-many-fires = 불 수백 개 가운데 하나만 출구를 막는 미로
kind-thin = 한 변은 최대, 다른 변은 1이나 2인 미로
kind-snake = 수백 분이 걸리는 외길. 불과 1분 차이로 겨루기도 합니다
kind-edges = 한 변이 최대이고, 가장자리를 따라오는 불과 1분 차이로 겨루는 미로
kind-long-snake = 최대 크기 미로를 가득 채운 외길. 불과 1분 차이로 겨루기도 합니다
kind-crowded = 불이 없거나, 천 개 있거나, 모든 칸에 있는 최대 크기의 방
kind-largest = 출구가 없는 최대 크기의 미로
kind-all-edges = 마지막 행과 열을 따라오는 불과 1분 차이로 겨루는 최대 크기의 미로

mistake-tie-allowed = 불과 동시에 도착하는 칸에도 들어갑니다. 반드시 불보다 먼저여야 합니다. 큐를 함께 쓴다면 불을 먼저 넣으세요.
mistake-fire-too-early = 불이 1분 앞서 있습니다. 바로 다음 분에 불이 붙는 칸에는 들어갈 수 있습니다. 두 시각을 같은 수에서 시작하세요.
mistake-unreached-burns = 불이 끝내 닿지 않는 칸을 처음부터 타고 있는 칸처럼 피합니다. 불이 없거나 벽에 갇혀 있을 수도 있으며, 그런 칸은 언제나 안전합니다.
mistake-start-on-border = 가장자리에서 출발할 때 틀립니다. 이때는 1분 만에 나가므로 출발 칸도 확인하세요.
mistake-last-step-missing = 답이 1 작습니다. 가장자리에서 밖으로 나가는 데에도 1분이 걸립니다.
mistake-fire-passes-walls = 불이 벽을 뚫고 번집니다. 벽은 사람뿐 아니라 불도 막습니다.
mistake-wrong-word = 나갈 수 없을 때 -1을 출력합니다. `IMPOSSIBLE`을 출력하세요.
mistake-one-source = 불 하나만 번집니다. 불은 여러 개일 수 있으니 처음에 모든 `F`를 큐에 넣으세요.
mistake-sources-in-turn = 불 하나를 끝까지 퍼뜨린 뒤 방문 표시를 그대로 두고 다음 불을 퍼뜨립니다. 동시에 번지므로 처음에 모든 `F`를 큐에 넣어야 합니다.
mistake-side-closed = { $detail } 가장자리로는 나가지 못합니다. 네 변을 모두 확인하는지, 행은 R과 열은 C와 비교하는지 살펴보세요.
true-table = 사람이 각 칸에 가장 먼저 도착하는 시각
likely-slow = 리스트의 맨 앞을 지우는 방식으로 큐를 쓰거나, 1분마다 미로 전체를 훑거나, 불마다 탐색을 따로 하거나, 큐에서 꺼낼 때에야 방문 표시를 합니다
likely-crash = `F`가 없는데 있다고 가정하거나, R과 C가 바뀌었거나, 범위를 확인하기 전에 칸을 읽습니다
likely-crash-large = 큐가 백만 칸보다 작거나, 행에 문자열의 끝을 담을 자리가 없거나, 칸마다 재귀가 깊어집니다

## Replay

account =
    먼저 모든 불에서 동시에 BFS를 해서 칸마다 불이 붙는 시각을 적습니다. 그다음 사람의 BFS를 하되, 그 시각보다
    먼저 도착하는 칸에만 들어갑니다. 처음 닿는 가장자리 칸이 가장 빠른 출구입니다.
code =
    fires | 모든 불을 0분으로 큐에 넣음
    take-fire | 큐가 빌 때까지: 맨 앞의 칸을 꺼냄
    burn |   새 이웃마다 시각 + 1을 적고 큐에 넣음
    start | 사람을 0분으로 큐에 넣음
    take | 큐가 빌 때까지: 맨 앞의 칸을 꺼냄
    out |   가장자리면: 시각 + 1을 출력하고 끝냄
    - |   벽이 아닌 새 이웃마다:
    too-late |     시각 + 1까지 불이 붙으면: 건너뜀
    run |     시각 + 1을 적고 큐에 넣음
    trapped | IMPOSSIBLE 출력
step-fires = 불은 동시에 번지므로 모두 한꺼번에 큐에 넣습니다. 이 미로의 불은 { $count }개입니다.
step-take-fire = { $minute }분에 불이 붙는 { $cell } 칸을 꺼냅니다.
step-burn = { $cell } 칸에는 { $minute }분에 불이 붙습니다.
step-start = 불이 더 번질 곳이 없으므로 불의 시각을 모두 구했습니다. 이제 사람이 { $cell } 칸에서 출발합니다.
step-take = { $minute }분에 도착하는 { $cell } 칸을 꺼냅니다. 가장자리가 아닙니다.
step-run = { $cell } 칸에 { $minute }분에 도착하고 불은 { $burns }분에야 붙으므로 들어갈 수 있습니다.
step-run-freely = { $cell } 칸에 { $minute }분에 도착합니다. 불이 닿지 않는 칸이므로 들어갈 수 있습니다.
step-too-late = { $cell } 칸에는 { $minute }분에 도착하는데 불이 { $burns }분에 붙습니다. 불보다 먼저가 아니므로 들어갈 수 없습니다.
step-out = 가장자리인 { $cell } 칸에 { $minute }분에 도착했습니다. 한 걸음 더 가면 밖이므로 답은 { $answer }입니다.
step-trapped = 큐가 비었는데 가장자리 칸에 닿지 못했습니다.

## Colours

legend-given = 출발 칸
legend-shades = 불이 번진 칸
legend-placed = 방금 도착한 칸
legend-bad = 처음의 불 또는 늦은 칸
legend-chosen = 탈출로
key-bad = 처음의 불
