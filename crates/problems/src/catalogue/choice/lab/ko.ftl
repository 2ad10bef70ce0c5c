lab-title = 벽 세 개로 바이러스 막기
lab-teaches = 선택마다 새 판에서 탐색하기
lab-rules =
    연구소에 빈칸과 벽, 바이러스가 있습니다. 빈칸 세 곳에 벽을 꼭 세 개 세웁니다.
    그러면 바이러스가 상하좌우로 닿을 수 있는 모든 빈칸에 퍼집니다.
    감염되지 않는 빈칸이 가장 많아지도록 벽을 세우세요.
lab-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 이어서
    N줄에 값이 M개씩 옵니다. 0은 빈칸, 1은 벽, 2는 바이러스입니다. 바이러스는 2개 이상
    10개 이하이고, 빈칸은 3개 이상입니다.
lab-output = 안전한 칸 수의 최댓값을 출력합니다. 떨어져 있는 구역도 모두 더하고, 새로 세운 벽은 세지 않습니다.

built = W는 새로 세운 벽이고, 바이러스는 V에서 v로 퍼집니다. 안전한 칸은 { $clean }개입니다.

## In Gridwright

fact-beyond = 변의 길이는 1부터 32까지 되고, 바이러스의 수에는 제한이 없습니다.
fact-json = `answer`는 안전한 칸의 수입니다. witness에는 새로 세운 벽이 `cells`로 들어 있습니다.
fact-replay = 14×14 이하의 연구소.
fact-method = 벽 두 개를 세울 때마다 DFS 한 번으로 단절점을 찾아, 세 번째 벽이 자리마다 몇 칸을 지키는지 한꺼번에 구합니다.

## Testing

kind-tiny = 3×3 연구소
kind-three-empty = 빈칸이 딱 세 개인 연구소
kind-random = 빈칸이 12개 이하인 무작위 연구소
kind-three-doors = 한 줄에 벽 세 개를 모두 세워야 막히는 연구소
kind-every-size = 첫 칸이나 마지막 칸에 벽을 세워야 하는 모든 크기의 연구소
kind-edges = 가장자리 칸마다 그곳에 벽을 세워야 하는 최대 크기의 연구소
kind-ten-viruses = 바이러스가 10개인 최대 크기의 연구소
kind-far-doors = 바이러스에서 떨어진 곳에 벽 세 개를 세워야 하는 연구소
kind-roomy = 빈칸이 16~27개인 무작위 연구소
kind-winding = 긴 통로 하나에 바이러스가 놓인 연구소
kind-largest = 벽이 적거나 없는 최대 크기의 연구소

mistake-no-undo = 앞의 선택에서 퍼진 바이러스가 다음 선택에도 남아 있습니다. 원본에 퍼뜨리거나, 행을 공유하는 얕은 복사본에 퍼뜨리고 있습니다. `[row[:] for row in lab]`처럼 행마다 복사하세요.
mistake-spread-on-another-board = 바이러스가 퍼지지 않은 판에서 빈칸을 셉니다. 원본에 퍼뜨리고 복사본에서 세거나, 빈 큐로 탐색을 시작하는지 확인하세요.
mistake-walls-on-another-board = 새로 세운 벽이 아무 효과가 없습니다. 벽 세우기, 퍼뜨리기, 세기를 모두 같은 복사본에서 하세요.
mistake-pick-missing = 벽을 두 개만 세웁니다. 재귀가 끝나는 깊이를 확인하세요.
mistake-picked-twice = 같은 칸을 두 번 고를 수 있어서 벽이 세 개보다 적어집니다. 벽은 꼭 세 개여야 합니다.
mistake-new-walls-counted = 새로 세운 벽 세 개도 안전한 칸으로 셉니다.
mistake-largest-region-only = 가장 큰 안전 구역 하나만 셉니다. 모든 구역을 더하세요.
mistake-wall-on-a-virus = 바이러스가 있는 칸에도 벽을 세웁니다. 벽은 빈칸에만 세울 수 있습니다.
mistake-wall-on-a-wall = 이미 벽인 칸도 골라서 새 벽이 세 개보다 적어집니다. 벽은 빈칸에만 세울 수 있습니다.
mistake-one-virus = 첫 번째 바이러스만 퍼뜨립니다. 처음에 모두 큐에 넣으세요.
likely-slow = 같은 세 칸을 여섯 가지 순서로 모두 시도하거나, 행을 슬라이스하면 되는데 선택마다 `deepcopy`를 씁니다
likely-crash = 칸 번호를 M이 아니라 N으로 나누는 것처럼, N과 M이 바뀌었습니다
likely-crash-large = 배열이 8×8 칸이나 바이러스 10개를 담기에 작거나, 큐가 너무 짧습니다

## Replay

account =
    빈칸 세 개의 조합을 모두 시도합니다. 조합마다 BFS로 바이러스를 V에서 v로 퍼뜨린 뒤 남은 빈칸을 세고,
    연구소를 원래대로 되돌립니다.
code =
    start | build(시작):
    - |   벽을 세 개 세웠으면:
    - |     모든 바이러스에서 퍼뜨림
    no-better best |     best = max(best, 빈칸의 수); return
    - |   시작부터 끝까지 빈칸마다:
    pick |     연구소를 복사해 두고 벽을 세움
    - |     build(그다음 칸)
    undo no-undo |     복사본으로 되돌림
step-pick = { $pick }에 벽을 세웁니다.
step-no-better = 바이러스가 퍼지고 나니 안전한 칸은 { $score }개입니다. 지금까지의 최댓값({ $best })을 넘지 못합니다.
step-best = 바이러스가 퍼지고 나니 안전한 칸은 { $score }개입니다. 지금까지 중 가장 많습니다.
step-no-undo = 올바른 탐색은 여기서 { $pick }의 벽과 퍼진 바이러스를 지웁니다. 그대로 두면 뒤의 어떤 선택도 더 나을 수 없습니다.

## Colours

legend-given = 바이러스
legend-trail = 감염된 칸
legend-chosen = 새로 세운 벽
