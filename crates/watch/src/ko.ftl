## The comparison

wrong-value = { $line }번째 줄이 `{ $cell }`에 쓴 값은 { $value }인데, 올바른 값은 { $right }입니다. 끝까지 틀린 채로 남는 첫 번째 칸입니다. { $evidence }
wrong-place = { $line }번째 줄이 `{ $cell }`에 쓴 값은 { $value }인데, 올바른 탐색은 이 칸에 도달하지 않습니다. 끝까지 틀린 채로 남는 첫 번째 칸입니다. { $evidence }
evidence = 프로그램이 맞힌 입력 { $cases }개에서는 `{ $table }`의 값이 ‘{ $meaning }’ 그대로였습니다({ $cells }칸 일치).
meaning-plus = { $name } + { $more }
meaning-minus = { $name } − { $less }
not-compared = 프로그램이 맞힌 입력에서 정답 표와 일치하는 배열을 찾지 못해, 틀린 칸은 표시하지 않았습니다.

## The run

is-right = 출력이 맞습니다.
no-solution = 해가 없는 입력입니다.
ending-finished = 프로그램이 여기서 끝납니다.
ending-crashed = 여기서 런타임 에러가 납니다: { $fault }
ending-cut = 프로그램은 아직 실행 중이지만 기록은 여기까지입니다.
note-cut = { $steps }단계가 지나도 프로그램이 끝나지 않아 기록을 멈췄습니다. 무한 루프가 아니라면 더 작은 입력으로 끝까지 볼 수 있습니다.
note-folded = 전체 { $steps }단계 중 { $whole }단계는 하나씩 보여 주고, 나머지는 접었습니다.

## The page. Its script puts a number or a name in place of %.

page-first = 처음
page-back = 이전
page-play = 재생
page-pause = 멈춤
page-forward = 다음
page-over = 건너뛰기
page-last = 끝
page-speed = 속도
page-step = 단계
page-input = 입력
page-expected = 정답
page-actual = 내 출력
page-go-wrong = 처음 틀린 칸으로 가기
page-code = 내 프로그램
page-stack = 호출 스택과 변수
page-output = 지금까지의 출력
page-written = 방금 쓴 칸
page-differs = 정답 표와 다른 칸
page-no-steps = 실행된 줄이 없습니다.
page-keys = 단축키: ←, → 한 단계 이동 · Space 재생과 멈춤 · O 함수 호출 건너뛰기 · W 다음에 배열에 쓰는 단계로 · Home, End 처음과 끝 · −, + 속도 조절. 줄을 누르면 그 줄이 다음에 실행되는 단계로, 칸을 누르면 그 값을 쓴 단계로 갑니다.
page-truth = 정답 표
page-line = %번째 줄
page-calls = % 호출
page-returns = %에서 돌아옴
page-prints = % 출력
page-no-change = 바뀐 값 없음
page-made = % 생성
page-cells = %칸
page-fold = 접은 단계 %개
page-skipped = 긴 반복문은 기록하지 않고 지나갔습니다
page-more = 외 %개
page-empty = 비어 있음
page-globals = 전역 변수
page-nothing = 없음
page-cropped = % 중 일부
page-written-by = %번째 줄에서 씀
