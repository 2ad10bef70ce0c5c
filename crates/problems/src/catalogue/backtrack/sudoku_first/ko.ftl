sudoku-first-title = 사전순으로 가장 앞서는 스도쿠 답
sudoku-first-teaches = 탐색 순서가 첫 번째 답을 정한다
sudoku-first-rules =
    9×9 판의 빈칸에 1부터 9까지의 숫자를 채워, 모든 행과 열, 그리고 아홉 개의 3×3
    박스마다 각 숫자가 한 번씩 나오게 하세요. 답이 여럿이면, 행을 차례로 이어 붙인
    81자리 수가 가장 작은 것을 구하세요.
sudoku-first-input =
    아홉 줄에 걸쳐 숫자가 아홉 개씩 공백 없이 옵니다. 0은 빈칸입니다. 답은 항상
    있으며, 판이 가득 차 있거나 모두 비어 있을 수도 있습니다.
sudoku-first-output = 가장 작은 답을 입력과 같은 형식으로 출력합니다.

## In Gridwright

fact-beyond = 빈칸을 `.`, `-`, `_`, `*`, `x`로 써도 됩니다. 해가 없으면 종료 코드는 1이고, 서로 부딪치는 숫자가 있으면 알려 줍니다.
fact-method = 제약 전파로 답을 하나 찾은 뒤, 답이 남아 있는 한 앞 칸부터 숫자를 낮춥니다. 그래서 읽는 순서의 백트래킹을 노린 퍼즐도 오래 걸리지 않습니다.

## Testing

kind-two-digits = 서로 바꿀 수 있는 두 숫자가 모두 지워진 판
kind-one-band = 행이나 열 세 개가 통째로 빈 판
kind-one-per-box = 박스마다 같은 자리의 한 칸만 주어진 판
kind-random = 빈칸이 30~78개인 무작위 판
kind-hardest = 단순한 백트래킹으로 백만 번쯤 호출해야 하는 판

mistake-tightest-cell-first = 후보가 가장 적은 칸부터 채웁니다. 답은 찾지만 가장 작은 답이 아닐 수 있으니, 빈칸을 읽는 순서대로 채우세요.
mistake-columns-first = 열을 따라 내려가며 채워서 가장 작은 답이 아닐 수 있습니다. 빈칸을 행 순서로 채우세요.
mistake-last-blank-first = 목록에서 pop할 때처럼 마지막 빈칸부터 채웁니다. 가장 작은 답을 얻으려면 읽는 순서대로 채워야 합니다.
mistake-digits-falling = 9부터 거꾸로 넣어 보아서 가장 큰 답이 나옵니다. 1부터 넣어 보세요.
mistake-spaces-printed = 숫자는 맞지만, 숫자 사이에 공백이 없어야 합니다.
likely-slow = 표시 배열 대신 매번 행과 열, 박스를 훑거나, 첫 번째 답에서 멈추지 않고 모든 답을 모읍니다
likely-crash = 빈칸이 하나 이상 있다고 가정하거나, 행을 공백으로 나누거나, 행을 수로 읽어서 앞의 0을 잃습니다

## Replay

account =
    백트래킹으로 빈칸을 읽는 순서대로 고르고, 1부터 차례로 넣어 봅니다. 뒤의 칸이 모두 실패해야 앞의 칸이
    바뀌므로, 처음 찾은 답이 가장 작은 답입니다.
code =
    - | fill():
    full |   빈칸이 없으면: 출력하고 return true
    blank |   칸 = 첫 번째 빈칸
    - |   1부터 9까지의 숫자마다:
    taken |     같은 행, 열, 박스에 있으면: 건너뜀
    write |     숫자를 적고 세 곳에 표시
    return no-return |     if fill(): ~~return true~~
    undo no-undo undo-solved |     숫자와 표시를 지움
    dead-end end-solved |   return false
