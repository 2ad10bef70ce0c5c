cheapest-path-title = 합이 가장 작은 경로
cheapest-path-teaches = 힙을 쓰는 다익스트라
cheapest-path-rules =
    N×N 동굴의 칸마다 값이 적혀 있습니다. 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로
    한 칸씩 움직이며, 출발 칸과 도착 칸을 포함해 지나는 모든 칸의 값을 냅니다.
    내는 값의 합을 가장 작게 하세요.
cheapest-path-input =
    동굴이 여러 개 오고, 마지막 줄에 `0`이 옵니다. 동굴마다 첫 줄에 N({ $N-min } 이상 { $N-max } 이하)이
    오고, 이어서 N줄에 걸쳐 0 이상 9 이하의 값이 N개씩 옵니다.
cheapest-path-output = 동굴마다 `Problem k: c`를 한 줄에 출력합니다. k는 1부터 세는 동굴의 번호, c는 최소 합입니다.

route = 표시한 칸들이 가장 싼 경로이고, 합은 { $cost }입니다.

## In Gridwright

fact-beyond = 한 변이 1 이상이면 되고, 마지막 줄의 `0`은 없어도 됩니다.
fact-json = `answer`는 동굴별 최소 합입니다. witness의 `cases`마다 경로가 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 동굴.
fact-method = 힙 대신 비용마다 버킷을 하나씩 두는 다이얼(Dial) 알고리즘입니다.

## Testing

kind-random = 16×16 이하의 무작위 동굴
kind-labyrinth = 비싼 칸 사이로 싼 통로가 구불구불 이어지는 동굴
kind-largest = 최대 크기: 모두 0인 동굴, 모두 9인 동굴, 무작위 동굴
kind-long-snake = 0으로 된 외길이 최대 크기로 이어지는 동굴

mistake-first-cell-free = 왼쪽 위 칸의 값을 더하지 않습니다. 비용을 0이 아니라 그 칸의 값으로 시작하세요.
mistake-last-cell-free = 오른쪽 아래 칸의 값을 더하지 않습니다. 움직일 때는 떠나는 칸이 아니라 들어가는 칸의 값을 더하세요.
mistake-costs-kept = 비용 배열에 이전 동굴의 값이 남아 있습니다. 동굴마다 큰 수로 다시 채우세요.
mistake-case-number = 동굴의 번호가 틀렸습니다. 첫 동굴이 `Problem 1`이고, 동굴마다 1씩 늘어납니다.
mistake-label-misspelt = 합은 맞지만 그 앞의 문구가 다릅니다. `Problem 1: 20`처럼 P는 대문자로 쓰고, 콜론은 번호에 붙이고 그 뒤만 한 칸 띄우세요.
true-table = 각 칸까지 가는 경로의 최소 합
likely-slow = 비용이 같을 때도 큐에 다시 넣어서 0인 칸끼리 끝없이 서로를 넣거나, 깊이 우선으로 탐색합니다
likely-crash = 마지막 줄의 `0`을 동굴로 읽거나, 범위를 확인하기 전에 칸을 읽습니다

## Replay

account =
    다익스트라는 기다리는 칸 중 가장 싼 칸에서 탐색을 이어 갑니다. 음수인 값이 없으므로 나중에 찾는 경로가
    그 칸에 더 싸게 도착할 수는 없고, 그래서 꺼낸 칸의 비용은 확정됩니다.
code =
    start | 왼쪽 위 칸을 그 칸의 값으로 힙에 넣음
    - | 힙이 빌 때까지:
    take |   가장 싼 칸을 꺼냄
    arrive |   도착 칸이면: 비용을 출력하고 끝냄
    - |   이웃 칸마다:
    - |     비용 + 이웃 칸의 값
    reject |     그 칸의 비용이 줄지 않으면: 건너뜀
    free pay |     비용을 적고 힙에 넣음
layer = 지금까지 찾은 최소 비용
waiting = 힙 ({ $length }개 대기, 싼 것부터 꺼냄)
arrival = { $cell }: { $cost }
step-start = { $cell }에서 출발합니다. 이 칸의 값도 내므로 비용은 { $cost }입니다.
step-take = { $cell } 칸을 꺼냅니다. 비용은 { $cost }이고, 힙에 이보다 싼 칸이 없으므로 이 비용으로 확정됩니다.
step-reject = 이 길로 가면 { $cell } 칸의 비용은 { $cost }인데, 이미 { $known }에 갈 수 있습니다.
step-free = { $cell } 칸의 값은 0이므로 비용은 그대로 { $cost }입니다.
step-pay = { $cell } 칸의 값은 { $price }이므로 여기까지의 비용은 { $cost }입니다.
step-arrive = 도착 칸을 꺼냈고 비용은 { $cost }입니다. 싼 칸부터 꺼내므로 더 싼 경로는 없습니다.
