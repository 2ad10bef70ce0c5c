cleaner-title = 규칙대로 움직이는 청소 로봇
cleaner-teaches = 방향, 회전, 후진 구현
cleaner-rules =
    바닥이 모두 더러운 방에 로봇이 있습니다. 로봇은 지금 있는 칸이 더러우면 청소한 뒤
    상하좌우 네 칸을 살핍니다. 더러운 칸이 하나라도 있으면 왼쪽으로 90도 돌고, 앞 칸이
    더러우면 한 칸 전진합니다. 더러운 칸이 없으면 방향을 유지한 채 한 칸 후진하는데,
    뒤가 벽이면 완전히 멈춥니다. 멈출 때까지 이 과정을 반복합니다.
cleaner-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 둘째 줄에 로봇의
    행 r, 열 c, 방향 d가 옵니다. 행과 열은 0부터 세고, 방향은 0이 위, 1이 오른쪽, 2가
    아래, 3이 왼쪽입니다. 이어서 N줄에 값이 M개씩 옵니다. 0은 바닥, 1은 벽입니다.
    가장자리는 모두 벽이고 로봇은 바닥에서 출발합니다.
cleaner-output = 출발 칸을 포함해 로봇이 청소한 칸의 수를 출력합니다.

cleaned = 로봇이 청소한 순서대로 칸에 번호를 붙였습니다.
start-row = 로봇의 행
start-column = 로봇의 열
start-heading = 로봇의 방향

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 칸의 수입니다. witness에는 청소한 칸이 순서대로 `cells`에 들어 있습니다.
fact-method = 1차원 배열 위에서 로봇을 따라가며, 한 번 움직일 때마다 주위를 한 번만 살핍니다.

## Testing

kind-no-walls = 3×3부터 5×5까지의 빈 방
kind-long-runs = 로봇이 멈추기까지 오래 돌아다니는 방
kind-busy-runs = 로봇이 후진을 거듭하는 방
kind-long-way-back = 최대 길이의 복도를 따라 후진하는 방
kind-many-moves = 후진을 많이 하는 최대 크기의 방
kind-no-dirt-left = 구석구석 모두 청소하게 되는 최대 크기의 빈 방
kind-largest = 벽이 드문드문 있는 최대 크기의 방

mistake-looks-ahead-first = 앞 칸이 더러우면 돌지 않고 바로 전진합니다. 먼저 왼쪽으로 돌아야 하므로 정면은 맨 마지막에 확인하게 됩니다.
mistake-turns-right = 로봇이 오른쪽으로 돕니다. 방향 번호가 시계 방향이므로 왼쪽 회전은 `(d + 3) % 4`입니다.
mistake-headings-swapped = 방향 1을 왼쪽, 3을 오른쪽으로 읽습니다. 입력에서는 1이 오른쪽, 3이 왼쪽입니다.
mistake-clean-floor-as-wall = 청소한 칸을 벽처럼 취급해서 후진을 하지 못합니다. 청소한 칸은 2처럼 벽과 다른 값으로 표시하세요.
mistake-goes-on-after-the-stop = 갈 수 있는 바닥을 모두 셉니다. 뒤가 벽이면 로봇은 완전히 멈추므로, 재귀 호출에서 돌아온 뒤에 탐색을 이어 가면 안 됩니다.
mistake-start-not-counted = 답이 1만큼 작습니다. 출발 칸도 청소한 칸으로 세야 합니다.
likely-slow = 청소한 칸을 표시하지 않거나 후진할 때 방향을 바꿔서 로봇이 멈추지 않습니다
likely-crash = N과 M이 바뀌었거나, 왼쪽으로 돌 때 방향 번호가 음수가 됩니다
likely-crash-large = 한 번 움직일 때마다 재귀 호출을 하는데, 큰 방에서는 수천 번 움직입니다

## Replay

account = 탐색할 것은 없습니다. 로봇의 위치와 방향을 기억하면서 멈출 때까지 규칙을 그대로 따라 합니다.
code =
    start | 로봇을 출발 칸에 놓음
    - | 반복:
    clean |   지금 칸이 더러우면: 청소함
    - |   주위에 더러운 칸이 없으면:
    stop |     뒤가 벽이면: 칸 수를 출력하고 끝냄
    back |     방향을 유지한 채 후진
    - |   있으면:
    turn |     왼쪽으로 돎
    advance |     앞 칸이 더러우면: 전진
room = 청소한 칸: { $count }개
step-start = 로봇이 { $cell }에서 { $heading } 방향을 보고 출발합니다. 그림에서는 행과 열을 1부터 셉니다.
step-clean = { $cell } 칸이 더러우므로 청소합니다. 지금까지 { $count }칸입니다.
step-turn = 주위에 더러운 칸이 있으므로 왼쪽으로 돌아 { $heading } 방향을 봅니다. 앞 칸은 청소할 칸이 아니어서 제자리에 있습니다.
step-advance = 왼쪽으로 돌아 { $heading } 방향을 봅니다. 앞 칸이 더러우므로 { $cell } 칸으로 전진합니다.
step-back = 주위에 더러운 칸이 없습니다. { $heading } 방향을 본 채 { $cell } 칸으로 후진합니다.
step-stop = 주위에 더러운 칸이 없고 뒤는 벽입니다. 로봇이 멈춥니다. 청소한 칸은 { $count }개입니다.

## Colours

legend-trail = 청소한 칸
legend-placed = 로봇
legend-bad = 뒤를 막은 벽
