bridge-title = 두 섬을 잇는 가장 짧은 다리
bridge-teaches = 영역에 번호를 붙인 뒤 한꺼번에 넓히기
bridge-rules =
    정사각형 지도의 각 칸은 땅이거나 물입니다. 상하좌우로 맞닿은 땅은 같은 섬이고,
    대각선으로만 닿은 땅은 이어지지 않습니다. 다리는 한 섬에서 다른 섬까지 상하좌우로
    이어지는 물 칸들이며 꺾여도 됩니다. 가장 짧은 다리의 길이를 구하세요.
bridge-input =
    첫 줄에 한 변의 길이 N이 옵니다. { $N-min } 이상 { $N-max } 이하입니다. 이어서 N줄에 값이 N개씩
    옵니다. 1은 땅, 0은 물이며 섬은 두 개 이상 있습니다.
bridge-output = 가장 짧은 다리를 이루는 물 칸의 수를 출력합니다.

bridged = 땅에는 섬의 번호를 적었습니다. +로 표시한 칸이 가장 짧은 다리입니다.
too-few-islands = 지도에 섬이 두 개보다 적습니다

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 다리의 길이입니다. witness에는 다리의 칸 `cells`와 양 끝에 닿는 땅 `ends`가 들어 있습니다.
fact-replay = 14×14 이하의 지도.
fact-method = 유니온 파인드로 섬에 번호를 붙인 뒤, 큐 없이 지도를 두 번 훑어 칸마다 가장 가까운 땅을 구합니다.

## Testing

promised-islands = 채점 입력에는 섬이 두 개 이상 있어야 하는데, 그보다 적습니다
kind-tiny = 4×4 이하의 지도
kind-lone-cells = 한 칸짜리 섬이 몇 개 있는 지도
kind-close-call = 길이가 한 칸 차이 나는 다리가 둘 있는 지도
kind-lake = 섬 안의 호수에 또 섬이 있는 지도
kind-random = 무작위 모양의 섬들이 멀찍이 떨어져 있는 지도
kind-all-edges = 가장자리와 구석에만 땅이 있는 최대 크기 지도
kind-long-close-call = 길이가 40칸쯤이고 한 칸 차이 나는 다리가 둘 있는 지도
kind-many-islands = 섬이 수백, 수천 개인 최대 크기 지도
kind-long-coasts = 아주 큰 섬이 몇 개 있는 최대 크기 지도

mistake-steps-counted = 다리가 1만큼 깁니다. 땅에서 땅까지의 걸음 수가 아니라 물 칸의 수를 세세요.
mistake-odd-and-even = 길이가 홀수인 다리와 짝수인 다리를 구별하지 못합니다. 두 섬이 만나는 곳에서 양쪽 거리를 더하세요. 두 거리는 1만큼 다를 수 있습니다.
mistake-same-island = 출발한 섬으로 되돌아오는 다리도 답으로 봅니다. 먼저 섬에 번호를 붙이고 양 끝의 번호를 비교하세요.
mistake-corners-join = 대각선으로만 닿은 땅을 같은 섬으로 봅니다. 둘은 다른 섬이고, 한 칸짜리 다리로 이어집니다.
mistake-straight-only = 곧은 다리만 봅니다. 다리는 꺾여도 됩니다.
mistake-first-island-only = 첫 번째 섬에서만 다리를 놓습니다. 가장 짧은 다리는 다른 두 섬 사이에 있을 수도 있습니다.
mistake-marks-kept = 섬마다 차례로 탐색하면서 물의 방문 표시를 그대로 두어, 뒤의 섬은 물을 건너지 못합니다. 섬마다 초기화하세요.
mistake-first-meeting = 두 섬이 처음 만나는 순간에 멈춥니다. 같은 단계에서 나중에 만나는 다리가 1만큼 더 짧을 수 있으니 전체의 최솟값을 구하세요.
mistake-direction-missing = { $detail }으로는 탐색하지 않습니다. 방향 배열을 확인하세요.
true-table = 행 순서로 훑으며 찾은 차례대로 각 칸의 섬에 붙인 번호
likely-slow = 해안의 칸마다 방문 배열을 새로 만들어 탐색하거나, 모든 땅 칸의 쌍을 비교합니다. 섬 하나 전체나 모든 섬에서 한꺼번에 탐색을 시작하세요
likely-crash = 범위를 확인하기 전에 칸을 읽거나, 빈 리스트의 최솟값을 구합니다
likely-crash-large = 큰 섬에 번호를 붙일 때 재귀가 한도보다 깊어지거나, 배열이 섬 5,000개보다 작습니다

## Replay

account =
    먼저 지도를 훑으며 섬에 번호를 붙입니다. 그다음 모든 땅에서 동시에 BFS를 해서, 물 칸마다 먼저 닿은 섬의
    것으로 표시합니다. 서로 다른 섬의 칸이 맞닿는 곳에서 두 거리를 더하면 다리의 길이가 됩니다.
code =
    found whole | 방문하지 않은 땅마다: 새 섬을 시작
    take join |   이어진 모든 땅에 그 번호를 붙임
    shores | 모든 땅을 거리 0으로 큐에 넣음
    leave | 큐가 빌 때까지: 맨 앞의 칸을 꺼냄
    - |   이웃 칸마다:
    grow |     주인이 없으면: 거리 + 1로 차지하고 큐에 넣음
    meet best |     다른 섬의 칸이면: 답 = min(답, 두 거리의 합)
    - | 답 출력
islands-title = 각 칸의 섬 번호 (회색 칸은 아직 방문하지 않은 땅)
growth-title = 가장 가까운 섬까지의 거리 (색은 그 섬의 색)
step-shores = 모든 섬에 번호를 붙였습니다. 이제 섬들이 같은 속도로 넓어지도록 모든 땅을 거리 0으로 큐에 넣습니다.
step-leave = { $cell } 칸을 꺼냅니다. { $number }번 섬에서의 거리는 { $distance }입니다.
step-grow = { $cell } 칸은 아직 주인이 없습니다. { $number }번 섬이 차지하고, 거리는 { $distance }입니다.
step-best = { $cell } 칸은 { $number }번 섬의 것입니다. 양쪽을 이은 다리의 길이는 { $own } + { $other } = { $length }이고, 지금까지 가장 짧습니다.
step-meet = { $cell } 칸은 { $number }번 섬의 것입니다. 이 다리의 길이는 { $own } + { $other } = { $length }이므로 답은 그대로 { $best }입니다.

## Colours

legend-wall = 아직 번호가 없는 육지
legend-placed = 방금 닿은 칸
legend-chosen = 지금까지 가장 짧은 다리
legend-shades = 섬 (색은 되풀이됨)
key-chosen = 다리
