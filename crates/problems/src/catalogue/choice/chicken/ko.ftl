chicken-title = 남길 치킨집 고르기
chicken-teaches = 조합: 몇 개 중에서 M개 고르기
chicken-rules =
    정사각형 도시에 집과 치킨집이 있습니다. 치킨집은 M개만 남깁니다. 각 집은 남은
    치킨집 중 가장 가까운 곳에 주문하며, 두 칸의 거리는 행의 차와 열의 차를 더한
    값입니다. 길을 막는 것은 없습니다.
    모든 집의 거리 합이 가장 작아지도록 치킨집을 고르세요.
chicken-input =
    첫 줄에 한 변의 길이 N({ $N-min } 이상 { $N-max } 이하)과 남길 치킨집의 수 M({ $M-min } 이상 { $M-max } 이하)이
    옵니다. 이어서 N줄에 값이 N개씩 옵니다. 0은 빈칸, 1은 집, 2는 치킨집입니다.
    집은 1개 이상 2N개 이하, 치킨집은 M개 이상 { $M-max }개 이하입니다.
chicken-output = 거리 합의 최솟값을 출력합니다.

kept = S는 남기는 치킨집, s는 닫는 치킨집입니다. 집마다 거리를 적었고, 그 합은 { $total }입니다.

## In Gridwright

fact-beyond = 크기와 집의 수에는 제한이 없고, 치킨집은 20개까지 됩니다.
fact-json = `answer`는 거리의 합입니다. witness에는 남기는 치킨집이 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 도시.
fact-method = 집마다 치킨집을 가까운 순으로 한 번만 정렬한 뒤, 부분집합의 합으로 모든 선택의 거리 합을 한꺼번에 구합니다.

## Testing

kind-tiny = 2×2와 3×3 도시
kind-random = 15×15 이하의 무작위 도시
kind-rivals = 집이 2N개이고, 여러 치킨집 중 2~4개만 남기는 도시
kind-far-apart = 집과 치킨집이 서로 반대쪽 구석에 몰린 최대 크기의 도시
kind-edges = 집 100개와 치킨집 13개가 모두 가장자리에 있는 최대 크기의 도시
kind-largest = 집 100개와 치킨집 13개가 있는 최대 크기의 도시

mistake-no-undo = 치킨집을 모두 남긴 것과 같은 답이 나옵니다. 조합마다 각 집의 최소 거리를 초기화하고, 재귀 호출이 끝나면 고른 치킨집을 다시 빼세요.
mistake-pick-missing = 치킨집을 M - 1개만 남깁니다. 재귀가 끝나는 깊이를 확인하세요.
mistake-shops-ranked = 모든 집까지의 거리 합이 작은 순으로 치킨집 M개를 고릅니다. 그런 치킨집들은 한곳에 몰려 같은 집만 맡을 수 있으니, M개의 조합을 모두 시도하세요.
mistake-shops-closed-greedily = 가장 쓸모없는 치킨집부터 하나씩 닫습니다. 먼저 닫은 곳이 최선의 조합에 들어갈 수도 있으니, M개의 조합을 모두 시도하세요.
mistake-greedy = 가장 도움이 되는 치킨집부터 하나씩 고릅니다. 하나만 고를 때의 최선이 둘을 고를 때는 빠질 수도 있으니, M개의 조합을 모두 시도하세요.
mistake-one-absolute-value = 거리를 구할 때 행의 차와 열의 차가 서로 상쇄됩니다. `abs(r1 - r2) + abs(c1 - c2)`처럼 절댓값을 따로 구하세요.
likely-slow = 치킨집을 조합이 아니라 순열로 고르거나, 뺄셈이면 되는 거리를 집과 조합마다 BFS로 구합니다
likely-crash = M이 치킨집의 수와 같을 때처럼, 치킨집 목록의 끝을 지나서 읽습니다
likely-crash-large = 배열이 집 100개나 치킨집 13개를 담기에 작습니다

## Replay

account =
    치킨집 M개의 조합을 모두 시도합니다. 항상 방금 고른 것보다 뒤에서 고르므로 같은 조합이 두 번 나오지
    않습니다. 파란 칸은 집이고, 적힌 수는 고른 치킨집 중 가장 가까운 곳까지의 거리입니다.
code =
    start | choose(시작):
    no-better best |   M개를 골랐으면: best = min(best, 거리 합); return
    - |   시작부터 끝까지 치킨집마다:
    pick |     거리를 복사해 두고, 이 치킨집으로 거리를 줄임
    - |     choose(그다음 치킨집)
    undo no-undo |     복사본으로 되돌림
step-pick = { $pick }의 치킨집을 남깁니다. 이곳이 가장 가까워진 집은 거리를 새로 적습니다.
step-no-better = 이 조합의 거리 합은 { $score }입니다. 지금까지의 최솟값({ $best })보다 작지 않습니다.
step-best = 이 조합의 거리 합은 { $score }입니다. 지금까지 중 가장 작습니다.

## Colours

legend-trail = 집과 치킨 거리
legend-faint = 남기지 않은 치킨집
legend-chosen = 남긴 치킨집
