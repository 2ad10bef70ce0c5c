## Testing

kind-tiny = 크기가 최소이거나 그보다 조금 큰 무작위 지도
kind-patterns = 빈 지도, 꽉 찬 지도, 체스판, 뱀, 고리 모양과 가장자리에 붙은 영역
kind-branching = 모든 방향으로 가지를 뻗어, 연결 하나만 놓쳐도 쪼개지는 영역
kind-random = 점점 커지는 무작위 지도
kind-edges = 한 변이 최대이고 양 끝에 영역이 있는 지도
kind-all-edges = 모든 가장자리와 구석이 답을 좌우하는 최대 크기 지도
kind-extremes = 최대 크기: 가장 큰 영역, 가장 많은 영역, 가장 긴 영역
kind-uneven = 큰 영역 하나와 크기가 제각각인 작은 영역이 많은 최대 크기 지도
kind-largest = 최대 크기의 무작위 지도

up-left = 왼쪽 위
up-right = 오른쪽 위
down-left = 왼쪽 아래
down-right = 오른쪽 아래
mistake-corners-join = 대각선으로만 닿은 칸도 이어진 것으로 봅니다. 여덟 방향이 아니라 상하좌우 네 방향만 보세요.
mistake-four-directions = 상하좌우로 닿은 칸만 이어진 것으로 봅니다. 대각선으로 닿아도 이어지므로 여덟 방향을 모두 보세요.
mistake-diagonal-missing = { $detail }로는 탐색하지 않습니다. 방향 배열에 서로 다른 여덟 방향이 다 있는지 확인하세요.
mistake-direction-missing = { $detail }으로는 탐색하지 않아서 한 영역을 여러 조각으로 셉니다. 방향 배열을 확인하세요.
mistake-right-and-down-only = 오른쪽과 아래쪽으로만 이어 나가서 U자 같은 모양을 두 번 셉니다. 네 방향을 모두 탐색하세요.
mistake-lines-touch = 한 줄의 끝과 다음 줄의 처음이 이어져 있습니다. 칸을 읽기 전에 행과 열의 범위를 각각 확인하세요.
mistake-marks-kept = 케이스마다 방문 배열을 초기화하지 않아서, 앞 케이스에서 방문한 칸을 건너뜁니다.
mistake-count-kept = 앞 케이스에서 센 개수에 이어서 셉니다. 케이스마다 0으로 되돌리세요.
true-table = 행 순서로 훑으며 찾은 차례대로 각 칸의 영역에 붙인 번호
likely-crash-large = 큰 영역에서 칸마다 재귀가 깊어져 한도를 넘거나, 배열이 제한보다 작습니다

## Replay

work = 이 입력에서는 칸을 훑거나 큐에서 꺼내는 일을 { $count }번 합니다.
much-work = 이 입력에서는 칸을 훑거나 큐에서 꺼내는 일을 { $count }번 넘게 합니다.
sizes = 영역의 크기 (지금까지 { $count }개)
step-found = 차례로 훑다가 아직 방문하지 않은 { $cell } 칸을 만났습니다. 앞의 어느 영역에도 없는 칸이므로 여기서 { $number }번 영역이 시작됩니다.
step-take = { $cell } 칸을 큐에서 꺼내 이웃을 살핍니다.
step-join = { $cell } 칸도 { $number }번 영역입니다. 큐에 한 번만 들어가도록 지금 방문 표시를 합니다.
step-whole = 큐가 비었으므로 { $number }번 영역을 다 찾았습니다. 크기는 { $size }입니다. 이어서 훑습니다.

## Colours

legend-wall = 아직 표시하지 않음
legend-placed = 방금 표시함
legend-shades = 영역 (색은 되풀이됨)
