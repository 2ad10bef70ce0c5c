map-word = `{ $word }` 단어
map-header = 맵의 머리말에는 `{ $word }` 단어가 와야 합니다 (읽은 값: `{ $value }`)
needs-one-cell = S 표시가 { $count }칸 있습니다. 킹이나 나이트처럼 움직이거나 층을 오가는 것은 한 칸짜리 말만 할 수 있습니다 (빈 줄은 새 층의 시작입니다)
not-in-a-shape = 여기에 쓸 수 없는 값입니다: `{ $value }` (조각은 한 가지 글자나 `#`으로, 빈칸은 `.`이나 공백으로 그립니다)
two-letters = 한 조각에 글자가 두 가지 있습니다. 조각 사이에는 빈 줄을 넣으세요
shape-too-large = 조각의 한 변이 한도인 { $most }칸을 넘습니다
shapes-too-many = 조각을 모두 합한 칸 수가 한도인 { $most }칸을 넘습니다
shape-in-parts = { $number }번째 조각은 칸들이 서로 떨어져 있지만 한 조각으로 다룹니다 (조각은 빈 줄로 구분합니다)
no-shapes = 파일에 조각이 없습니다

## Sudoku lists

title-skipped = 제목 줄("{ $title }")은 건너뛰었습니다
not-a-puzzle = 퍼즐이 아닌 줄입니다: `{ $value }` (주석은 #으로 시작하세요)
several-puzzles = 값이 너무 많습니다. 한 줄에 퍼즐이 여러 개 있으니 줄마다 하나씩 쓰세요
not-a-symbol = 여기에 쓸 수 없는 값입니다: `{ $value }` (칸에는 1~9, A~G를, 빈칸에는 `.`이나 0을 씁니다)
symbol-too-large = { $side }×{ $side } 퍼즐에 쓸 수 없는 기호입니다: { $symbol }
cell-count = 값의 개수가 맞지 않습니다. { $found }칸은 한 행도 퍼즐 하나도 아닙니다 (9×9 퍼즐은 81칸)
box-mismatch = 값의 개수가 맞지 않습니다. { $found }칸으로는 --box로 지정한 { $side }×{ $side } 퍼즐이 되지 않습니다
row-length = 행의 길이가 맞지 않습니다. { $side }칸이어야 하는데 { $found }칸입니다
rows-short = 값이 모자랍니다. { $side }행이어야 하는 판이 { $rows }행에서 끝납니다

## Captions

best-placement = 표시한 칸의 합은 { $sum }입니다.
layer = { $layer }층
route = 각 수는 말이 그 칸에 처음 닿을 때까지의 이동 횟수입니다.
placed = 말을 { $count }개 놓았습니다. 말이 하나씩만 들어가는 같은 수의 묶음으로 모든 빈칸을 덮을 수 있으므로 더는 놓을 수 없습니다.
placed-on-lines = 말을 { $count }개 놓았습니다. 같은 수의 줄로 모든 빈칸을 덮을 수 있으므로 더는 놓을 수 없습니다.
