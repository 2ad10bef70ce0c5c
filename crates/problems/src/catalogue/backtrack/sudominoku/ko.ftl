sudominoku-title = 도미노로 채우는 스도쿠
sudominoku-teaches = 한 번에 두 칸을 고르는 선택
sudominoku-rules =
    9×9 판에 1부터 9까지의 숫자가 한 칸씩 따로 놓여 있습니다. 나머지 72칸을 도미노
    36개로 덮어 올바른 스도쿠를 만드세요. 도미노는 서로 다른 두 숫자의 쌍마다 하나씩
    있습니다. 가로나 세로 어느 방향으로든 돌려 놓을 수 있고, 3×3 박스의 경계에 걸쳐도
    됩니다. 도미노 몇 개는 미리 놓여 있습니다.
sudominoku-input =
    퍼즐이 여러 개 오고, 마지막 줄에 `0`이 옵니다. 퍼즐의 첫 줄에는 { $N-min } 이상 { $N-max }
    이하의 N이 옵니다. 이어서 N줄에 걸쳐 도미노가 `U LU V LV` 꼴로 옵니다. 위치 LU에
    숫자 U, 위치 LV에 숫자 V가 있다는 뜻입니다. 그다음 줄에는 따로 놓인 1부터 9까지의
    위치가 차례로 옵니다. 위치는 `B7`처럼 행(A~I)과 열(1~9)로 적습니다. 가능한 숫자
    배치는 하나뿐입니다.
sudominoku-output =
    퍼즐마다 `Puzzle k`(k는 1부터)를 출력하고, 이어서 아홉 줄에 걸쳐 숫자를 아홉 개씩
    공백 없이 출력합니다.

domino-count = 도미노의 수
digit = 도미노의 숫자
place = 위치(예: B7)
not-a-place = 위치는 B7처럼 행(A~I)과 열(1~9)로 적어야 합니다 (읽은 값: `{ $value }`)
place-taken = { $place }에는 이미 숫자가 있습니다
double-domino = 도미노의 두 숫자는 서로 달라야 합니다
halves-apart = 도미노의 두 칸({ $first }, { $second })이 서로 붙어 있지 않습니다
no-tiling = { $number }번 퍼즐은 완성할 수 없습니다
puzzle = { $number }번 퍼즐
tiled = 선은 도미노의 테두리이고, 표시된 숫자는 처음부터 주어진 것입니다.

## In Gridwright

fact-beyond = 주어진 도미노가 1개 이상 36개 이하면 되고, 마지막 `0`은 없어도 됩니다. 해가 없는 퍼즐이 있으면 몇 번인지 알리고 종료 코드 1로 끝납니다.
fact-json = `answer`에는 퍼즐마다 숫자 81개가 들어 있습니다. witness의 `puzzles`에는 퍼즐마다 `grid`와 `dominoes`(`cells`, `digits`)가 있습니다.
fact-replay = 퍼즐 20개까지.
fact-method = 희소 집합으로 정확 덮개(exact cover) 문제를 풉니다.

## Testing

several-grids = 채점 입력의 숫자 배치는 하나뿐이어야 하는데, { $number }번 퍼즐은 여러 가지입니다
kind-one-missing = 36개의 도미노가 각각 하나만 남은 퍼즐
kind-random = 도미노가 14~34개 주어진 퍼즐 하나
kind-several = 퍼즐이 2~12개 들어 있는 입력
kind-dominoes-decide = 스도쿠 규칙만으로는, 또는 도미노 규칙이 느슨하면 답이 정해지지 않는 퍼즐
kind-two-tilings = 숫자 배치는 하나인데 도미노 배치는 여럿인 퍼즐
kind-edges = 도미노가 오른쪽 끝을 넘어 다음 행에 걸치면 다른 답이 나오는 퍼즐
kind-hardest = 도미노가 최소한으로 주어진 퍼즐 여러 개

