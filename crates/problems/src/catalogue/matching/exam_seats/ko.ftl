exam-seats-title = 커닝할 수 없게 최대한 많이 앉히기
exam-seats-teaches = 매칭으로 구하는 최대 독립 집합
exam-seats-rules =
    시험장에 자리가 N행 M열로 놓여 있고, 그중 일부는 부서져 있습니다. 두 학생이 바로 옆이나
    대각선으로 이웃한 자리에 앉으면 커닝할 수 있습니다. 바로 앞뒤로 앉는 것은 괜찮습니다.
    부서진 자리는 비워 두고, 아무도 커닝할 수 없게 학생을 최대한 많이 앉히세요.
exam-seats-input =
    첫 줄에 시험장의 수가 옵니다. 시험장마다 첫 줄에 행의 수 N과 열의 수 M이 오며, 둘 다
    { $N-min } 이상 { $N-max } 이하입니다. 이어서 N줄에 걸쳐 문자가 M개씩 공백 없이 옵니다.
    `.`은 앉을 수 있는 자리, `x`는 부서진 자리입니다.
exam-seats-output = 시험장마다 앉힐 수 있는 학생의 최대 수를 한 줄에 출력합니다.

room-count = 시험장의 수
seated =
    S는 학생 { $students }명의 자리입니다. { $pairs ->
        [0] 남는 자리는 없습니다.
       *[other] 빈자리 { $pairs }개가 저마다 함께 앉을 수 없는 다른 학생과 짝을 이루므로, 이보다 많이 앉힐 수는 없습니다.
    }

## In Gridwright

fact-beyond = 시험장의 크기와 수에 제한이 없습니다.
fact-json = `answer`는 시험장별 최대 학생 수입니다. witness의 `cases`마다 학생의 자리 `students`와, 빈자리와 그에 이웃한 학생의 쌍 `pairs`가 들어 있습니다. 두 쌍에 함께 속하는 자리는 없습니다.
fact-replay = 10×10 이하의 시험장.
fact-method = 홀수 열과 짝수 열 사이의 최대 매칭을 구하고, 쾨니그의 정리로 자리 배치를 얻습니다.

## Testing

kind-no-broken-seats = 1×1부터 3×4까지 부서진 자리가 없는 시험장
kind-all-broken = 모든 자리가 부서진 시험장
kind-two-by-two = 2×2 시험장 16가지 전부
kind-random = 10×10 이하의 무작위 시험장
kind-patchwork = 어떤 구역은 홀수 열이, 어떤 구역은 짝수 열이 유리한 시험장
kind-thin = 한 변은 최대이고 다른 변은 1이나 2인 시험장
kind-lone-pairs = 이웃한 두 자리씩만 따로 떨어져 있는 10×10 시험장을 모든 위치에 대해 만든 것
kind-many-cases = 아주 작은 시험장 스무 개가 든 입력

mistake-alternate-columns = 홀수 열 전체나 짝수 열 전체에만 앉힙니다. 부서진 자리가 있으면 어떤 곳은 홀수 열이, 어떤 곳은 짝수 열이 유리할 수 있습니다.
mistake-greedy-seating = 앉을 수 있는 자리에 차례로 앉히고 되돌리지 않습니다. 한 명이 두 명의 자리를 막을 수 있으니, 한 행의 모든 배치를 시도하거나 매칭을 구하세요.
mistake-diagonal-missing = 대각선으로 이웃한 자리에 학생을 앉힙니다. 양쪽 대각선 모두 안 됩니다.
mistake-edges-one-way = 그래프에 빠진 간선이 있습니다. 간선을 한쪽 열에서만 잇는다면 왼쪽, 오른쪽과 네 대각선까지 여섯 방향을 모두 이어야 합니다.
mistake-straight-ahead-forbidden = 바로 앞뒤로 앉는 것까지 막고 있습니다. 앞뒤로는 앉아도 됩니다.
mistake-broken-seats-counted = 부서진 자리도 앉을 수 있는 자리로 셉니다. `x`에는 앉을 수 없습니다.
mistake-axes-swapped = 행과 열을 바꿔 쓰고 있습니다. 먼저 오는 N이 행의 수입니다.
mistake-greedy = 자리를 그리디하게 짝짓고 다시 바꾸지 않습니다. 먼저 맺은 짝을 바꿔야 할 수 있으니 증가 경로를 찾으세요.
mistake-table-kept = DP 표에 이전 시험장의 값이 남아 있습니다. 시험장마다 초기화하세요.
likely-slow = 자리마다 앉힐지 말지를 백트래킹하거나, 두 행의 배치 1,024 × 1,024쌍을 한 자리씩 비교합니다. 한 행의 배치를 미리 추려 두고 시프트 연산으로 비교하세요
likely-crash = N과 M이 바뀌었거나, 첫 열이나 마지막 열 바깥의 자리를 읽습니다

