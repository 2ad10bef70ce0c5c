paper-squares-title = 가장 적은 색종이로 덮기
paper-squares-teaches = 그리디가 틀리는 이유와 최선값으로 가지치기
paper-squares-rules =
    10×10 종이의 몇몇 칸에 표시가 있습니다. 1×1부터 5×5까지의 정사각형 색종이가 크기마다
    다섯 장씩 있습니다. 표시된 칸은 모두 덮고, 다른 칸은 덮지 마세요. 색종이는 칸에 맞춰
    붙이며, 종이 밖으로 나가거나 서로 겹치면 안 됩니다. 색종이를 가장 적게 쓰세요.
paper-squares-input = 열 줄에 값이 열 개씩 옵니다. 1은 표시된 칸, 0은 표시가 없는 칸입니다.
paper-squares-output = 색종이 수의 최솟값을 출력합니다. 표시된 칸이 없으면 0을, 덮을 수 없으면 -1을 출력합니다.

covered = 색종이마다 테두리를 그리고 크기를 적었습니다. 모두 { $sheets }장입니다.
no-cover = 가진 색종이로는 표시된 칸을 덮을 수 없습니다.

## In Gridwright

fact-beyond = 없습니다. 종이는 항상 10×10입니다.
fact-json = `answer`는 색종이의 수입니다. witness의 `sheets`에는 색종이마다 왼쪽 위 칸 `corner`와 크기 `size`가 들어 있습니다.
fact-replay = 모든 입력.
fact-method = 종이 전체를 비트마스크 하나에 담고, 남은 색종이를 큰 것부터 써도 최선을 넘지 못하는 가지는 자릅니다.

## Testing

kind-blank = 표시된 칸이 없는 종이
kind-corners = 크기마다, 구석마다 색종이 한 장이 들어가는 종이
kind-edges = 정사각형의 반쪽이 양쪽 가장자리에 하나씩 있는 종이
kind-stock = 같은 크기의 정사각형이 4개, 5개, 6개인 종이
kind-nearly-square = 크기마다 정사각형에서 한 칸씩 뺀 종이
kind-rectangle = 2×2부터 8×8까지의 직사각형
kind-random = 색종이 2~15장을 아무 데나 놓아 만든 종이
kind-one-cell-off = 색종이를 놓아 만든 뒤 한 칸을 더하거나 뺀 종이
kind-many-sheets = 작은 색종이를 거의 다 써야 하는 종이
kind-holes = 11칸 이하만 빼고 모두 표시된 종이
kind-largest = 모두 표시되었거나 3칸 이하만 빠진 종이

mistake-greedy = 들어가는 가장 큰 색종이를 붙이고 다시 떼지 않습니다. 6×6은 3×3 네 장으로 덮어야 하듯이 작은 것이 나을 수도 있으니, 모든 크기를 시도하세요.
mistake-first-cover = 처음으로 다 덮은 순간에 멈춥니다. 뒤에 더 적게 쓰는 방법이 나올 수도 있습니다.
mistake-stock-unchecked = 색종이를 제한 없이 씁니다. 크기마다 다섯 장뿐입니다.
mistake-stock-of-four = 한 크기를 네 장까지만 씁니다. 다섯 장까지 쓸 수 있습니다.
mistake-stock-of-six = 한 크기를 여섯 장까지 씁니다. 다섯 장뿐입니다.
mistake-size-missing = 5×5 색종이를 쓰지 않습니다. 크기를 도는 반복문의 끝을 확인하세요.
mistake-sheets-overlap = 색종이가 서로 겹칩니다. 이미 덮은 칸은 다음 색종이에게 0과 같아야 합니다.
mistake-last-line-refused = 색종이가 마지막 행이나 열에 닿지 못합니다. `행 + 크기 <= 10`이면 붙일 수 있습니다.
mistake-blank-paper = 표시된 칸이 없을 때 -1을 출력합니다. 색종이가 필요 없으므로 답은 0입니다.
mistake-no-minus-one = 덮을 수 없을 때 -1을 출력하지 않습니다.
mistake-no-undo = 붙인 색종이를 다시 떼지 않습니다. 재귀 호출이 끝나면 칸을 1로 돌려놓고 남은 장수도 되돌리세요.
mistake-stock-not-returned = 색종이는 떼지만 남은 장수를 되돌리지 않습니다. 장수도 함께 되돌리세요.
likely-slow = 덮지 못한 1에서 반환하지 않고 다음 칸으로 넘어가거나, 쓴 장수가 지금까지의 최솟값에 이르러도 가지를 자르지 않습니다
likely-crash = 색종이가 종이 안에 들어가는지 확인하기 전에 칸을 읽거나, 마지막 행을 지나서 탐색합니다

## Replay

account =
    읽는 순서로 처음 나오는 덮이지 않은 칸은 어떤 색종이의 왼쪽 위 칸일 수밖에 없으므로, 그 자리에 모든 크기를
    붙여 봅니다. ?는 아직 덮이지 않은 칸이고, 색종이에는 크기를 적었습니다.
code =
    - | cover():
    covered |   1이 없으면: best = 쓴 장수; return
    cut |   쓴 장수 + 1 >= best이면: return
    corner |   칸 = 첫 번째 1
    - |   크기 5, 4, 3, 2, 1마다:
    no-stock |     남은 색종이가 없으면: 건너뜀
    no-room |     1이 아닌 칸에 걸치면: 건너뜀
    lay |     붙이고 남은 장수를 줄임
    - |     cover()
    undo no-undo |     떼고 남은 장수를 되돌림
stock = 색종이 (지금까지의 최소: { $best })
left = 남은 장수
step-corner = 덮이지 않은 첫 칸은 { $cell }입니다. 그 앞은 모두 끝났으므로 이 칸이 색종이의 왼쪽 위가 되어야 합니다.
step-cut = { $cell } 칸을 덮으려면 한 장이 더 필요한데, 그러면 { $best }장보다 적을 수 없습니다. 돌아갑니다.
step-no-stock = { $size } 색종이는 다섯 장을 모두 썼습니다.
step-no-room = { $cell }에 { $size } 색종이를 붙이면 0이나 다른 색종이를 덮거나 종이 밖으로 나갑니다.
step-lay = { $cell }에 { $size } 색종이를 붙입니다.
step-covered = 표시된 칸을 { $sheets }장으로 모두 덮었습니다. 지금까지 중 가장 적습니다.
step-undo = { $cell }에 { $size } 색종이를 붙인 경우를 모두 보았습니다. 더 작은 것이 나을 수도 있으니 떼고 장수를 되돌립니다.
step-no-undo = 올바른 탐색은 여기서 { $cell }의 { $size } 색종이를 뗍니다. 떼지 않으면 장수에서는 빠졌는데도 칸은 덮인 채로 남습니다.

## Colours

legend-given = 아직 덮지 않은 칸
legend-trail = 색종이로 덮은 칸
legend-placed = 방금 붙인 색종이
key-bad = 덮어야 할 칸
