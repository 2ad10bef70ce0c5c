kind-detours = 가장 싼 경로가 위쪽이나 왼쪽으로 돌아가야 하는 입력
kind-labyrinth = 구불구불한 통로에 지름길이 조금 있는 입력
kind-medium = 무작위이거나 구불구불한 통로가 있는 중간 크기의 입력
kind-edges = 한 변이 최대이고, 가장 싼 경로가 네 구석을 모두 지나는 입력
kind-all-edges = 최대 크기이고, 가장 싼 경로가 네 구석을 모두 지나는 입력
mistake-right-and-down-only = 표를 위에서부터 차례로 채울 때처럼 오른쪽과 아래쪽으로만 움직입니다. 왼쪽이나 위쪽으로 돌아가는 더 긴 경로가 더 쌀 수 있습니다.
mistake-first-arrival-final = 보통의 BFS처럼 칸에 처음 도착했을 때의 비용을 그대로 확정합니다. 더 많이 움직이는 경로가 더 쌀 수 있으니, 비용이 가장 작은 칸부터 꺼내거나 비용이 줄어든 칸을 큐에 다시 넣으세요.
mistake-stops-too-early = 일반 큐에서 도착 칸을 처음 꺼냈을 때 탐색을 끝냅니다. 더 싼 경로가 아직 큐에 남아 있을 수 있으니, 큐가 빌 때까지 계속하거나 비용이 가장 작은 칸부터 꺼내세요.
mistake-heap-order = 힙에서 비용이 가장 작은 칸이 먼저 나오지 않습니다. 비용을 가장 먼저 비교하는지, 정렬 방향이 맞는지 확인하세요. C++의 `priority_queue`는 가장 큰 값부터 꺼냅니다.
true-table = 각 칸까지 가는 최소 비용
input = 입력

## Colours

legend-trail = 비용이 적힌 칸
legend-read = 살펴보는 칸
legend-placed = 방금 적은 칸
legend-bad = 더 싸지 않음
legend-waiting = 대기 중
legend-chosen = 도착
key-trail = 경로
key-chosen = 경로
