## What each sort of finding is called, and what --hint says of it

title-reads-file = 파일을 읽음
title-extra-output = 불필요한 출력
title-extra-lines = 남는 줄
title-echoes-input = 입력을 그대로 출력
title-flaky = 실행할 때마다 다름
title-crash = 비정상 종료
title-sanitizer = 검사에 걸림
title-edit = 통과하는 수정
title-further-edit = 추가로 필요한 수정
title-joint-edit = 함께 고치면 통과하는 수정
title-suspect-line = 의심되는 줄
title-negative-index = 음수 인덱스
title-warning = 컴파일러 경고
title-pypy = PyPy
title-slow-line = 시간이 걸리는 곳
title-table-differs = 처음 틀린 칸
title-pattern = 공통점

hint-reads-file = 입력을 어디서 읽는지 살펴보세요.
hint-extra-output = 프로그램이 출력하는 내용을 빠짐없이 살펴보세요.
hint-extra-lines = 프로그램이 몇 줄을 출력하는지 세어 보세요.
hint-echoes-input = 출력을 입력과 비교해 보세요.
hint-flaky = 같은 입력으로 두 번 실행해 보세요.
hint-crash = 이 줄에서 프로그램이 비정상 종료합니다.
hint-sanitizer = 검사를 켜고 실행하면 이 줄에서 멈춥니다.
hint-edit = 이 줄을 조금만 고치면 통과합니다.
hint-further-edit = 이 줄도 조금 고쳐야 합니다.
hint-joint-edit = 이 줄과 다른 몇 줄을 조금씩 고치면 통과합니다.
hint-suspect-line = 이 줄을 조금 고치면 많은 케이스를 맞힙니다.
hint-negative-index = 이 줄의 인덱스를 살펴보세요.
hint-warning = 이 줄에 컴파일러 경고가 있습니다.
hint-pypy = 다른 인터프리터로 돌려 보세요: --python pypy3
hint-slow-line = 이 줄에서 시간을 가장 많이 씁니다.
hint-table-differs = 이 줄이 틀린 값을 씁니다.
hint-pattern = 틀린 케이스들에 공통점이 있습니다. 입력의 모양과 크기가 어떻게 달라질 수 있는지 생각해 보세요.

## Plain findings

reads-file = 채점 서버에는 없는 `{ $file }` 파일을 열기 때문에 틀립니다. 표준 입력에서 읽으세요.
extra-output =
    정답은 출력하지만, 이 줄이 그 밖의 내용도 출력합니다. { $count ->
        [0] 불필요한 출력을 지우세요.
       *[other] { $others }번째 줄도 마찬가지입니다.
    }
extra-lines = 출력이 매번 정답보다 줄 수가 많았습니다. 이 출력문을 빼자, 확인한 입력 { $cases }개 모두에서 줄 수가 정답과 같아졌습니다.
flooding-print = 이 출력문을 빼면 출력이 제한을 넘지 않습니다. 끝나지 않는 반복문 안에 있거나, 디버깅용으로 남겨 둔 것은 아닌가요?
extra-output-somewhere = 틀린 입력마다 정답은 들어 있지만, 그 앞이나 뒤에 다른 출력이 있습니다. 답을 출력한 뒤에도 프로그램이 계속 실행되지 않나요?
echoes-input = 시도한 모든 입력에서 출력이 입력과 똑같았습니다.
flaky = 같은 입력에서 서로 다른 결과가 나왔습니다. 짐작되는 원인(추정): 초기화하지 않은 변수, 배열 범위 밖 읽기, 집합의 순회 순서, 난수.

## Instruments

