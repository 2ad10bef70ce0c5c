marbles-title = 판을 기울여 빨간 구슬 빼내기
marbles-teaches = 두 물체를 담은 상태와 이동 시뮬레이션
marbles-rules =
    벽이 있는 판에 빨간 구슬, 파란 구슬, 구멍이 하나씩 있습니다. 판을 상하좌우 한쪽으로 기울이면
    두 구슬이 더 움직일 수 없을 때까지 함께 굴러갑니다. 구슬은 벽이나 멈춰 있는 다른 구슬에 막히고,
    구멍에 닿으면 곧바로 빠집니다. 빨간 구슬만 빠지면 성공입니다. 파란 구슬이 빠지면, 같은 기울이기에서
    빨간 구슬 바로 뒤에 빠졌더라도 실패입니다. 가장 적게 기울여 성공하세요.
marbles-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 이어서 M글자짜리
    N줄이 옵니다. `#`은 벽, `.`은 빈칸, `R`과 `B`는 구슬, 알파벳 `O`는 구멍입니다.
    R, B, O는 하나씩 있고 가장자리는 모두 벽입니다.
marbles-output = 기울이는 최소 횟수를 출력합니다. 10번 이하로 성공할 수 없으면 -1을 출력합니다.

at-the-start = 처음
tilt = { $number }번째: { $direction }
win = 마지막으로 기울일 때 빨간 구슬이 빠지고 파란 구슬은 판에 남습니다.
no-win = 10번 이하로 기울여서는 빨간 구슬만 빼낼 수 없습니다.

## In Gridwright

fact-beyond = 한 변이 40 이하인 판.
fact-json = `answer`는 기울인 횟수입니다. witness에는 기울인 방향이 `tilts`로, 처음과 매번 기울인 뒤의 빨간 구슬과 파란 구슬의 칸이 `marbles`로 들어 있습니다.
fact-replay = 14×14 이하의 판.
fact-method = 도달할 수 있는 두 구슬의 위치 쌍만 살펴보는 BFS입니다.

## Testing

kind-lanes = 한 줄짜리 통로에 두 구슬과 구멍을 모든 순서로 놓은 판
kind-random = 여러 크기의 무작위 판
kind-together = 두 구슬이 거듭 맞붙어 멈춰야 성공하는 판
kind-blue-first = 파란 구슬을 옮기는 동안 빨간 구슬은 제자리에 있거나 되돌아와야 하는 판
kind-every-count = 1번부터 13번까지, 정확히 그만큼 기울여야 하는 판
kind-at-the-limit = 정확히 10번, 또는 정확히 11번 기울여야 하는 판
kind-edges = 최대 크기이고, 두 구슬이 마지막 행과 열을 따라 움직이는 판
kind-largest = 최대 크기이고, 성공까지 최대한 오래 걸리도록 만든 판

mistake-blue-may-follow = 빨간 구슬이 빠지자마자 성공으로 처리합니다. 파란 구슬은 계속 굴러가고 구멍은 막히지 않으므로, 뒤따라 빠지면 실패입니다.
mistake-wrong-marble-back = 두 구슬이 한 칸에 멈췄을 때 엉뚱한 구슬을 뒤로 물려서 순서가 뒤바뀝니다. 더 많이 굴러온 구슬을 물리세요.
mistake-one-cell-shared = 두 구슬이 같은 칸에 멈춥니다. 더 많이 굴러온 구슬을 한 칸 뒤로 물리세요.
mistake-red-always-first = 항상 빨간 구슬을 먼저 굴려서, 곧 굴러갈 파란 구슬에 막힙니다. 앞에 있는 구슬부터 굴리세요.
mistake-rolls-over-the-hole = 구슬이 구멍 위에 멈출 때만 빠집니다. 구멍에 닿기만 해도 빠지므로 지나는 칸마다 확인하세요.
mistake-start-cells-block = R과 B가 처음 있던 칸이 계속 구슬을 막습니다. 벽은 `#`뿐입니다.
mistake-nine-tilts = 9번까지만 기울입니다. 정확히 10번 만에 성공해도 답이 됩니다.
mistake-eleven-tilts = 11번까지 기울입니다. 이미 10번 기울인 상태에서는 더 기울이지 마세요.
mistake-no-limit = 10번을 넘는 횟수도 그대로 출력합니다. 이때 답은 -1입니다.
mistake-no-minus-one = 10번 이하로 성공할 수 없을 때 0을 출력합니다. 이때 답은 -1입니다.
mistake-blue-ends-the-search = 파란 구슬이 빠지는 경우를 만나면 탐색 전체를 끝냅니다. 그 방향만 실패이니 건너뛰고 나머지를 계속 시도하세요.
mistake-one-visited-array = 빨간 구슬의 위치만으로 방문 표시를 합니다. 파란 구슬의 위치가 다르면 다른 상태이니 두 위치를 함께 표시하세요.
mistake-direction-missing = { $detail }으로 기울이지 않습니다. 방향 배열을 확인하세요.
likely-slow = 4^10가지 순서를 모두 판을 복사하며 시도하거나, 방문 표시도 횟수 제한도 없이 탐색합니다
likely-crash = N과 M이 바뀌었거나, 구멍을 알파벳 O가 아니라 숫자 0으로 찾습니다

## Replay

account =
    두 구슬의 위치를 묶어 하나의 상태로 보고 너비 우선 탐색을 합니다. 기울일 때는 구슬을 하나씩 따로
    굴리고, 둘이 한 칸에 멈추면 뒤에 있던 구슬을 한 칸 물립니다.
code =
    start | (빨간 구슬, 파란 구슬)을 0번으로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 상태를 꺼냄
    win late |   빨간 구슬이 빠졌으면: 횟수를, 10번이 넘으면 -1을 출력하고 끝냄
    - |   네 방향마다 두 구슬을 굴려서:
    lost |     파란 구슬이 빠지면: 건너뜀
    seen |     이미 본 상태이면: 건너뜀
    new |     횟수 + 1로 큐에 넣음
    fail | -1 출력
state = R { $red } B { $blue }
taken = { $tilts }번 기울인 상태
no-tilt-yet = 다음으로 기울이기 전
step-start = { $state }에서 시작합니다.
step-take = 큐에서 꺼냅니다: { $state }. 큐에 이보다 적게 기울인 상태는 없습니다.
step-lost = { $direction }으로 기울이면 파란 구슬이 빠지므로 실패입니다.
step-seen = { $direction }으로 기울이면 이미 본 상태가 됩니다: { $state }.
step-new = { $direction }으로 기울이면 처음 보는 상태가 되므로 큐에 넣습니다: { $state }.
step-win = 빨간 구슬만 구멍에 빠졌습니다. 적게 기울인 상태부터 꺼내므로 { $tilts }번이 최소입니다.
step-late = 빨간 구슬이 빠졌지만 { $tilts }번이나 기울였습니다. 10번을 넘으므로 답은 -1입니다.
step-fail = 큐가 비었는데 빨간 구슬만 빠지는 경우는 없었습니다.

## Colours

legend-hole = 구멍
legend-shades = 구슬
legend-chosen = 빨간 구슬이 빠짐
legend-bad = 파란 구슬이 빠짐
legend-line-trail = 구른 길
