kind-thin = 한 변은 최대이고 다른 변은 1이나 2인 지도
kind-snake = 두꺼운 벽 사이로 수백 칸 이어지는 외길
kind-long-snake = 최대 크기 지도를 가득 채운 외길
true-table = 각 칸까지의 최단 거리
mistake-moves-counted = 이동 횟수를 세고 있습니다. 답은 출발 칸과 도착 칸을 포함한 칸의 수입니다.
mistake-lone-cell = 출발 칸이 곧 도착 칸인 1×1 지도에서 틀립니다. 이때 답은 1입니다.
mistake-no-minus-one = 도착할 수 없을 때 0을 출력합니다. 이때 답은 -1입니다.