## Replay

account =
    커닝은 이웃한 두 열 사이에서만 일어나므로, 함께 쓸 수 없는 두 자리는 항상 홀수 열(A)과 짝수 열(B)에 있습니다.
    매칭의 쌍마다 한 자리는 비워야 하고, 최대 매칭이라면 그만큼만 비우면 됩니다.
code =
    graph | A 자리마다 함께 쓸 수 없는 B 자리와 이음
    start | A 자리마다: 방문 표시를 지우고 찾기(자리)
    - | 찾기(자리):
    - |   이어진 B 자리마다:
    visited |     방문했으면: 건너뜀, 아니면 방문 표시
    pair path |     짝이 없으면: 짝을 맺고 성공
    ask move-in |     찾기(그 짝)이 성공하면: 짝을 맺고 성공
    fail |   실패
    reach | 짝 없는 A 자리에서 교대 경로를 따라감
    seat | 자리 수 - 쌍의 수를 출력
path = 답을 기다리는 자리
step-graph = 함께 쓸 수 없는 두 자리를 선으로 이었습니다. 선은 항상 A와 B를 잇습니다.
step-start = { $seat } 자리의 짝을 찾습니다. 짝이 바뀌었을 수 있으므로 방문 표시를 지웁니다.
step-visited = { $seat } 자리는 { $other } 자리와 이어져 있지만, 이번 탐색에서 이미 물어본 자리입니다.
step-ask = { $seat } 자리가 원하는 { $other } 자리는 이미 { $holder } 자리와 짝입니다. 그쪽이 다른 짝을 찾을 수 있는지 알아봅니다.
step-path = { $other } 자리는 짝이 없어 증가 경로가 완성됩니다: { $path }. 화살표(→)는 짝을 맺고 등호(=)는 짝을 풀면 쌍이 하나 늘어납니다.
step-pair = { $other } 자리는 짝이 없으므로 { $seat } 자리와 짝을 맺습니다.
step-move-in = { $other } 자리의 짝이 다른 짝을 찾았으므로 { $seat } 자리가 대신 짝이 됩니다.
step-fail = { $seat } 자리는 더 시도할 곳이 없으므로 아무것도 바꾸지 않고 돌아갑니다.
step-reach =
    { $starts ->
        [0] 어느 자리를 비울까요? 짝이 없는 A 자리에서 출발해야 하는데, 그런 자리가 없으므로 닿는 자리도 없습니다.
       *[other] 어느 자리를 비울까요? 짝이 없는 A 자리에서 출발해, 함께 쓸 수 없는 B 자리로, 다시 그 짝으로 번갈아 갑니다. 닿은 자리가 보라색입니다.
    }
step-seat = 닿은 A 자리와 닿지 않은 B 자리에 학생(S)을 앉힙니다. 쌍마다 한 자리가 비므로 { $seats } - { $pairs } = { $students }명입니다.

## Colours

legend-wall = 부서진 자리
legend-faint = 이미 물어본 자리
legend-placed = 방금 맺은 짝
legend-bad = 실패
legend-waiting = 닿은 자리
legend-chosen = 학생
legend-line-faint = 함께 쓸 수 없는 두 자리
legend-line-trail = 짝
legend-line-read = 맺으려는 짝
legend-line-waiting = 따라간 간선