mistake-dominoes-ignored = 보통 스도쿠로 풀고 있습니다. 도미노 36개를 한 번씩 써서 덮을 수 있어야 합니다.
mistake-ordered-pairs = (a, b)와 (b, a)를 서로 다른 도미노로 봅니다. 같은 도미노이므로 둘 다 표시하세요.
mistake-givens-not-marked = 입력에서 이미 놓인 도미노를 또 씁니다. 주어진 도미노도 사용한 것으로 표시하세요.
mistake-lying-only = 도미노를 가로로만 놓습니다. 세로로도 놓을 수 있습니다.
mistake-one-way-round = 항상 작은 숫자를 앞에 놓습니다. 도미노는 뒤집어 놓을 수도 있습니다.
mistake-state-kept = 사용한 도미노 표시가 다음 퍼즐까지 남습니다. 퍼즐마다 모든 상태를 초기화하세요.
mistake-no-return-true = 답을 찾은 뒤에도 탐색을 계속해서 도미노 배치마다 판을 출력합니다. 처음 찾은 답에서 멈추세요.
mistake-no-undo = 도미노를 치울 때 사용 표시를 지우지 않습니다. 재귀 호출이 실패하면 표시도 되돌리세요.
mistake-header-missing = 각 판 앞에 `Puzzle k` 줄을 출력하지 않습니다.
likely-slow = 답을 찾은 뒤에도 탐색을 계속하거나, 매번 판을 훑어 확인하거나, 마지막 줄 `0`에서 멈추지 않습니다
likely-crash = 도미노의 둘째 칸이 판 밖으로 나가거나, `A1` 같은 위치를 0부터 시작하는 인덱스로 바꾸지 않습니다

## Replay

account =
    백트래킹으로 읽는 순서상 첫 빈칸을 고릅니다. 그 칸을 덮는 도미노는 오른쪽이나 아래로 뻗어야 하므로,
    아직 쓰지 않은 도미노를 가로와 세로로, 앞뒤를 바꿔 가며 스도쿠 규칙에 맞는지 놓아 봅니다.
code =
    begin | 주어진 것을 놓고 표시한 뒤 fill()
    - | fill():
    full |   빈칸이 없으면: 출력하고 return true
    empty |   칸 = 첫 번째 빈칸
    - |   그 칸에 맞는, 쓰지 않은 도미노마다:
    lay |     도미노를 놓고, 도미노와 숫자에 표시
    return no-return |     if fill(): ~~return true~~
    undo no-undo undo-solved |     도미노를 치우고 ~~사용 표시를 지움~~
    dead-end end-solved |   return false
tiles-left = 남은 도미노
step-begin = 따로 놓인 숫자와 주어진 도미노를 놓았습니다. 남은 도미노는 { $count }개입니다.
step-empty = 첫 빈칸은 { $cell }입니다. 앞의 칸은 모두 덮였으므로 도미노는 오른쪽이나 아래로 뻗어야 합니다.
step-lay = { $tile } 도미노는 아직 쓰지 않았고 행, 열, 박스에 겹치는 숫자도 없으므로 { $cell }에 놓고 넘어갑니다.
step-dead-end = { $cell }에 더 놓아 볼 도미노가 없습니다. 이 호출은 실패했으므로 false를 반환합니다.
step-undo = { $tile } 도미노를 놓은 뒤의 호출이 실패했습니다. 다른 곳에 써야 하므로 치우고 표시도 지웁니다.
step-no-undo = 올바른 탐색은 여기서 { $tile } 도미노의 사용 표시를 지웁니다. 표시가 남으면 이 도미노를 다시는 놓을 수 없습니다.
step-full = 도미노 36개를 모두 놓았으므로 답을 찾았습니다. 지금 출력합니다.
step-return = { $tile } 도미노를 놓은 뒤의 호출이 성공했습니다. 아무것도 치우지 않도록 바로 true를 반환합니다.
step-no-return = 올바른 탐색은 여기서 true를 반환합니다. { $tile } 도미노를 치우고 탐색을 계속하면, 도미노 배치가 다를 때마다 같은 판을 또 출력합니다.
step-undo-solved = { $tile } 도미노를 놓고 답을 찾았지만 멈추지 않았습니다. 도미노를 치우고 탐색을 계속합니다.
step-end-solved = { $cell }에 더 놓아 볼 도미노가 없습니다. 이 호출 아래에서 답을 찾았는데도 false를 반환합니다.
givens-clash = { $number }번 퍼즐은 탐색하지 않아도 답이 없습니다. 빨간 숫자는 행, 열, 박스 안에서 겹치거나 두 번 주어진 도미노입니다.

## Colours

legend-given = 주어진 숫자
legend-faint = 주어진 도미노
legend-trail = 탐색이 놓은 도미노
legend-placed = 방금 놓은 도미노
legend-chosen = 확정된 도미노
legend-line-waiting = 박스의 경계
key-trail = 채운 도미노
