named = `{ $name }`

## What can be counted in an input

amount-symbol = `{ $symbol }`인 칸의 수
amount-distinct = 서로 다른 문자의 수
amount-largest = 가장 큰 값
amount-highest = { $of }의 최댓값
amount-cases = 테스트 케이스의 수
amount-records = `{ $name }` 줄의 수
amount-in = `{ $name }`에서 { $amount }

## Mistakes in a description

expected = { $what } 자리에 다른 것이 있습니다 (읽은 내용: `{ $found }`)
expected-more = { $what } 자리에서 줄이 끝났습니다
a-name = 이름
a-number = 정수나 정수의 이름
some-symbols = 따옴표로 묶은 기호(예: "0 1")
the-line-end = 줄이 끝나야 할
quote-open = 닫는 따옴표가 없습니다
unknown-keyword = 줄은 line, table, board, repeat, end, blank, function, size, argument 또는 규칙(has, first, last, border, cell, distinct, rising)으로 시작해야 합니다 (읽은 내용: `{ $found }`)
unknown-name = 앞에 나온 정수의 이름이 아니거나, 이미 끝난 repeat 안의 이름입니다: `{ $name }`
name-taken = 이미 쓰이는 이름입니다: `{ $name }`. 다른 이름을 고르세요
no-values = 값이 하나도 없습니다. `line`이나 `table`을 넣으세요
end-missing = 이 `repeat`를 닫는 `end`가 없습니다
end-without-repeat = 이 `end`와 짝이 되는 `repeat`가 없습니다
line-too-long = 형식 설명의 한 줄에는 낱말과 부호를 { $most }개까지 쓸 수 있습니다
too-many-lines = 형식 설명은 주석을 빼고 { $most }줄까지 쓸 수 있습니다
too-deep = repeat는 { $most }겹까지만 겹칠 수 있습니다
may-overflow = 이 값은 64비트 한도를 넘을 수 있습니다
bad-divisor = `/` 뒤에는 양의 상수만 올 수 있습니다
empty-range = 범위가 비어 있습니다. 작은 쪽을 먼저 쓰세요
list-shape = 한 줄의 목록에는 `A[N]`처럼 길이를 하나만 씁니다. 행과 열이 있다면 `table`을 쓰세요
table-shape = 크기를 1~3개 쓰세요. 예를 들어 N행 M열은 `[N][M]`입니다
bad-symbol = 기호는 쉼표와 세미콜론을 뺀 ASCII 문자 하나, -1부터 -9까지의 수, a..z 같은 구간 중 하나이며 사이를 공백으로 띄웁니다 (읽은 내용: `{ $found }`)
bad-terminator = 끝을 알리는 줄은 ASCII 낱말을 공백으로 띄워 쓰며, 쉼표나 세미콜론은 쓸 수 없습니다
symbols-clash = 서로 구별할 수 없는 기호입니다: `{ $other }`, `{ $symbol }`
too-many-symbols = 기호는 { $most }개까지 쓸 수 있습니다
foreign-cell = 이 표에 들어갈 수 없는 값입니다: `{ $cell }`
one-cell = 여기에는 값을 하나만 쓰세요
constant-cells = 규칙에 쓰는 칸의 값은 상수여야 합니다
cell-place = `cell[0][1]`처럼 0부터 센 행과 열을 쓰세요
rule-without-table = 이 규칙은 대상이 되는 표 바로 아래에 써야 합니다
rule-without-repeat = 이 규칙은 `repeat` 안에 쓰고, 그 안에 있는 낱개 값의 이름을 적어야 합니다
function-not-first = `function`은 맨 앞에 한 번만 씁니다
not-in-function = 함수의 입력은 `size`와 `argument`로 설명합니다
only-in-function = 맨 앞에 `function solution` 같은 줄이 있어야 쓸 수 있습니다
argument-shape = 인자는 정수이거나, 행과 열이 있는 정수 표여야 합니다
size-unused = 이 크기는 바로 다음 `argument`의 행이나 열의 수로 써야 합니다
size-without-row = 바로 다음 줄에는 `table word[L] in "a..z" glued`처럼 이 길이를 쓰는 한 줄짜리 표가 와야 합니다
size-below-one = 입력에 적히지 않는 크기는 1 이상이어야 합니다
after-the-end = `until end`로 끝까지 이어지는 repeat 뒤에는 아무것도 올 수 없습니다
end-within-repeat = `until end`는 가장 바깥의 repeat에만 쓸 수 있습니다

## Mistakes in an input

bad-word = { $what } 자리의 값은 { $sets } 꼴이어야 합니다 (읽은 값: `{ $value }`)
negative-size = 이 값으로는 크기가 음수({ $size })가 됩니다
illegal-size = { $what }는 { $least } 이상 { $most } 이하여야 합니다 (읽은 크기: { $side })
wrong-sides = 표는 { $expected_rows }행 { $expected_columns }열이어야 하는데 { $rows }행 { $columns }열입니다
blank-missing = 채점 입력에서는 여기에 빈 줄이 옵니다
first-differs = 첫 칸에는 `{ $cell }`만 올 수 있습니다
last-differs = 마지막 칸에는 `{ $cell }`만 올 수 있습니다
border-differs = 테두리 칸에는 `{ $cell }`만 올 수 있습니다
cell-differs = { $row }행 { $column }열(0부터 셈)은 판 안에 있어야 하고, 그 칸에는 `{ $cell }`만 올 수 있습니다
too-few-of = `{ $cells }` 칸이 { $least }개 이상이어야 하는데 { $found }개입니다
too-many-of = `{ $cells }` 칸이 { $most }개 이하여야 하는데 { $found }개입니다
not-distinct = `{ $names }` 값은 매번 달라야 하는데 앞에서 이미 나왔습니다
not-rising = `{ $names }` 값은 바로 앞의 것보다 커야 합니다
too-few-records = `{ $name }` 항목이 { $least }개 이상이어야 하는데 { $found }개입니다
too-many-records = `{ $name }` 항목은 { $most }개까지만 올 수 있습니다
empty-record = 이 크기로는 여기서 반복되는 부분에 값이 하나도 없습니다
no-terminator = 입력의 마지막 줄 `{ $line }`이 없습니다