crash = 이 줄에서 비정상 종료했습니다: { $words }
own-exit = 이 줄에서 프로그램을 끝냈습니다(종료 코드 { $code }). 채점기는 0이 아닌 종료 코드를 런타임 에러로 봅니다.
on-a-larger-input = { $seen } 역시 틀리는 더 큰 입력에서 확인한 것입니다.
recursion = 스택이 넘쳤습니다. 스택을 채운 것은 이 줄의 호출입니다.
sanitizer = 검사를 켜고 다시 실행하자 이 줄에서 멈췄습니다: { $what } ({ $words }).
violates-bounds = 인덱스가 배열의 범위를 벗어납니다
violates-empty = 빈 컨테이너에서 원소를 꺼냅니다
violates-overflow = 계산 결과가 자료형의 범위를 넘습니다
violates-return = 함수가 값을 반환하지 않고 끝납니다
violates-division = 0으로 나눕니다
violates-otherwise = 정의되지 않은 동작을 합니다
warning = 컴파일러가 경고합니다: { $words }
negative-index = 반례에서 이 줄이 표를 인덱스 { $index }(으)로 읽습니다. Python은 음수 인덱스를 오류로 보지 않고 반대쪽 끝에서부터 셉니다.
slow-line = 실행 위치를 { $all }번 확인했더니 { $count }번이 이 줄로, 가장 많았습니다.
pypy-missing = PyPy는 몇 배 빠를 때가 많고 채점 사이트에서도 쓸 수 있습니다. 설치한 뒤 --python pypy3을 붙여 보세요.
pypy-passes = PyPy는 이 입력을 { $seconds }초 만에 맞힙니다. --python pypy3을 붙여 모든 케이스를 확인한 뒤 PyPy3로 제출하세요.
pypy-too-slow = 이 입력은 PyPy로도 시간 초과입니다.
pypy-fails = PyPy로는 시간 초과가 아니지만 다른 이유로 틀립니다. --python pypy3을 붙여 확인해 보세요.

## Edits

edit =
    이렇게 고치면 케이스 { $cases }개{ $fresh ->
        [0] 를
       *[other] 와 새 케이스 { $fresh }개를
    } 모두 맞힙니다.
further-edit =
    위 문제를 고치고 이 줄도 이렇게 고치면 케이스 { $cases }개{ $fresh ->
        [0] 를
       *[other] 와 새 케이스 { $fresh }개를
    } 모두 맞힙니다.
joint-edit =
    { $behind ->
        [0] 이 줄들을 함께
       *[other] 위 문제를 고치고 이 줄들도
    } 이렇게 고치면 케이스 { $cases }개{ $fresh ->
        [0] 를
       *[other] 와 새 케이스 { $fresh }개를
    } 모두 맞힙니다.
suspect-line = 이 줄만 고쳐도 작은 케이스 { $cases }개를 모두 맞힙니다. 다만 { $large } 수정안으로 내놓지는 않습니다.
helpful-line = 이 줄만 고쳐도 틀린 케이스 { $failing }개 중 { $mended }개를 맞히고, 맞던 { $passing }개도 그대로 맞힙니다. 다른 문제도 남아 있어서 수정안으로 내놓지는 않습니다.
large-not-run = 큰 케이스까지 확인할 시간이 없었으므로
large-failed = 큰 케이스는 통과하지 못하므로({ $verdict })

## Patterns

both =
    { $first }
    { $second }
only-when = { $condition } 때만 틀렸습니다. 그런 입력 { $meeting }개 중 { $failing }개에서 틀렸고, 나머지 { $others }개는 모두 맞혔습니다.
when-one-cell = 보드가 1×1일
when-one-line = 보드가 한 행이거나 한 열일
when-not-square = 행과 열의 수가 다를
when-wide = 열이 행보다 많을
when-tall = 행이 열보다 많을
when-square = 행과 열의 수가 같을
when-equal = “{ $amount }” 값이 { $value }일
when-at-most = “{ $amount }” 값이 { $value } 이하일
when-at-least = “{ $amount }” 값이 { $value } 이상일
the-answer = 정답
the-layers = 층의 수
the-rows = 행의 수
the-columns = 열의 수
always-prints = 오답 { $count }개가 모두 { $printed }입니다.
always-too-small-by = 오답 { $count }개가 모두 정답보다 정확히 { $by }만큼 작습니다.
always-too-large-by = 오답 { $count }개가 모두 정답보다 정확히 { $by }만큼 큽니다.
always-too-small = 오답 { $count }개가 모두 정답보다 작습니다.
always-too-large = 오답 { $count }개가 모두 정답보다 큽니다.
right-when-mirrored =
    반례를 돌리거나 뒤집은 다음 입력은 맞힙니다. 방향에 따라 다르게 동작한다는 뜻입니다.
    { $image }
