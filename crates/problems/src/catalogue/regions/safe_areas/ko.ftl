safe-areas-title = 비가 온 뒤 남는 영역의 최대 개수
safe-areas-teaches = 수위마다 영역 세기
safe-areas-rules =
    정사각형 땅의 칸마다 높이가 있습니다. 수위가 h이면 높이가 h 이하인 칸은 모두 잠깁니다.
    잠기지 않은 칸 가운데 상하좌우로 맞닿은 칸은 한 영역입니다. 영역이 가장 많을 때 몇
    개인지 구하세요. 아무 칸도 잠기지 않는 수위 0도 가능합니다.
safe-areas-input =
    첫 줄에 한 변의 길이 N이 옵니다. { $N-min } 이상 { $N-max } 이하입니다. 이어서 N줄에 높이가 N개씩
    옵니다. 높이는 { $heights-min } 이상 { $heights-max } 이하입니다.
safe-areas-output = 잠기지 않은 영역 수의 최댓값을 출력합니다. 평지에서도 답은 1 이상입니다.

areas = 수위가 { $level }일 때 ~ 칸이 잠기고 영역 { $count }개가 남습니다. 이보다 많이 남는 수위는 없습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없고, 높이는 1 이상이면 됩니다.
fact-json = `answer`는 영역의 수입니다. witness에는 그만큼 남는 가장 낮은 수위 `level`과, 그때 영역별 칸 목록 `regions`가 들어 있습니다.
fact-replay = 12×12 이하의 땅.
fact-method = 높은 칸부터 차례로 물 밖에 내놓으며 유니온 파인드로 개수를 세므로, 모든 수위를 한 번에 처리합니다.

## Testing

kind-flat = 높이가 최소, 최대, 그 중간인 평지
kind-rough = 전체 범위에서 무작위로 고른 높이
kind-terraces = 높이가 다른 띠가 있어 개수가 여러 번 오르내리는 땅
kind-peaks = 낮은 비탈에 봉우리가 셋 있어 높은 수위 하나에서만 갈라지는 땅
kind-far-peaks = 봉우리가 가장자리에만 있는 최대 크기의 땅
kind-all-heights = 모든 높이가 나오는 최대 크기의 땅

mistake-no-dry-level = 아무 칸도 잠기지 않는 경우를 보지 않아서 평지에서 0을 출력합니다. 수위를 0부터 보거나 최댓값을 1에서 시작하세요.
mistake-levels-up-to-side = 수위를 N 정도까지만 봅니다. N은 한 변의 길이이고, 높이는 100까지 있습니다.
mistake-top-level-missed = 수위 반복문이 한 번 일찍 끝납니다. 가장 높은 칸만 남는 수위까지 봐야 합니다.
mistake-max-of-rows = 가장 높은 칸에 못 미친 수위에서 끝납니다. `max(max(rows))`는 사전순으로 가장 큰 행 하나에서만 최댓값을 찾습니다. `max(map(max, rows))`를 쓰세요.
mistake-marks-kept = 처음 본 수위만 답에 반영됩니다. 수위마다 방문 배열을 초기화하세요.
mistake-stops-at-first-fall = 개수가 처음 줄어들 때 멈춥니다. 수위가 더 오르면 다시 늘 수 있으니 끝까지 보세요.
mistake-largest-area = 가장 큰 영역의 넓이를 출력합니다. 구할 것은 영역 개수의 최댓값입니다.
likely-slow = 방문 배열을 수위마다가 아니라 영역마다 새로 만들거나, 큐에서 꺼낼 때에야 방문 표시를 합니다
likely-crash = 평지에서 수위를 하나도 보지 않아 빈 리스트의 최댓값을 구하거나, 범위를 확인하기 전에 칸을 읽습니다
likely-crash-large = 잠기지 않은 10,000칸에서 재귀가 한도보다 깊어집니다(파이썬의 기본 한도는 1,000입니다)

## Replay

account =
    수위 0과 땅에 나오는 높이마다 방문 배열을 초기화하고 영역을 셉니다. 차례로 훑다가 잠기지 않았고 아직
    방문하지 않은 칸을 만나면 BFS를 시작합니다. 가장 큰 개수가 답입니다.
code =
    rain | 수위 0과 각 높이마다: 방문 배열 초기화
    - |   모든 칸을 행 순서로:
    found |     잠기지 않은 새 칸이면: 개수 + 1, 표시하고 큐에 넣음
    whole |       큐가 빌 때까지:
    take |         맨 앞의 칸을 꺼냄
    join |         잠기지 않은 새 이웃을 표시하고 큐에 넣음
    counted best |   최댓값 = max(최댓값, 개수)
    - | 최댓값 출력
level-title = 수위 { $level }: 잠기지 않은 칸의 높이 (~는 잠긴 칸)
counts = 수위별 영역의 수 (지금까지 최대 { $best }개)
step-rain = 수위가 { $level }이면 그보다 높은 칸만 남습니다. 방문 표시를 지우고 영역을 셉니다.
step-best = 수위 { $level }에서는 영역이 { $count }개로, 지금까지 가장 많습니다.
step-counted = 수위 { $level }에서는 영역이 { $count }개이므로 최댓값은 그대로 { $best }입니다.

## Colours

legend-faint = 물에 잠긴 칸
legend-shades = 안전 영역 (색은 되풀이됨)
