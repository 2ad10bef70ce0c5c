sudoku-title = 스도쿠 완성하기
sudoku-teaches = 첫 번째 답에서 멈추기
sudoku-rules =
    9×9 판의 빈칸에 1부터 9까지의 숫자를 채워, 모든 행과 열, 그리고 아홉 개의 3×3
    박스마다 각 숫자가 한 번씩 나오게 하세요.
sudoku-input =
    아홉 줄에 걸쳐 숫자가 아홉 개씩 공백으로 구분되어 옵니다. 0은 빈칸입니다.
    답은 항상 있으며, 단순한 백트래킹(칸은 읽는 순서대로, 숫자는 작은 것부터, 칸마다
    호출 한 번)으로 10,000,000번 호출하기 전에 찾을 수 있습니다. 판이 가득 차 있거나
    모두 비어 있을 수도 있습니다.
sudoku-output =
    완성한 판을 입력과 같은 형식으로 출력합니다. 답이 여럿이면 어느 것이든 됩니다.

no-completion = 빈칸을 모두 채울 방법이 없습니다
clash = { $first }과 { $second }에 같은 숫자({ $digit })가 주어져 있습니다
place = { $row }행 { $column }열
filled = 표시된 숫자는 처음부터 주어진 것이고, 나머지는 채워 넣은 것입니다.

## In Gridwright

fact-beyond = 빈칸을 `.`, `-`, `_`, `*`, `x`로 써도 됩니다. 해가 여러 개면 사전순으로 첫 번째를 출력합니다. 해가 없으면 종료 코드는 1이고, 서로 부딪치는 숫자가 있으면 알려 줍니다.
fact-json = `answer`는 숫자 81개입니다. witness에는 `grid`가 들어 있습니다.
fact-replay = 모든 퍼즐.
fact-method = 숫자별 후보를 비트마스크로 두고, 숫자를 놓을 때마다 제약을 전파합니다.

## Testing

promised-solution = 채점 입력에는 항상 답이 있어야 하는데, 이 판에는 답이 없습니다
promised-calls = 채점 입력은 단순한 백트래킹으로 10,000,000번 안에 풀려야 하는데, 이 판은 호출이 더 필요합니다
wrong-layout = 출력이 공백으로 띄운 숫자 81개가 아닙니다.
left-blank = 출력의 { $place }이 비어 있습니다.
given-changed = { $place }에 주어진 숫자가 출력에서 바뀌었습니다.
repeats-digit = 출력의 한 행, 열 또는 박스에 같은 숫자가 두 번 나옵니다.

kind-full = 빈칸이 없는 판
kind-one-blank = 첫 칸부터 마지막 칸까지, 빈칸이 하나인 판
kind-one-digit = 한 숫자가 모두 지워진 판
kind-one-unit = 행, 열, 박스가 하나씩 통째로 빈 판
kind-few-solutions = 답이 2~4개인 판
kind-every-rule = 행, 열, 박스 규칙이 각각 꼭 필요하거나 되돌아가야 풀리는 판
kind-random = 빈칸이 10~69개인 무작위 판
kind-minimal = 답이 하나이고 더 지울 숫자가 없는 판
kind-empty = 위쪽 행만 주어졌거나 모두 빈 판
kind-hardest = 단순한 백트래킹으로 수백만 번 호출해야 하는 판

row = 행
column = 열
box = 3×3 박스
mistake-no-return-true = 답을 찾은 뒤에도 탐색을 계속해서 답을 여러 개 출력합니다. 재귀 호출이 성공하면 바로 반환하거나, 출력한 뒤 프로그램을 끝내세요.
mistake-no-undo = 넣었던 숫자를 완전히 되돌리지 않습니다. 재귀 호출이 실패하면 칸을 0으로 돌려놓고 표시도 지워야 합니다.
mistake-printed-after-unwinding = 재귀가 모두 풀려 숫자가 다 지워진 뒤에 출력합니다. 판이 가득 찬 순간에 출력하세요.
mistake-unit-unchecked = 숫자를 넣기 전에 { $detail } 조건을 확인하지 않습니다.
mistake-only-forced-cells = 후보가 하나뿐인 칸만 채웁니다. 숫자를 넣어 보고 틀리면 되돌아가야 풀리는 판도 있습니다.
mistake-no-spaces = 숫자는 맞지만, 숫자 사이를 공백으로 띄워야 합니다.
true-table = 완성된 스도쿠 판
likely-slow = 답을 찾은 뒤에도 탐색을 계속하거나, 표시 배열 대신 매번 행과 열, 박스를 훑습니다
likely-crash = 빈칸이 하나 이상 있다고 가정하거나, 마지막 빈칸을 지나서 읽습니다

## Replay

account =
    백트래킹으로 빈칸을 읽는 순서대로 고르고, 1부터 차례로 넣어 봅니다. 넣을 숫자가 없으면 그 호출은
    실패하고, 바로 앞의 호출이 자기 숫자를 지운 뒤 다음 숫자를 시도합니다.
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
marks = 표시: 이 칸의 행, 열, 박스에 있는 숫자
unit-row = { $number }행
unit-column = { $number }열
unit-box = { $number }번 박스
step-blank = 새 호출이 다음 빈칸 { $cell }에서 시작합니다.
step-taken = { $unit }에서 이미 썼다고 표시된 숫자({ $digit })라서 넣을 수 없습니다.
step-write = 아직은 { $cell }에 이 숫자({ $digit })를 막는 것이 없으므로 적고 넘어갑니다. 맞는지는 더 가 봐야 압니다.
step-dead-end = { $cell }에 더 넣어 볼 숫자가 없습니다. 이 호출은 실패했으므로 false를 반환합니다.
step-undo = { $cell }에 숫자({ $digit })를 넣은 뒤의 호출이 실패했습니다. 되돌리기는 바로 여기, 재귀 호출 뒤이자 다음 숫자 앞에 와야 매번 같은 판에서 시작합니다.
step-no-undo = 올바른 탐색은 여기서 { $cell }의 숫자({ $digit })를 지웁니다. 숫자와 표시가 남으면 틀린 숫자가 계속 다른 칸을 막습니다.
step-full = 빈칸이 없으므로 답을 찾았습니다. 숫자가 남아 있는 지금 출력합니다.
step-return = { $cell } 다음의 호출이 성공했습니다. 이 칸의 숫자({ $digit })를 지우거나 다른 숫자를 시도하지 않도록 바로 true를 반환합니다.
step-no-return = 올바른 탐색은 여기서 true를 반환합니다. 성공을 무시하면 { $cell }의 숫자({ $digit })를 지우고 탐색을 계속해서, 다른 답이 있을 때마다 또 출력합니다.
step-undo-solved = { $cell }에 숫자({ $digit })를 넣고 답을 찾았지만 멈추지 않았습니다. 숫자를 지우고 탐색을 계속합니다.
step-end-solved = { $cell }에 더 넣어 볼 숫자가 없습니다. 이 호출 아래에서 답을 찾았는데도 false를 반환합니다.
no-search = 탐색할 필요가 없습니다: { $why }

## Colours

legend-trail = 넣어 본 숫자
legend-placed = 방금 넣은 숫자
legend-chosen = 확정된 숫자
key-trail = 채운 숫자
