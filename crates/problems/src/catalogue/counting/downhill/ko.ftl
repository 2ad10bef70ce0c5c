downhill-title = 내려가기만 하는 경로의 수
downhill-teaches = 결과를 기억하는 재귀(메모이제이션)
downhill-rules =
    지도의 칸마다 높이가 적혀 있습니다. 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로
    한 칸씩 움직이되, 항상 지금보다 낮은 칸으로만 가야 합니다.
    그런 경로의 수를 구하세요.
downhill-input =
    첫 줄에 행의 수 M과 열의 수 N이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 이어서 M줄에
    걸쳐 { $map-min } 이상 { $map-max } 이하의 높이가 N개씩 옵니다. 답은 1,000,000,000 이하입니다.
downhill-output = 경로의 수를 출력합니다. 1×1 지도의 답은 1입니다.

from-the-start = 출발 칸에서 각 칸까지의 경로의 수
ways = 각 칸의 수는 그보다 높은 이웃 칸들의 수를 더한 것입니다. 도착 칸은 { $count }가지입니다.

## In Gridwright

fact-beyond = 크기에 제한이 없고, 높이는 0 이상 30,000 이하, 답은 2^128 - 2까지 됩니다. 답이 그보다 크면 풀지 않고 알립니다.
fact-json = `answer`는 경로의 수를 적은 문자열입니다. witness의 `ways`는 출발 칸에서 각 칸까지의 경로의 수를 적은 표 하나가 든 목록입니다. 한도를 넘는 수는 null입니다.
fact-replay = 16×16 이하의 지도.
fact-method = 출발 칸에서 갈 수 있는 칸만 위상 정렬한 순서대로 경로의 수를 넘겨줍니다.

## Testing

promised-count = 채점 입력에서는 경로의 수가 1,000,000,000 이하여야 하는데, 이 지도는 그보다 많습니다
kind-tiny = 1×1부터 3×3까지의 지도
kind-slope = 오른쪽이나 아래로 가면 항상 낮아지는 지도
kind-noise = 평평하거나 높이가 무작위인 작은 지도
kind-random = 높이가 같은 칸도 섞인 10×10 이하의 구불구불한 비탈
kind-all-heights = 높이가 1부터 10,000까지 퍼져 있는 구불구불한 비탈
kind-thin = 한 변은 최대이고 다른 변은 1이나 2인 지도
kind-edges = 한 변이 최대이고, 하나뿐인 경로가 네 구석을 모두 지나는 지도
kind-labyrinth = 구불구불한 골짜기가 갈라졌다 다시 만나는 90×90 이하의 지도
kind-most-paths = 경로의 수가 상한인 1,000,000,000에 이르는 지도
kind-long-descent = 10,000칸짜리 경로 하나가 있는 지도
kind-largest = 최대 크기: 높이가 무작위인 지도, 막다른 길이 셀 수 없이 많은 비탈
kind-all-edges = 최대 크기이고, 하나뿐인 경로가 네 구석을 모두 지나는 지도

mistake-right-and-down-only = 표를 위에서부터 차례로 채울 때처럼 오른쪽과 아래쪽으로 가는 경로만 셉니다. 왼쪽과 위쪽으로도 갈 수 있으니, 메모이제이션을 하는 재귀를 쓰거나 높은 칸부터 차례로 처리하세요.
mistake-direction-missing = { $detail }으로 움직이지 않습니다. 방향 배열을 확인하세요.
mistake-joining-paths-dropped = 이미 방문한 칸을 만나면 그 경로를 버립니다. 그 칸에서 출발하는 경로의 수만큼 이어질 수 있으니, 그 수를 저장해 두었다가 더하세요.
mistake-axes-swapped = 행과 열을 바꿔 쓰고 있습니다. 먼저 오는 M이 행의 수입니다.
mistake-lone-cell = 출발 칸이 곧 도착 칸인 1×1 지도에서 0을 출력합니다. 이때 경로는 하나입니다.
mistake-level-steps = 높이가 같은 칸으로도 움직입니다. 지금보다 낮은 칸으로만 갈 수 있습니다.
mistake-unfinished-counts = 어떤 칸으로 오는 경로가 다 모이기 전에 그 칸을 큐에서 꺼내 값을 넘겨줍니다. 힙을 써서 가장 높은 칸부터 꺼내세요.
true-table-to-goal = 각 칸에서 도착 칸까지 가는 경로의 수
likely-slow = 메모이제이션을 하지 않거나, 0이 "경로 없음"과 "아직 모름"을 함께 뜻해서 막다른 길을 거듭 탐색합니다. 메모를 -1로 초기화하세요
likely-crash = M과 N이 바뀌었거나(행의 수가 먼저 옵니다), 범위를 확인하기 전에 칸을 읽습니다
likely-crash-large = 경로가 10,000칸까지 이어져서 재귀가 너무 깊어지거나, 배열이 500×500보다 작습니다

## Replay

account =
    어떤 칸에서 출발하는 경로의 수는 더 낮은 이웃 칸들의 경로의 수를 더한 것입니다. 이를 재귀로 구하면서
    결과가 0이어도 적어 둡니다. 그러면 경로가 아무리 많이 지나가도 같은 칸을 두 번 탐색하지 않습니다.
code =
    - | 경로(칸):
    arrive |   도착 칸이면: 1을 반환
    recall |   메모[칸]을 알고 있으면: 그 값을 반환
    call |   메모[칸] = 0
    - |   더 낮은 이웃 칸마다:
    - |     메모[칸] += 경로(이웃 칸)
    return |   메모[칸]을 반환
    finish | 경로(왼쪽 위 칸)을 출력
board = 높이
layer = 메모: 도착 칸까지의 경로 수
step-call = { $cell } 칸은 아직 값이 없습니다. 0에서 시작해 더 낮은 이웃 칸에 차례로 물어봅니다.
step-arrive = { $cell } 칸은 도착 칸이므로 경로 하나입니다. { $from } 칸은 이제 { $from-count }가지입니다.
step-recall = { $cell } 칸은 { $count }가지임을 이미 알고 있으므로 다시 탐색하지 않습니다. { $from } 칸은 이제 { $from-count }가지입니다.
step-return = { $cell } 칸은 더 물어볼 낮은 이웃이 없으므로 { $count }가지로 확정됩니다. { $from } 칸은 이제 { $from-count }가지입니다.
step-finish = 출발 칸의 경로는 { $amount }가지이고, 이것이 답입니다.

## Colours

legend-trail = 진행 중인 호출
key-trail = 경로의 수
