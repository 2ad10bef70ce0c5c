queens-title = 퀸 N개를 놓는 방법의 수
queens-teaches = 행마다 하나씩 고르기
queens-rules =
    퀸은 같은 행과 열, 그리고 두 대각선을 공격합니다.
    N×N 판에 퀸 N개를 서로 공격하지 않게 놓는 방법이 몇 가지인지 구하세요.
    돌리거나 뒤집어서 같아지는 배치도 따로 셉니다.
queens-input = 첫 줄에 { $N-min } 이상 { $N-max } 이하의 N이 옵니다.
queens-output = 방법의 수를 출력합니다.

queen-count = 퀸의 수
no-way = 어떻게 놓아도 서로 공격하는 퀸이 생깁니다.
one-way = { $count }가지 방법 중 하나입니다.

## In Gridwright

fact-beyond = N은 32까지 됩니다. 놓는 방법이 없으면 답은 0입니다.
fact-json = `answer`는 방법의 수를 적은 문자열입니다. witness에는 한 가지 배치가 `pieces`로 들어 있습니다.
fact-replay = N이 16 이하일 때.
fact-method = 서로 대칭인 여덟 배치 중 하나만 탐색하고, 벡터의 레인마다 판을 하나씩 처리합니다.

## Testing

kind-every-size = 1부터 11까지의 모든 N
kind-largest = 12부터 14까지의 모든 N

mistake-one-diagonal = 대각선을 한 방향만 확인합니다. 행 + 열과 행 - 열 둘 다 비어 있어야 합니다.
mistake-column-unchecked = 같은 열에 퀸이 둘 놓이는 것을 막지 않습니다.
mistake-no-undo = 퀸의 표시를 모두 되돌리지 않습니다. 재귀 호출이 끝나면 열과 두 대각선의 표시를 지워야 합니다.
mistake-mirror-halving = 첫 행의 절반만 탐색해 두 배를 하는데, N이 홀수이면 틀립니다. 가운데 열은 뒤집어도 그대로이므로 한 번만 세야 합니다.
mistake-small-boards = 아주 작은 판에서 틀립니다. N = 1이면 한 가지이고, N = 2와 N = 3에는 방법이 없습니다.
mistake-last-row-skipped = 마지막 행에 퀸을 놓기 전에 방법을 셉니다. 종료 조건은 N - 1이 아니라 N입니다.
likely-slow = 퀸을 놓을 때마다 판 전체나 앞의 퀸을 모두 훑습니다. 열과 두 대각선에 배열을 하나씩 두세요
likely-crash = 대각선 배열이 2N - 1칸보다 작거나, 행 - 열에 N - 1을 더하지 않고 인덱스로 씁니다

## Replay

account =
    백트래킹으로 한 행에 퀸을 하나씩 놓습니다. 한 대각선에서는 행 + 열이, 다른 대각선에서는 행 − 열이
    일정하므로, 배열 세 개만 보면 어떤 칸이 안전한지 바로 알 수 있습니다.
code =
    row | place(행):
    found |   N개의 행을 모두 채웠으면: count += 1, 반환
    - |   모든 열에 대해:
    attacked |     열이나 대각선에 표시가 있으면: 건너뜀
    place |     열과 두 대각선에 표시
    - |     place(행 + 1)
    undo no-undo |     세 표시를 지움
ways-so-far = 지금까지 찾은 방법: { $count }
columns = 열
sums = ↗ 대각선 (행 + 열)
differences = ↘ 대각선 (행 − 열)
its-column = 같은 열
its-sum = 행 + 열 = { $sum }인 대각선
its-difference = 행 − 열 = { $difference }인 대각선
step-row = { $row }행에 퀸을 놓을 차례입니다. 왼쪽 열부터 차례로 시도합니다.
step-attacked = { $line }에 표시가 있으므로 { $cell } 칸은 건너뜁니다.
step-place = { $cell } 칸은 안전합니다. 퀸을 놓고 열과 대각선에 표시한 뒤 다음 행으로 갑니다.
step-found = 모든 행에 퀸을 놓았습니다. { $count }번째 방법입니다. 방법을 모두 세야 하므로 탐색을 계속합니다.
step-undo = { $cell }에 퀸을 놓는 경우는 모두 세었습니다. 다음 열을 시도하기 전에 퀸을 치우고 표시를 지웁니다.
step-no-undo = 올바른 탐색은 여기서 { $cell }의 표시를 지웁니다. 표시가 남으면 이미 치운 퀸이 계속 다른 칸을 막습니다.

## Colours

legend-trail = 놓인 퀸
legend-faint = 공격받는다고 표시된 칸
legend-chosen = 완성된 배치
legend-line-undone = 공격하는 줄
