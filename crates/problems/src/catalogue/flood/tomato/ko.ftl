tomato-title = 토마토가 모두 익는 데 걸리는 날
tomato-teaches = 모든 시작점을 한꺼번에 큐에 넣기
tomato-rules =
    상자의 각 칸에는 익은 토마토나 안 익은 토마토가 있고, 비어 있는 칸도 있습니다.
    하루가 지날 때마다 익은 토마토와 상하좌우로 이웃한 토마토가 익습니다. 저절로 익는
    토마토는 없습니다. 모두 익을 때까지 며칠이 걸리는지 구하세요.
tomato-input =
    첫 줄에 열의 수 M과 행의 수 N이 옵니다(열이 먼저입니다). 둘 다 { $N-min } 이상 { $N-max }
    이하입니다. 이어서 N줄에 걸쳐 값이 M개씩 옵니다. 1은 익은 토마토, 0은 안 익은
    토마토, -1은 빈칸입니다. 토마토는 하나 이상 있지만 익은 것은 없을 수도 있습니다.
tomato-output =
    걸리는 날수를 출력합니다. 처음부터 모두 익어 있으면 0을, 끝내 익지 않는 토마토가
    있으면 -1을 출력합니다.

tomato-3d-title = 쌓인 상자의 토마토가 모두 익는 데 걸리는 날
tomato-3d-teaches = 세 개의 인덱스와 여섯 방향
tomato-3d-rules =
    크기가 같은 상자가 층층이 쌓여 있습니다. 각 칸에는 익은 토마토나 안 익은 토마토가
    있고, 비어 있는 칸도 있습니다. 하루가 지날 때마다 익은 토마토와 여섯 방향(같은
    층의 네 방향과 위, 아래)으로 이웃한 토마토가 익습니다. 저절로 익는 토마토는
    없습니다. 모두 익을 때까지 며칠이 걸리는지 구하세요.
tomato-3d-input =
    첫 줄에 열의 수 M, 행의 수 N, 층의 수 H가 옵니다. M과 N은 { $N-min } 이상 { $N-max } 이하,
    H는 { $H-min } 이상 { $H-max } 이하입니다. 이어서 맨 아래층부터 H×N줄에 걸쳐 값이 M개씩
    옵니다. 1은 익은 토마토, 0은 안 익은 토마토, -1은 빈칸입니다. 토마토는 하나 이상
    있지만 익은 것은 없을 수도 있습니다.
tomato-3d-output = { tomato-output }

days = 각 수는 그 토마토가 익는 날입니다. 그림에서는 날짜를 색의 띠로도 나타냅니다.
never = x로 표시한 토마토는 끝내 익지 않습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 날수입니다. witness에는 익은 토마토에서 마지막에 익는 토마토까지의 `cells`나, 끝내 익지 않는 토마토 `stranded`가 들어 있습니다.
fact-replay = 400칸, 한 변 20, 6층 이하의 상자.
fact-method = 칸마다 1바이트를 쓰고, 상자 내용에 따른 분기 없이 BFS를 합니다.

## Testing

promised-tomato = 채점 입력에는 토마토가 하나 이상 있어야 하는데, 모든 칸이 비어 있습니다
kind-tiny = 네 칸에 익은 토마토, 안 익은 토마토, 빈칸을 놓는 모든 경우
kind-corners = 각 모서리에 익은 토마토가 하나 있는 상자
kind-stranded = 각 모서리에 끝내 익지 않는 토마토가 하나 있는 상자
kind-winding = 모든 방향으로 꺾이는 외길
kind-many-sources = 여러 곳에서 퍼져 서로 만나는 상자
kind-random = 11×11 이하의 무작위 상자
kind-thin = 한 변은 최대, 나머지는 최소인 상자
kind-snake = 수백 일이 걸리는 외길
kind-edges = 한 변이 최대이고, 익은 토마토 하나가 각 구석에 차례로 놓이는 상자
kind-long-snake = 최대 크기 상자를 가득 채운 외길
kind-largest = 최대 크기: 출발점 하나, 고립된 토마토 하나, 많은 출발점, 무작위
kind-all-edges = 최대 크기 상자의 가장자리를 따라 모든 구석을 지나는 외길

