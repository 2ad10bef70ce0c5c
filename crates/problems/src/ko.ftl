up = 위쪽
right = 오른쪽
down = 아래쪽
left = 왼쪽

kind-tiny = 크기가 최소이거나 그보다 조금 큰 입력
kind-lowest = 모든 값이 하한인 입력
kind-highest = 모든 값이 상한인 입력
kind-random = 점점 커지는 무작위 입력
kind-thin = 한 변은 최대, 다른 변은 최소인 입력
kind-largest = 최대 크기의 입력

## Several cases in one input

case = 케이스 { $number }
in-case = 케이스 { $number }: { $text }
in-only-case = { $text }
first-cases-drawn = 케이스 { $count }개 가운데 처음 { $drawn }개만 그렸습니다.
cases-not-followed = 케이스 { $count }개는 재생하지 않았습니다. 크기가 작은 케이스만 앞에서부터 몇 개 보여 줍니다.
kind-same-twice = 같은 케이스가 연달아 두 번
kind-large-and-small = 큰 케이스와 작은 케이스가 번갈아 나오는 입력
kind-mixed-cases = 여러 종류의 케이스를 섞은 입력
kind-many-cases = 아주 작은 케이스가 길게 이어지는 입력
kind-full-cases = 최대 크기 케이스와 작은 케이스가 번갈아 나오는 입력
mistake-first-case-only = 첫 번째 케이스의 답만 출력합니다. 입력에는 케이스가 여러 개 있으니 읽기와 탐색을 반복문 안에 넣으세요.
mistake-answers-on-one-line = 답을 모두 한 줄에 출력합니다. 답마다 줄을 바꾸세요.
mistake-closing-line-answered = 입력의 끝을 알리는 줄에도 답을 출력합니다. 그 줄은 케이스가 아니므로 읽자마자 끝내세요.

## Replays

work = 이 입력에서는 재귀 호출이나 큐에서 꺼내기를 { $count }번 합니다.
much-work = 이 입력에서는 재귀 호출이나 큐에서 꺼내기를 { $count }번 넘게 합니다.
no-solution = 답 없음: { $why }
call-stack = 호출 스택 (깊이 { $depth }, 맨 뒤가 현재 호출)
queue = 큐 ({ $length }개 대기, 맨 앞부터 꺼냄)
folded = { $count }단계를 접었습니다.
folded-uncounted = 나머지 탐색을 접었습니다. { $count }단계 이상이며, 끝까지 세지는 않았습니다.
note-folded = 탐색이 길어서 깊은 곳의 { $count }단계를 접었습니다. 접힌 곳마다 몇 단계인지 적혀 있습니다.
note-stopped = 탐색이 매우 길어서 { $count }단계를 접었고, 나머지는 세지 않았습니다. 정답은 빠른 풀이로 구했습니다.
mosaic-close-up = 입력이 커서 전체는 색으로만 그렸습니다. 숫자와 글자, 표시는 테두리 친 부분을 확대한 그림에만 나옵니다.
mosaic-shared-tiles = 점 하나는 여러 칸을 나타내며, 그중 가장 중요한 칸의 색을 띱니다.
group-wrong = 이 입력에서 틀리는 실수
group-unknown = 실행이 길어서 결과를 모르는 실수
group-hidden = 이 입력에서는 답이 맞는 실수
group-elsewhere = 다른 입력으로 보여 주는 실수
first-difference = 여기서 처음으로 차이가 보입니다. 올바른 탐색의 이 단계: “{ $correct }”
past-the-end = 올바른 탐색은 여기서 더 할 일이 없지만, 이 실행은 끝나지 않았습니다.
ends-early = 올바른 탐색은 더 이어지지만, 이 실행에서 보여 줄 단계는 여기까지입니다.
no-steps = { $outcome } 따로 보여 줄 단계는 없습니다.
note-advice = 이 실수에 대한 설명: { $advice }
prints-nothing = (출력 없음)
effect-other = 이 실수를 하면 출력이 { $answer } 대신 { $printed }입니다.
effect-grids =
    이 실수를 하면 판을 { $grids ->
        [0] 하나도 출력하지 않습니다.
       *[other] { $right }개가 아니라 { $grids }개 출력합니다.
    }
effect-no-answer = 이 실수를 하면 답을 찾지 못합니다.
effect-wrong = 이 실수를 하면 출력이 틀립니다.
effect-hidden = 이 입력에서는 실수가 드러나지 않습니다. 이 실행의 출력은 맞습니다.
effect-slower = 이 실행의 출력은 맞지만, 계산량이 { $percent }% 늘어납니다.
effect-unknown = 실행이 길어 도중에 멈췄으므로 출력은 알 수 없습니다.
effect-hidden-here = 내 입력에서는 드러나지 않아 다른 입력으로 보여 줍니다. { $outcome }
effect-too-long-here = 내 입력에서는 너무 오래 걸려 다른 입력으로 보여 줍니다. { $outcome }
note-other-input = 이 실행의 입력:

page-too-large = 입력이 커서 한 단계씩 따라가기 어려우므로 풀이 결과만 그렸습니다. 더 작은 입력을 주면 과정을 볼 수 있습니다.
page-what-if = 이런 실수를 하면?
page-first = 처음
page-back = 이전
page-play = 재생
page-pause = 멈춤
page-forward = 다음
page-over = 건너뛰기
page-last = 정답
page-speed = 속도
page-step = 단계
page-printed = 이 실행의 출력
page-answer = 정답
page-code = 의사 코드
page-correct-run = 실수 없는 올바른 탐색
page-correct-code = 올바른 탐색의 의사 코드
page-result = 결과
page-no-picture = 입력이 커서 한 단계씩 따라가기 어렵습니다. 더 작은 입력을 주면 과정을 볼 수 있습니다.
page-differs = 올바른 탐색과 다른 칸
page-writes = 이 실행에서 바뀐 칸: %
page-clears = 이 실행에서 비운 칸: %
page-is-at = 이 실행이 다루는 칸: %
page-goes-on = 실수가 있는 실행이 이어집니다.
page-keys = 단축키: ←, → 한 단계 이동 · Space 재생과 멈춤 · O 하위 탐색 건너뛰기 · Home, End 처음과 끝 · −, + 속도 조절
likely-crash-large = 배열이 문제의 제한보다 작거나, 재귀가 언어의 한도보다 깊어집니다

## Colours

legend-wall = 벽
legend-hole = 구멍
legend-given = 주어진 칸
legend-trail = 이미 방문
legend-chosen = 현재까지의 최선
legend-bad = 걸리는 칸
legend-faint = 쓸 수 없는 칸
legend-waiting = 큐에서 대기
legend-read = 살펴보는 칸
legend-placed = 방금 놓은 칸
legend-undone = 되돌린 칸
legend-shades = 묶음마다 다른 색
legend-broken = 뚫고 들어간 벽
key-trail = 지나간 칸
key-chosen = 답에 든 칸
