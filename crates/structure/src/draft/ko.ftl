heading =
    예제에서 추측한 입력 형식입니다. 문제 설명과 맞는지 확인하세요.
    범위와 기호는 예제에 나온 것만 적었습니다. 1..100이나 "a..z"처럼 문제의 제한으로
    고친 뒤, 그 줄의 TODO를 지우세요.
    조건은 표나 줄 바로 아래에 씁니다: has 1 of "S", border is "#", distinct A, B
guess-function = 예제가 함수의 인자처럼 보여서, 함수 이름을 `solution`으로 가정했습니다.
guess-repeat = 아래 내용이 { $count }번 반복되는 것 같습니다.
guess-closing = 마지막 줄은 입력의 끝을 알리는 줄로 보입니다.
guess-end = 개수를 알려 주는 수가 없어서, 입력이 끝날 때까지 반복된다고 보았습니다.
guess-row = 값 { $columns }개가 한 줄에 주어지는 것 같습니다.
guess-square = 한 변이 { $rows }인 정사각형으로 보입니다. 정사각형이 아닐 수 있다면 열의 크기를 따로 적으세요.
guess-table = { $rows }행 { $columns }열의 표로 보입니다.
guess-layers = { $rows }행 { $columns }열의 표가 { $layers }층 있는 것 같습니다.
guess-position = 다음 줄의 { $position }번째 값은 늘 { $size } 이하여서, 그 안의 위치로 보았습니다.
fill-ranges = 범위
fill-records = 반복 횟수의 범위
fill-length = 길이의 범위
fill-cells = 칸에 올 수 있는 값의 범위
fill-symbols = 빠진 기호
fill-rule = 모든 입력에서 그런가요?
indescribable = 이런 줄은 아직 형식 설명으로 나타낼 수 없습니다: `{ $line }`
draft-fails = 추측한 형식으로는 예제를 읽을 수 없습니다 ({ $cause })
