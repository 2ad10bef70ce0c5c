layered-maze-title = 판 다섯 개를 돌려 쌓는 미로
layered-maze-teaches = 순열과 회전, 그리고 경우마다 BFS
layered-maze-rules =
    지나갈 수 있는 칸과 막힌 칸으로 이루어진 5×5 판이 다섯 개 있습니다. 각 판을
    90도씩 원하는 만큼 돌린 뒤(뒤집을 수는 없습니다) 원하는 순서로 쌓아 정육면체를
    만듭니다. 한 꼭짓점 칸으로 들어가 정반대 꼭짓점 칸으로 나와야 하며, 두 칸 모두
    열려 있어야 합니다. 한 번에 면이 맞닿은 열린 칸으로 이동할 수 있습니다.
    쌓는 방법을 잘 골라 이동 횟수를 가장 적게 만드세요.
layered-maze-input =
    판마다 다섯 줄씩, 25줄에 걸쳐 값이 다섯 개씩 옵니다. 1은 열린 칸, 0은 막힌 칸입니다.
layered-maze-output = 최소 이동 횟수를 출력합니다. 어떻게 쌓아도 나올 수 없으면 -1을 출력합니다.

layer = { $layer }층: { $plate }번 판, ↻{ $degrees }°
plate = { $plate }번 판
route = 수는 최단 경로에서 그 칸까지의 이동 횟수입니다.
no-route = 어떻게 쌓아도 출구까지 갈 수 없습니다.

## In Gridwright

fact-beyond = 없습니다. 판은 언제나 5×5 다섯 개입니다.
fact-json = `answer`는 이동 횟수입니다. witness에는 첫 층부터의 `stack`(0부터 세는 `plate`, 시계 방향 `quarter_turns`)과 경로 `cells`가 들어 있습니다.
fact-replay = 모든 입력.
fact-method = 쌓는 도중의 판을 비트마스크로 한꺼번에 탐색합니다.

## Testing

kind-plain = 모두 열린 판과 모두 막힌 판
kind-as-given = 주어진 그대로 쌓아야 길이 나는 판
kind-every-turn = 각 판을 각 각도로 돌려야 길이 나는 판
kind-one-order = 각 판을 다른 층으로 옮겨야 길이 나는 판
kind-back-a-layer = 모든 축에서 되돌아가야 하는 외길
kind-no-route = 입구나 출구, 중간의 한 칸이 막혔거나 판 하나가 뒤집힌 길
kind-long-route = 36번 이상 움직여야 하는 외길
kind-rivals = 쌓는 방법마다 경로의 길이가 다른 판
kind-random = 26~60%가 열린 무작위 판
kind-edges = 큐브의 면을 넘어 반대쪽으로 가면 더 짧아지는 외길
kind-hardest = 빈 공간은 넓지만 길이 없어 모든 경우를 탐색해야 하는 판

mistake-cells-counted = 칸의 수를 세고 있습니다. 답은 이동 횟수이므로 입구는 0입니다.
mistake-no-minus-one = 어떻게 쌓아도 길이 없을 때 -1을 출력하지 않습니다.
mistake-no-reordering = 판을 주어진 순서로만 쌓습니다. 순서는 마음대로 바꿀 수 있습니다.
mistake-turn-missing = 각 판의 네 가지 회전을 모두 시도하지 않습니다.
mistake-flips = 판을 뒤집고 있습니다. 회전 함수가 행과 열만 바꾸는지 확인하세요. 90도 회전은 (r, c)를 (c, 4 - r)로 보냅니다.
mistake-entrance-unchecked = 입구가 막혀 있어도 탐색을 시작합니다.
mistake-never-back-a-layer = 지나온 층으로 되돌아가지 않습니다. 이동 방향은 여섯 가지입니다.
mistake-first-success = 길이 있는 배치를 처음 찾으면 멈춥니다. 바로 멈춰도 되는 것은 답이 12일 때뿐입니다.
likely-slow = 122,880가지 배치를 모두 끝까지 탐색합니다. 입구나 출구가 막힌 배치는 건너뛰고, 답이 12가 되면 바로 끝내세요
likely-crash = 세 방향의 범위를 모두 확인하기 전에 이웃 칸을 읽습니다

## Replay

account =
    판의 순서와 각 판의 회전을 모두 시도합니다(120 × 1,024가지). 쌓을 때마다 여섯 방향 BFS로 거리를 잽니다.
    정육면체 전체를 돌려도 답은 같으므로 입구와 출구는 한 쌍만 보면 됩니다.
code =
    order | 판 다섯 개의 모든 순서에 대해:
    turn |   각 층의 모든 회전에 대해:
    shut |     입구나 출구가 막혀 있으면: 건너뜀
    - |     큐가 빌 때까지:
    take |       칸을 꺼내고, 처음 보는 열린 이웃을 큐에 넣음
    no-way no-better best |     best = min(best, 출구까지의 거리)
    twelve |     best가 12이면: 종료
choices = 고른 판과 회전 (현재 최솟값: { $best })
step-order = 판을 { $order } 순서로 쌓습니다.
step-turn = { $layer }층의 판을 { $degrees }° 돌립니다.
step-shut = 꼭짓점 칸 { $cell }에서 막히므로, 이 회전이 들어간 배치는 탐색할 필요가 없습니다.
step-take = 거리가 { $moves }인 { $cell } 칸을 큐에서 꺼냅니다. 위아래 층까지 포함해, 처음 보는 열린 이웃은 거리가 1 더 큽니다.
step-no-way = 큐가 비었는데 출구에 닿지 못했습니다. 이 배치에는 길이 없습니다.
step-no-better = 이 배치의 이동 횟수는 { $moves }입니다. 현재 최솟값 { $best }보다 작지 않습니다.
step-best = 이 배치의 이동 횟수는 { $moves }입니다. 최솟값을 갱신합니다.
step-twelve = 세 축으로 4칸씩은 반드시 움직여야 하므로 12보다 짧을 수는 없습니다. 남은 배치는 보지 않고 끝냅니다.

## Colours

legend-wall = 막힌 칸
legend-chosen = 경로
legend-bad = 막힌 꼭짓점
