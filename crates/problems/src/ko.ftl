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
folded = 같은 방식으로 이어지는 { $count }단계를 접었습니다.
folded-uncounted = 나머지 탐색을 접었습니다. { $count }단계가 넘으며, 끝까지 세지는 않았습니다.
note-folded = 탐색이 길어서 깊은 곳의 { $count }단계를 접었습니다. 접힌 곳마다 몇 단계인지 적혀 있습니다.
note-stopped = 탐색이 매우 길어서 { $count }단계를 접었고, 나머지는 세지 않았습니다. 정답은 빠른 풀이로 구했습니다.
search-over = 탐색이 끝났습니다.
correct-run = 빼지 않은 올바른 탐색
prints-nothing = (출력 없음)
effect-wrong = 이 줄을 빼면 이 판에서 틀린 답을 출력합니다.
effect-hidden = 이 판에서는 실수가 드러나지 않습니다. 탐색 과정은 달라지지만 출력은 맞습니다.
effect-none = 이 판에서는 실수가 드러나지 않습니다. 탐색이 그 줄을 지나지 않습니다.
effect-long = 이 줄을 빼면 탐색이 너무 길어져서 도중에 멈췄습니다.
effect-unknown = 그 줄에 닿기 전에 탐색을 멈췄기 때문에, 이 판으로는 실수를 보여 줄 수 없습니다.

page-too-large = 입력이 커서 한 단계씩 따라가기 어려우므로 풀이 결과만 그렸습니다. 더 작은 입력을 주면 과정을 볼 수 있습니다.
page-what-if = 이 줄을 빼면 어떻게 될까?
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
page-given = 주어진 칸
page-read = 살펴보는 칸
page-placed = 놓은 칸
page-undone = 되돌린 칸
page-bad = 걸리는 칸
page-waiting = 큐에서 대기
page-chosen = 현재까지의 최선
page-keys = 단축키: ←, → 한 단계 이동 · Space 재생과 멈춤 · O 하위 탐색 건너뛰기 · Home, End 처음과 끝 · −, + 속도 조절
likely-crash-large = 배열이 문제의 제한보다 작거나, 재귀가 언어의 한도보다 깊어집니다
