layer = { $layer }층

mistake-day-off-by-one = 답이 1만큼 어긋납니다. 출발 칸의 거리는 0입니다.
mistake-leftovers-unchecked = 탐색이 끝난 뒤 닿지 못한 칸이 남았는지 확인하지 않습니다.
mistake-one-source = 출발 칸 하나에서만 탐색을 시작합니다. 처음에 모두 큐에 넣으세요.
mistake-sources-in-turn = 출발 칸마다 탐색을 따로 끝까지 돌립니다. 동시에 퍼지므로 처음에 모두 큐에 넣어야 합니다.
true-table = 가장 가까운 시작 칸에서 각 칸까지의 거리
mistake-narrow-counter = 거리가 자료형의 범위를 넘습니다. 구불구불한 판에서는 거리가 매우 길어집니다.
mistake-layer-move-missing = 위층과 아래층 양쪽으로 움직이지 않습니다. 이웃은 여섯 방향입니다.
mistake-layers-touch = 한 층의 마지막 행이 다음 층의 첫 행과 이어져 있습니다. 행의 범위는 층 안에서 확인해야 합니다.
