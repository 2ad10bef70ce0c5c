template-title = 두 모서리 사이의 최단 경로
template-teaches = 큐와 방문 배열
template-rules =
    지도의 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 움직입니다.
    가장 짧은 경로를 구하세요.
template-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 이어서
    N줄에 숫자 M개가 공백 없이 옵니다. 0은 빈칸, 1은 벽이며 두 모서리는 빈칸입니다.
template-output = 출발 칸과 도착 칸을 포함한 칸 수의 최솟값을 출력합니다. 길이 없으면 -1을 출력합니다.

walk = 최단 경로의 칸에 차례로 번호를 붙였습니다.
no-walk = 오른쪽 아래 칸으로 가는 길이 없습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 칸의 수입니다. witness에는 경로가 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 지도.
fact-method = 칸마다 1바이트를 쓰는 BFS입니다.

## Testing

kind-thin = 한 변은 최대, 다른 변은 1인 지도
mistake-walls-ignored = 벽을 뚫고 지나갑니다. 칸을 수가 아니라 문자 `'1'`과 비교하세요.
likely-slow = 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 합니다
likely-crash = N과 M이 바뀌었습니다

## Replay

account = BFS는 가까운 칸부터 꺼내므로, 도착 칸에 처음 닿는 경로가 최단 경로입니다.
code =
    start | 왼쪽 위 칸을 거리 1로 큐에 넣음
    - | 큐가 빌 때까지:
    take |   맨 앞의 칸을 꺼냄
    arrive |   도착 칸이면: 거리를 출력하고 끝냄
    - |   이웃 칸마다:
    blocked |     벽이면: 건너뜀
    walk |     처음 보는 칸이면: 거리 + 1을 적고 큐에 넣음
    fail | -1 출력
plane = 거리
state = { $cell }
step-start = { $cell }에서 출발합니다. 이 칸도 경로의 첫 칸으로 셉니다.
step-take = { $cell } 칸을 꺼냅니다. 거리는 { $length }이고, 큐에 이보다 가까운 칸은 없습니다.
step-walk = { $cell } 칸은 처음 오는 빈칸입니다. 거리는 { $length }입니다.
step-blocked = { $cell } 칸은 벽입니다.
step-arrive = 도착 칸을 꺼냈고 거리는 { $length }입니다. 더 짧은 경로는 없습니다.
step-fail = 큐가 비었는데 도착 칸에 거리가 없습니다.
