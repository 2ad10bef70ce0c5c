migration-title = 인구 이동이 멈출 때까지의 날수
migration-teaches = 날마다 반복하는 영역 탐색
migration-rules =
    정사각형 땅의 칸마다 나라가 하나씩 있습니다. 매일 아침, 변을 맞댄 두 나라의 인구 차가
    L 이상 R 이하이면 그 사이의 국경이 열립니다. 열린 국경으로 이어진 나라들은 연합이
    되고, 각 나라의 인구는 연합의 평균에서 소수점을 버린 값이 됩니다. 그런 뒤 국경을
    모두 닫습니다. 어느 국경도 열리지 않는 날이 올 때까지 반복합니다.
migration-input =
    첫 줄에 한 변의 길이 N({ $N-min } 이상 { $N-max } 이하)과 L, R({ $L-min } ≤ L ≤ R ≤ { $L-max })이 옵니다. 이어서
    N줄에 { $people-min } 이상 { $people-max } 이하의 인구가 N개씩 옵니다. 답은 2,000 이하입니다.
migration-output = 국경이 하나라도 열린 날의 수를 출력합니다.

settled = { $days }일이 지나 더는 국경이 열리지 않을 때의 인구입니다. 처음과 달라진 칸을 표시했습니다.
least-difference = 인구 차의 하한 L
most-difference = 인구 차의 상한 R

## In Gridwright

fact-beyond = 크기와 날수에 제한이 없습니다.
fact-json = `answer`는 날수입니다. witness에는 마지막 인구가 표 `populations`로 들어 있습니다.
fact-method = 전날 인구가 바뀐 나라에서만 탐색을 시작합니다.

## Testing

too-many-days = 채점 입력은 2,000일 안에 끝나는데, 이 입력은 { $days }일이 걸립니다
kind-extremes = 인구와 L, R이 범위의 양 끝에 있는 입력
kind-many-days = 이동이 여러 날 이어지는 무작위 입력
kind-one-union = 거의 모든 나라가 한 연합이 되고, 그 평균이 다음 날을 좌우하는 입력
kind-waves = 변화가 물결처럼 오가며 320일까지 이어지는 입력
kind-all-edges = 최대 크기: 2,499개와 2,500개 나라의 연합, 무작위 입력
kind-most-days = 2,000일이 걸리는 입력
kind-largest = 최대 크기에서 600일이 걸리는 입력

mistake-unions-counted = 연합의 수를 셉니다. 연합이 몇 개 생기든 하루는 한 번만 세야 합니다.
mistake-quiet-day-counted = 답이 1만큼 큽니다. 국경이 하나도 열리지 않는 마지막 날은 세지 않습니다.
mistake-first-cell-left-out = 탐색을 시작한 나라가 평균에서 빠졌습니다. 반복문에 들어가기 전에 그 나라의 인구와 칸 수를 더하세요.
mistake-mean-rounded = 평균을 반올림합니다. 소수점은 버려야 합니다.
mistake-least-excluded = 인구 차가 정확히 L일 때 국경을 열지 않습니다. 양 끝 값도 포함됩니다.
mistake-most-excluded = 인구 차가 정확히 R일 때 국경을 열지 않습니다. 양 끝 값도 포함됩니다.
mistake-compared-with-first = 이웃 나라를 탐색을 시작한 나라와 비교합니다. 국경을 맞댄 두 나라끼리 비교하세요.
mistake-right-and-down-only = 오른쪽과 아래로만 탐색합니다. 연합은 왼쪽과 위로도 이어질 수 있습니다.
mistake-refused-cell-marked = 국경이 열리지 않은 이웃에도 방문 표시를 합니다. 그 나라는 다른 국경으로 연합에 들어올 수 있으니, 연합에 넣을 때만 표시하세요.
likely-slow = 하루에 한 번이 아니라 연합마다 판 전체를 훑거나 방문 배열을 새로 만듭니다
likely-crash = 탐색이 판을 벗어나거나, 나라 수가 0인 연합으로 나눕니다
likely-crash-large = 한 연합을 도는 재귀가 2,500단계까지 깊어집니다

## Replay

account = 하루는 두 단계입니다. 열린 국경을 따라 탐색해 연합을 모두 찾은 뒤, 연합마다 인구를 평균으로 바꿉니다.
code =
    start | 날수 = 0
    - | 반복:
    open |   인구 차가 L 이상 R 이하인 국경을 따라 연합을 찾음
    settled |   연합이 없으면: 날수를 출력하고 끝냄
    share |   연합마다 인구를 평균(버림)으로 바꿈, 날수 + 1
land = 인구 차가 { $least } 이상 { $most } 이하이면 국경이 열림
step-start = 이동하기 전의 인구입니다.
step-open = { $day }일째: 국경이 열려 연합이 { $count }개 생깁니다. 연합이 몇 개든 하루로 셉니다.
step-share = { $day }일째: 연합에 속한 나라의 인구가 평균(소수점 버림)으로 바뀝니다. 그런 뒤 국경을 닫습니다.
step-settled = 오늘은 열리는 국경이 없으므로 날수에 넣지 않습니다. 답은 { $day }입니다.

## Colours

legend-shades = 연합 (색은 되풀이됨)
key-chosen = 처음과 달라진 나라
