shark-title = 가장 가까운 물고기를 먹는 상어
shark-teaches = 턴마다 하는 BFS와 정확한 우선순위
shark-rules =
    크기가 2인 상어가 1초에 한 칸씩 상하좌우로 움직입니다. 자기보다 큰 물고기가 있는 칸은
    지나갈 수 없고, 크기가 같은 물고기는 지나갈 수만 있으며, 작은 물고기는 먹을 수 있습니다.
    상어는 항상 먹을 수 있는 물고기 중 가는 길이 가장 짧은 것을 먹으러 갑니다. 여럿이면
    가장 위, 그래도 여럿이면 가장 왼쪽 물고기입니다. 먹는 데는 시간이 들지 않고 그 칸은
    빈칸이 됩니다. 자기 크기만큼의 마릿수를 먹으면 크기가 1 커지고 마릿수를 새로 셉니다.
shark-input =
    첫 줄에 한 변의 길이 N({ $N-min } 이상 { $N-max } 이하)이 옵니다. 이어서 N줄에 값이 N개씩 옵니다.
    0은 빈칸, 1부터 6까지는 그 크기의 물고기, 9는 상어입니다. 상어는 한 마리이고
    상어가 있는 칸은 빈칸입니다.
shark-output = 먹으러 갈 수 있는 물고기가 없어질 때까지 걸린 시간을 출력합니다. 처음부터 없으면 0입니다.

meals = S는 출발 칸입니다. 먹은 물고기에는 먹은 시각을 적었고, 남은 물고기는 벽처럼 그렸습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 걸린 시간입니다. witness의 `meals`에는 먹은 순서대로 칸 `cell`과 시각 `second`가 들어 있습니다.
fact-method = 한 마리를 먹을 때마다 BFS를 하되, 먹을 수 있는 물고기가 처음 나오는 거리에서 멈춥니다.

## Testing

kind-lowest = 물고기가 없는 바다
kind-ties = 같은 거리에 물고기가 여럿 있는 바다
kind-long-hunts = 상어가 여러 번 자라는 바다
kind-far-ties = 최대 크기 바다의 양쪽 끝에 거리가 같은 물고기가 있는 입력
kind-far-fish = 최대 크기 바다의 맨 끝에 물고기가 한 마리 있는 입력
kind-to-and-fro = 먹이가 통로의 양 끝에 번갈아 있는 바다
kind-largest = 399마리까지 먹는 최대 크기의 바다

mistake-first-fish-found = 탐색에서 처음 만난 물고기를 먹습니다. 방향 순서를 어떻게 정해도 "가장 위, 그다음 왼쪽"은 보장되지 않으니, 최단 거리의 물고기를 모두 모아 비교하세요.
mistake-column-before-row = 거리가 같을 때 왼쪽 물고기를 먼저 고릅니다. 행을 먼저 비교하고, 행이 같을 때만 열을 비교하세요.
mistake-unreachable-fish = 갈 수 없는 곳의 물고기까지 먹습니다. 탐색이 닿지 못한 칸은 거리가 없으니 후보에서 빼세요.
mistake-larger-fish-passed = 큰 물고기를 뚫고 지나갑니다. 맨해튼 거리를 써도 이렇게 됩니다. 돌아가는 길을 탐색으로 구하세요.
mistake-equal-fish-block = 크기가 같은 물고기를 지나가지 못합니다. 먹을 수는 없지만 지나갈 수는 있습니다.
mistake-equal-fish-eaten = 크기가 같은 물고기도 먹습니다. 자기보다 작은 물고기만 먹을 수 있습니다.
mistake-nine-stays = 판에 남은 9가 길을 막고, 나중에는 물고기로 취급됩니다. 상어의 출발 칸을 0으로 바꾸세요.
mistake-meals-not-reset = 상어가 너무 빨리 자랍니다. 크기가 커질 때마다 먹은 마릿수를 0으로 되돌리세요.
likely-slow = 큐에서 꺼낼 때 방문 표시를 하거나, 물고기마다 탐색을 따로 합니다. 갈 수 없는 물고기나, 크기 10이 된 상어가 먹는 자기 자신의 9 때문에 반복이 끝나지 않을 수도 있습니다
likely-crash = 빈 후보 목록에서 물고기를 꺼내거나, 탐색이 판을 벗어납니다

## Replay

account = 한 마리를 먹을 때마다 상어의 위치에서 BFS를 합니다. 닿을 수 있는 먹이 중 (거리, 행, 열)이 가장 작은 것을 먹습니다.
code =
    start | 크기 = 2, 상어가 있던 칸을 비움
    - | 반복:
    search |   큰 물고기를 피해 각 칸까지의 거리를 구함
    hungry |   닿는 먹이가 없으면: 시간을 출력하고 끝냄
    choose |   (거리, 행, 열)이 가장 작은 먹이를 고름
    eat |   가서 먹음, 시간 + 거리
    grow |   먹은 수 = 크기이면: 크기 + 1, 먹은 수 = 0
sea = 상어 S: 크기 { $size }, 먹은 수 { $eaten }, { $second }초
distances = 거리
step-start = 상어의 크기는 2입니다. 상어가 있는 칸은 빈칸으로 봅니다.
step-search = 탐색으로 각 칸까지의 거리를 구합니다. 크기가 { $size }보다 큰 물고기는 지나갈 수 없습니다.
step-choose = 가장 가까운 먹이까지의 거리는 { $distance }입니다. 그 거리의 먹이 중 가장 위, 그다음 가장 왼쪽은 { $cell }입니다.
step-eat = { $second }초에 { $cell } 칸의 물고기를 먹습니다. 자라는 데 필요한 { $size }마리 중 { $eaten }마리째입니다.
step-grow = 상어가 자라서 크기는 이제 { $size }입니다. 먹은 수는 0부터 다시 셉니다.
step-hungry = 갈 수 있는 곳에 크기가 { $size }보다 작은 물고기가 없습니다. 답은 { $second }입니다.

## Colours

legend-wall = 지나갈 수 없는 칸
legend-trail = 닿을 수 있는 칸
legend-placed = 상어
legend-read = 다음 먹이
legend-bad = 더 큰 물고기
key-wall = 먹지 않은 물고기
key-given = 출발
key-chosen = 먹은 물고기
