merge-tiles-title = 2048에서 다섯 번 움직여 만드는 가장 큰 블록
merge-tiles-teaches = 이동 순서를 모두 만들고 하나씩 시뮬레이션하기
merge-tiles-rules =
    한 번 움직이면 정사각형 판의 모든 블록이 상하좌우 중 한쪽으로 끝까지 밀립니다. 값이
    같은 두 블록이 만나면 값이 두 배인 블록 하나가 되고, 그 이동에서는 다시 합쳐지지
    않습니다. 미는 쪽에 가까운 블록부터 합쳐지므로 `2 2 2 0`을 왼쪽으로 밀면 `4 2 0 0`이
    됩니다. 새 블록은 생기지 않습니다.
    다섯 번까지 움직여서 가장 큰 블록을 만드세요.
merge-tiles-input =
    첫 줄에 한 변의 길이 N({ $N-min } 이상 { $N-max } 이하)이 옵니다. 이어서 N줄에 값이 N개씩 옵니다.
    0은 빈칸이고, 블록은 2 이상 1024 이하인 2의 거듭제곱입니다. 블록은 하나 이상 있습니다.
merge-tiles-output = 만들 수 있는 가장 큰 블록의 값을 출력합니다.

given = 처음
move = { $number }번째 이동: { $direction }
moved = 표시된 블록은 그 이동에서 합쳐진 것입니다. 마지막에 가장 큰 블록은 { $largest }입니다.

## In Gridwright

fact-beyond = 변의 길이는 200까지, 값은 1,000,000,000 이하의 아무 수나 됩니다.
fact-json = `answer`는 가장 큰 블록의 값입니다. witness에는 이동 다섯 번이 `moves`로 들어 있습니다.
fact-replay = 14×14 이하의 판.
fact-method = 줄마다 한 번만 훑어서 밀고, 남은 이동마다 두 배가 되어도 최선에 못 미치는 가지는 자릅니다.

## Testing

promised-powers = 채점 입력의 블록은 모두 2 이상인 2의 거듭제곱인데, 그렇지 않은 값({ $value })이 있습니다
kind-one-cell = 가장 작은 블록이나 가장 큰 블록 하나뿐인 1×1 판
kind-tiny = 2×2 판
kind-no-merge = 합칠 수 없는 블록 두 개만 있는 판
kind-stuck = 가득 차서 아무것도 움직이지 않는 판
kind-chain = 한 번에 한 쌍씩, 많게는 일곱 번까지 합쳐지는 줄
kind-few-ways = 1,024가지 이동 순서 중 몇 가지만 최선인 3×3~6×6 판
kind-random = 8×8 이하의 무작위 판
kind-highest = 1024로만 채워, 가장 큰 답까지 나오는 판
kind-edges = 첫 이동에서 가장자리 끝의 두 블록을 합쳐야 하는 가득 찬 판
kind-corners = 가장 큰 블록이 구석에서 움직이지 못하는 최대 크기의 판
kind-long-slide = 다섯 번 중 첫 번째에 멀리 떨어진 두 블록을 합쳐야 하는 최대 크기의 판
kind-spread-out = 블록이 멀리 흩어져 있고 최선의 이동 순서가 몇 가지뿐인 최대 크기의 판
kind-largest = 블록이 가득한 19×19와 20×20 판

in-any-move = 블록을 밀 때
in-two-moves = 오른쪽과 아래쪽으로 밀 때
in-one-move = { $direction } 방향으로 밀 때
mistake-merges-twice = { $detail } 방금 합쳐진 블록이 또 합쳐집니다. `2 2 4`도 `4 2 2`도 `4 4`가 되어야 합니다.
mistake-paired-from-the-far-side = { $detail } 같은 블록 세 개를 반대쪽부터 합칩니다. 미는 쪽에 가까운 두 개가 합쳐져야 합니다.
mistake-gaps-not-closed = { $detail } 사이에 빈칸이 있는 같은 블록을 합치지 않습니다. 빈칸부터 없애세요.
mistake-merges-across-a-tile = { $detail } 사이에 다른 블록이 있는데도 같은 블록을 합칩니다. 빈칸이 아닌 칸을 만나면 멈추세요.
mistake-pick-missing = 네 번만 움직입니다. 재귀가 끝나는 깊이를 확인하세요.
mistake-pick-extra = 여섯 번 움직입니다. 재귀가 끝나는 깊이를 확인하세요.
mistake-merged-tiles-only = 합쳐서 생긴 블록만 답의 후보로 봅니다. 처음부터 있던 블록이 가장 클 수도 있습니다.
mistake-no-undo = 모든 가지가 판 하나를 같이 움직입니다. `[row[:] for row in board]`처럼 이동마다 행까지 복사한 판을 쓰세요.
mistake-direction-missing = { $detail } 방향으로는 밀지 않거나, 밀어도 판이 바뀌지 않습니다. 그 방향의 코드를 확인하세요.
likely-slow = 이동마다 `deepcopy`로 판을 복사하거나, 블록을 한 칸씩 옮깁니다
likely-crash = N이 1이거나 블록이 없는 줄에서 줄의 끝을 지나서 읽습니다
likely-crash-large = 배열이 20×20 칸을 담기에 작습니다

## Replay

account =
    다섯 번 움직이는 1,024가지 순서를 모두 시도하고, 이동마다 판을 복사해 둡니다. 초록색은 바로 앞의
    이동에서 합쳐진 블록입니다.
code =
    start | play(횟수):
    no-better best |   다섯 번 움직였으면: best = max(best, 가장 큰 블록); return
    - |   네 방향마다:
    pick |     판을 복사해 두고, 줄마다 밀어서 합침
    - |     play(횟수 + 1)
    undo no-undo |     복사본으로 되돌림
step-pick = { $pick } 방향으로 밉니다. 같은 블록은 그쪽부터 둘씩 합쳐지고, 합쳐진 블록은 이번에는 더 합쳐지지 않습니다.
step-no-better = 탐색 깊이가 5에 이르렀고, 가장 큰 블록은 { $score }입니다. 지금까지의 최댓값({ $best })을 넘지 못합니다.
step-best = 탐색 깊이가 5에 이르렀고, 가장 큰 블록은 { $score }입니다. 지금까지 중 가장 큽니다.
step-undo = { $pick } 이동을 취소합니다. 이동은 거꾸로 할 수 없으므로, 밀기 전의 복사본으로 되돌립니다.
step-no-undo = 올바른 탐색은 여기서 { $pick } 이동을 취소합니다. 판을 그대로 두고 계속 밀면 다섯 번보다 훨씬 많이 움직이게 됩니다.

## Colours

legend-trail = 블록
legend-chosen = 방금 합쳐진 블록
