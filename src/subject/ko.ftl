unknown-problem = `{ $name }` 문제는 없습니다. `gridwright list`로 전체 목록을 볼 수 있습니다
mistyped-problem = `{ $name }` 문제는 없습니다. 혹시 `{ $near }` 문제를 찾으시나요?
unknown-number =
    `{ $name }` 문제는 `gridwright list`에 없습니다. 백준 문제 수천 개를 더 쓰려면:
      git clone --depth 1 https://github.com/testcase-ac/testcase-ac
      export GRIDWRIGHT_PROBLEMS="$PWD/testcase-ac"
    정답 코드와 예제가 있다면 `gridwright new`로 직접 만들 수도 있습니다.
number-not-collected = `{ $name }` 문제는 `gridwright list`에도, GRIDWRIGHT_PROBLEMS 아래에도 없습니다. 정답 코드와 예제가 있다면 `gridwright new`로 직접 만들 수 있습니다
no-collection = `{ $name }` 문제는 `gridwright list`에 없고, GRIDWRIGHT_PROBLEMS에 적힌 { $folder } 경로는 폴더가 아닙니다
folder-without-slash = `{ $name }` 문제는 없습니다. 같은 이름의 폴더를 쓰려면 ./{ $name }처럼 적으세요
catalogue-only = { $name } 문제는 폴더라서 보여 줄 설명이나 그림, 탐색 과정이 없습니다. 내 프로그램의 실행은 `explain --program 소스 -o 페이지.html`로 볼 수 있습니다

preparing = 폴더의 프로그램을 준비하는 중입니다. 빌드는 처음 한 번만 합니다
solved-though-illegal = 올바르지 않은 입력이라 정답 코드도 틀린 답을 낼 수 있습니다: { $why }
legality-unchecked = 폴더에 밸리데이터가 없어서 입력이 올바른지는 확인하지 못했습니다. 예제와 제너레이터에 나온 범위 안에서만 줄였습니다.
legality-described = 이 입력은 format.txt에 맞습니다. 거기에 적히지 않은 문제의 조건은 확인하지 못했습니다.
ranges-to-fill-in = format.txt에 TODO가 남아 있습니다. 문제의 제한을 적기 전에는 예제에 나온 범위 안에서만 테스트합니다.
checker-failed = 체커가 판정하지 못한 출력이 있어서, 그 출력은 오답으로 세지 않았습니다. { $why }
set-aside = 케이스 { $count }개는 채점에서 뺐습니다. 첫 번째 케이스({ $kind }): { $why }
set-aside-input =
    { $summary }
    { $input }
nothing-set-aside = 폴더에서 나온 케이스가 없습니다.
nothing-ran = 실행할 수 있는 케이스가 없습니다. { $set_aside }
