iceberg-title = 빙산이 갈라지는 해
iceberg-teaches = 복사본으로 동시에 갱신하고 덩어리 세기
iceberg-rules =
    빙산의 높이가 칸마다 주어지며 0은 물입니다. 해마다 얼음 칸은 상하좌우 중 그해가
    시작될 때 물이던 칸의 수만큼 낮아지고, 0보다 낮아지지는 않습니다. 얼음에 둘러싸인
    물도 얼음을 녹입니다. 변을 맞댄 얼음 칸은 한 덩어리입니다. 빙산이 처음으로
    갈라지는 때를 구하세요.
iceberg-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 이어서 N줄에
    { $heights-min } 이상 { $heights-max } 이하의 높이가 M개씩 옵니다. 가장자리는 모두 0입니다. 얼음은 한 덩어리이고
    1칸 이상 10,000칸 이하입니다.
iceberg-output = 몇 년 뒤에 처음으로 두 덩어리 이상이 되는지 출력합니다. 그 전에 모두 녹으면 0을 출력합니다.

splits = 얼음 칸마다 몇 년째에 녹는지 적었습니다. 표시한 칸은 { $year }년 뒤에 남은 얼음으로, 두 덩어리 이상입니다.
never-splits = 얼음 칸마다 몇 년째에 녹는지 적었습니다. 다 녹을 때까지 갈라지지 않습니다.

## In Gridwright

fact-beyond = 판의 크기와 얼음의 양에 제한이 없습니다. 처음부터 갈라져 있는 얼음은 1년 뒤부터 덩어리를 셉니다.
fact-json = `answer`는 햇수입니다. witness의 표 `melted_in`에는 끝까지 녹일 때 각 칸이 녹는 해가 들어 있고, 물은 0입니다.
fact-method = 물에 닿은 칸만 녹여서 칸마다 녹는 해를 구한 뒤, 유니온 파인드로 시간을 거슬러 가며 덩어리를 셉니다.

## Testing

starts-in-pieces = 채점 입력의 얼음은 처음에 한 덩어리인데, 이 입력은 { $count }덩어리입니다
kind-rings = 호수를 둘러싸고 약한 칸이 두 개까지 있는 고리
kind-late-split = 여러 해가 지나서야 갈라지는 빙산
kind-all-edges = 최대 크기 판의 네 변을 따라 도는 고리
kind-serpentine = 10,000칸이 한 줄로 구불구불 이어지고, 첫 칸이나 끝 칸이 떨어져 나가는 얼음
kind-most-pieces = 한꺼번에 3,364덩어리로 갈라지는 격자 모양의 얼음
kind-largest = 수백 년 걸리는 얼음 10,000칸: 통째로 녹는 것과 막판에 갈라지는 것

mistake-melts-in-place = 같은 판에서 한 칸씩 바로 녹여서, 방금 물이 된 칸이 같은 해에 이웃을 녹입니다. 모든 칸의 녹을 양을 먼저 구한 뒤 한꺼번에 빼세요.
mistake-no-zero = 얼음이 모두 녹은 해를 출력합니다. 끝까지 갈라지지 않으면 답은 0입니다.
mistake-negative-heights = 높이가 음수가 되어 그 칸을 물로 세지 않습니다. 0에서 멈추세요.
mistake-one-a-year = 얼음이 해마다 1씩만 낮아집니다. 맞닿은 물 칸의 수만큼 낮아져야 합니다.
mistake-lakes-ignored = 바깥 바다만 얼음을 녹입니다. 얼음에 둘러싸인 물도 얼음을 녹입니다.
mistake-corners-join = 대각선으로 닿은 칸도 한 덩어리로 봅니다. 변을 맞대야 이어진 것입니다.
mistake-year-off-by-one = 햇수가 1만큼 어긋납니다. 한 번 녹인 뒤에 갈라져 있으면 답은 1입니다.
likely-slow = 얼음이 모두 녹은 뒤에도 반복이 끝나지 않거나, 최대 500년 동안 해마다 집합을 복사하거나 연결 리스트를 인덱스로 읽습니다
likely-crash = N과 M이 바뀌었거나, 남은 얼음이 없는데 탐색을 시작합니다
likely-crash-large = 한 덩어리를 도는 재귀가 10,000단계까지 깊어집니다

## Replay

account = 한 해는 두 단계입니다. 그해가 시작될 때의 물을 기준으로 얼음을 한꺼번에 녹인 뒤, 탐색으로 덩어리를 셉니다.
code =
    start | 햇수 = 0
    - | 반복:
    - |   햇수 + 1, 판을 복사함
    melt |   복사본에서 맞닿은 물의 수만큼 각 칸을 낮춤
    whole |   덩어리를 셈
    gone |   하나도 없으면: 0을 출력하고 끝냄
    split |   둘 이상이면: 햇수를 출력하고 끝냄
sea = { $year }년째 (파란색은 물)
copy = 복사본: 그해가 시작될 때의 높이
step-start = 녹기 전의 높이입니다.
step-melt = { $year }년째: 칸마다 맞닿아 있던 물의 수만큼 낮아집니다. 지금 0이 된 칸은 다음 해부터 이웃을 녹입니다.
step-whole = { $year }년이 지났지만 얼음은 아직 한 덩어리입니다.
step-gone = { $year }년 만에 얼음이 모두 녹았습니다. 갈라진 적이 없으므로 답은 0입니다.
step-split = { $year }년이 지나자 얼음이 { $count }덩어리로 갈라졌습니다.

## Colours

legend-trail = 바닷물
legend-shades = 빙산 덩어리
key-trail = 녹는 해
key-chosen = 갈라질 때 남은 얼음
