building-title = 빌딩을 가장 빨리 탈출하기
building-teaches = 3차원에서도 똑같은 탐색
building-rules =
    빌딩은 빈칸과 막힌 칸으로 이루어진 직육면체입니다. 1분마다 같은 층에서 변을 맞댄 빈칸이나
    바로 위층, 바로 아래층의 빈칸으로 움직일 수 있고, 빌딩 밖으로는 나갈 수 없습니다.
    출발 칸에서 출구까지 가장 빨리 가세요.
building-input =
    여러 테스트 케이스가 오고, 마지막 줄은 `0 0 0`입니다. 케이스의 첫 줄에는 층의 수 L, 행의 수 R,
    열의 수 C가 옵니다. 모두 { $L-min } 이상 { $L-max } 이하입니다. 이어서 층마다 C글자짜리 R줄과 빈 줄
    하나가 옵니다. `.`은 빈칸, `#`은 막힌 칸, `S`는 출발 칸, `E`는 출구입니다.
    S와 E는 하나씩 있습니다.
building-output =
    케이스마다 한 줄을 출력합니다. 최소 x분이 걸리면 `Escaped in x minute(s).`,
    탈출할 수 없으면 `Trapped!`입니다.

way = 숫자는 몇 분째에 그 칸에 도착하는지를 뜻합니다.
no-way = S에서 E로 가는 길이 없습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다. 그림에는 30개 층까지 나옵니다.
fact-json = `answer`에는 케이스마다 걸린 시간이나 -1이 들어 있습니다. witness의 `cases`에는 경로가 층, 행, 열 순서의 `cells`로 들어 있습니다.
fact-replay = 6층 이하이고 한 층이 14×14 이하인 케이스 가운데 처음 네 개.
fact-method = 칸마다 1바이트를 쓰는 BFS입니다.

## Testing

kind-tiny = 각 축을 따라 두세 칸이 한 줄로 놓인 빌딩
kind-corridors = 여섯 방향으로 굽이치고 가끔은 막혀 있는 외길
kind-random = 한 변이 8 이하인 무작위 빌딩
kind-long-snake = 최대 크기 빌딩을 한 층 걸러 가득 채운 외길
kind-largest = 최대 크기: 무작위 빌딩, 텅 빈 빌딩, 출구가 막힌 빌딩
kind-all-edges = 최대 크기 빌딩의 바깥벽을 따라가는 외길

mistake-floors-one-way = 층을 한쪽으로만 옮깁니다. 같은 층의 네 방향에 위층과 아래층까지, 여섯 방향이 필요합니다.
mistake-floors-joined = 한 층의 마지막 행과 다음 층의 첫 행이 이어진 것처럼 움직입니다. 행은 R과, 층은 L과 따로 비교하세요.
mistake-start-on-the-first-floor = 항상 첫 층에서 출발합니다. S가 있는 층도 기억하세요.
mistake-misspelt = 출력하는 문장의 철자가 다릅니다. 괄호와 끝의 문장 부호까지 `Escaped in x minute(s).`와 `Trapped!` 그대로 출력하세요.
mistake-axes-swapped = R과 C를 바꿔 쓰고 있습니다. 입력은 층, 행, 열 순서입니다.
true-table = 각 칸까지 걸리는 최소 시간
likely-slow = 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 하거나, `0 0 0` 뒤에도 입력을 기다립니다
likely-crash = 마지막 층을 포함해 층마다 뒤에 오는 빈 줄을 건너뛰지 않거나, L, R, C의 순서가 바뀌었습니다

## Replay

account = 3차원의 너비 우선 탐색은 평면에서 하던 탐색에 위층과 아래층으로 가는 이동 두 가지를 더한 것입니다.
code =
    start | 방문 표시를 지우고, S를 거리 0으로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 칸을 꺼냄
    arrive |   E이면: 거리를 출력하고 이 케이스를 끝냄
    - |   여섯 이웃마다:
    blocked |     막힌 칸이면: 건너뜀
    walk |     처음 보는 칸이면: 거리 + 1을 적고 큐에 넣음
    fail | Trapped! 출력
plane = { $layer }층
state = { $layer }층 { $cell }
step-blocked = { $state } 칸은 막혀 있습니다.

## Colours

legend-wall = 막힌 칸