mistake-all-ripe = 처음부터 모두 익어 있을 때 틀립니다. 이때 답은 0입니다.
mistake-day-off-by-one = 날수가 하루 어긋납니다. 처음부터 익어 있는 토마토는 0일째입니다.
mistake-none-ripe = 익은 토마토가 없을 때 0을 출력합니다. 아무것도 익지 않으므로 답은 -1입니다.
mistake-leftovers-unchecked = 탐색이 끝난 뒤 안 익은 토마토가 남았는지 확인하지 않습니다. 남아 있으면 답은 -1입니다.
mistake-one-source = 익은 토마토 하나에서만 탐색을 시작합니다. 처음에 모두 큐에 넣으세요.
mistake-sources-in-turn = 익은 토마토마다 탐색을 따로 끝까지 돌립니다. 동시에 퍼지므로 처음에 모두 큐에 넣어야 합니다.
mistake-axes-swapped = M과 N을 바꿔 쓰고 있습니다. 먼저 오는 M이 열의 수입니다.
mistake-depth-first = 깊이 우선으로 탐색해서 먼 길로 돌아 도착합니다. 큐의 앞에서 꺼내는 BFS를 쓰세요.
mistake-direction-missing = { $detail }으로는 퍼지지 않습니다. 방향 배열을 확인하세요.
mistake-layer-move-missing = 위층과 아래층 양쪽으로 퍼지지 않습니다. 이웃은 여섯 방향입니다.
mistake-narrow-counter = 날수가 자료형의 범위를 넘습니다. 구불구불한 상자는 수십만 일이 걸릴 수 있습니다.
true-table = 각 토마토가 익는 날
likely-slow = 날마다 상자 전체를 훑거나, 큐에서 꺼낼 때에야 방문 표시를 하거나, 리스트의 맨 앞을 지우는 방식으로 큐를 쓰거나, 입력을 느린 방법으로 읽습니다
likely-crash = M과 N이 바뀌었거나, 범위를 확인하기 전에 칸을 읽습니다
likely-crash-large = 칸마다 재귀가 깊어지거나, 큐가 상자보다 작습니다

## Replay

account =
    익은 토마토 전부에서 동시에 BFS를 한 번 합니다. 큐는 익는 날짜 순서를 지키므로, 각 토마토는 가장
    가까운 익은 토마토에서 먼저 닿게 되고 한 번만 방문합니다.
code =
    sources | 익은 토마토를 모두 0일째로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 토마토를 꺼냄
    - |   아직 익지 않은 이웃마다:
    reach |     날짜 + 1을 적고 큐에 넣음
    finish | 안 익은 것이 있으면 -1, 없으면 마지막 날짜 출력
distances-title = 토마토가 익는 날짜 (색이 꽉 찬 칸은 빈칸)
step-sources = 처음부터 익어 있는 토마토 { $count }개는 동시에 퍼지므로 한꺼번에 큐에 넣습니다.
step-take = { $distance }일째에 익는 { $cell } 칸을 큐에서 꺼냅니다. 큐에 이보다 먼저 익는 토마토는 없습니다.
step-reach = 이웃한 { $cell } 칸은 { $distance }일째에 익습니다. 큐에 한 번만 들어가도록 지금 날짜를 적습니다.
step-finish = 큐가 비었으므로 더 익을 토마토는 없습니다. 날짜가 적히지 않은 토마토가 남았는지 확인합니다.

## Colours

legend-wall = 토마토가 없는 칸
legend-trail = 익은 토마토
legend-placed = 방금 익음
legend-bad = 끝내 익지 않음
key-given = 처음부터 익음
key-chosen = 마지막에 익음
key-shades = 익는 날
key-bad = 끝내 익지 않음
