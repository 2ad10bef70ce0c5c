cheese-title = 바깥부터 녹는 치즈
cheese-teaches = 바깥에서 시작하는 탐색과 동시 갱신
cheese-rules =
    가장자리가 비어 있는 판 위에 치즈가 있습니다. 가장자리와, 거기서 상하좌우로 이어진
    빈칸에는 공기가 있습니다. 치즈로 막힌 구멍에는 공기가 없습니다. 한 시간마다 공기와
    변을 맞댄 치즈가 한꺼번에 녹습니다. 이때 열린 구멍에는 다음 시간부터 공기가 들어갑니다.
cheese-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 이어서 N줄에
    값이 M개씩 옵니다. 1은 치즈, 0은 빈칸입니다. 가장자리는 모두 0이고 치즈는 한 칸
    이상 있습니다.
cheese-output =
    첫 줄에 치즈가 모두 녹는 데 걸리는 시간을, 둘째 줄에 마지막 한 시간이 시작될 때
    남아 있던 치즈 칸의 수를 출력합니다.

melting = 치즈 칸마다 몇 시간째에 녹는지 적었습니다. 마지막에 녹는 칸은 따로 표시했습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다. 치즈가 없는 판도 받으며, 이때 두 수는 모두 0입니다.
fact-json = `answer`는 두 수입니다. witness의 표 `melted_in`에는 칸마다 녹는 시간이 들어 있고, 치즈가 없는 칸은 0입니다.
fact-method = 탐색을 한 번만 합니다. 매시간 방금 녹은 칸에서부터 탐색을 이어 갑니다.

## Testing

kind-solid = 1×1부터 4×4까지 속이 꽉 찬 치즈
kind-rings = 구멍이 차례로 열리는 겹겹의 고리
kind-tunnel = 치즈 속에 구불구불한 굴이 막혀 있는 판
kind-strips = 수천 칸이 첫 한 시간에 모두 녹는 판
kind-largest = 최대 크기: 고리, 굴, 49시간 걸리는 덩어리, 무작위 판

mistake-holes-melt = 막힌 구멍 둘레의 치즈도 녹입니다. 가장자리에서 탐색해 닿는 빈칸만 공기입니다.
mistake-air-runs-on = 방금 녹은 칸을 지나 공기가 계속 퍼져서 치즈가 한 시간 만에 모두 녹습니다. 녹은 칸에서는 다음 시간이 되어야 탐색을 이어 갈 수 있습니다.
mistake-holes-stay-sealed = 구멍이 열려도 공기가 들어가지 않습니다. 매시간 바깥 공기를 다시 찾으세요.
mistake-air-passes-corners = 공기가 대각선으로도 퍼집니다. 여덟 방향이 아니라 네 방향으로만 움직입니다.
mistake-counted-after-melting = 치즈가 첫 한 시간에 모두 녹으면 칸 수를 0으로 출력합니다. 녹인 뒤가 아니라 녹이기 전에 치즈를 세세요.
mistake-empty-hour-counted = 시간을 1만큼 더 셉니다. 치즈가 없음을 확인하는 마지막 반복은 시간에 넣지 않습니다.
mistake-lines-swapped = 두 줄의 순서가 바뀌었습니다. 시간을 먼저 출력하세요.
true-table = 치즈의 각 칸이 녹는 시간
likely-slow = 가장자리에서 한 번만 탐색하면 되는데, 치즈 칸마다 가장자리를 찾는 탐색을 합니다
likely-crash = N과 M이 바뀌었거나 탐색이 판을 벗어납니다. 공기는 판의 맨 끝 칸에서 시작합니다
likely-crash-large = 공기를 따라가는 재귀가 10,000단계까지 깊어지거나, 큐의 크기가 모자랍니다

## Replay

account = 한 시간은 두 단계입니다. 먼저 왼쪽 위 칸에서 탐색해 바깥 공기를 찾고, 그 공기에 닿은 치즈를 한꺼번에 녹입니다.
code =
    start | 시간 = 0
    - | 치즈가 남아 있는 동안:
    air |   모서리에서 빈칸을 따라 탐색해 공기를 찾음
    melt |   공기에 닿은 치즈를 녹이고 개수를 기억함, 시간 + 1
    gone | 시간과 마지막 개수를 출력
plate = 노란색은 치즈, 파란색은 공기, 숫자는 녹은 시간
step-start = 처음에 치즈는 { $left }칸입니다.
step-air = { $hour }시간째: 가장자리에서 빈칸을 따라 공기가 퍼집니다. 공기가 닿지 못한 구멍은 흰색으로 남습니다.
step-melt = { $hour }시간째: 공기에 닿은 치즈 { $count }칸이 한꺼번에 녹습니다. 남은 치즈는 { $left }칸입니다.
step-gone = { $hour }시간 만에 치즈가 모두 녹았습니다. 마지막 시간에 녹은 치즈는 { $count }칸입니다.

## Colours

legend-shades = 치즈
legend-trail = 공기
legend-placed = 방금 녹음
key-trail = 녹는 시각
key-chosen = 마지막에 녹음
