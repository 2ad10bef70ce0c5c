tetromino-title = 테트로미노로 덮는 최대 합
tetromino-teaches = DFS로는 그릴 수 없는 모양
tetromino-rules =
    테트로미노는 네 칸을 변끼리 이어 붙인 도형으로 I, O, T, S, L 다섯 가지가
    있습니다. 돌리거나 뒤집은 것까지 세면 모양은 모두 19가지입니다.
    수가 적힌 판 위에 테트로미노 하나를 판 밖으로 나가지 않게 놓아, 덮인 네 수의
    합을 가장 크게 만드세요.
tetromino-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다.
    이어서 N줄에 걸쳐 { $paper-min } 이상 { $paper-max } 이하의 정수가 M개씩 옵니다.
tetromino-output = 가장 큰 합을 출력합니다.

nothing-fits = 이 판에는 테트로미노를 놓을 수 없습니다
best-sum = 표시한 테트로미노의 합이 가장 큽니다: { $terms } = { $sum }.

## In Gridwright

fact-beyond = 크기에 제한이 없고 64비트 값을 모두 받으며, 합은 넘치지 않습니다. 테트로미노를 놓을 수 없으면 종료 코드는 1입니다.
fact-json = `answer`는 합입니다. witness에는 네 칸이 `cells`로 들어 있습니다.
fact-replay = 12×12 이하의 판.
fact-method = 행 전체를 벡터 연산으로 더하고, 여러 모양이 부분합을 함께 씁니다.

## Testing

kind-every-placement = 4×4 판의 모든 가장자리와 모서리에 놓인 모든 모양
kind-inside = 가장자리에 닿지 않는 모든 모양
kind-oblong = 가로나 세로로 긴 판의 마지막 모서리에 놓인 모든 모양
kind-decoys = 테트로미노가 아닌 모양이나 판의 양 끝에 걸친 큰 수
kind-near-ties = 작은 수가 하나 낀 정답과, 그보다 먼저 나오는 근소한 차이의 후보
kind-level = 모든 값이 최솟값이거나 최댓값인 판
kind-random = 13×13 이하의 무작위 판
kind-long = 정답이 맨 끝에 있는 4×500, 500×4 판
kind-edges = 가장 좋은 모양이 각 구석에 있고, 가장자리를 넘으면 더 좋은 모양이 생기는 4×500과 500×4 판
kind-largest = 500×500 판
kind-all-edges = 가장 좋은 모양이 마지막 구석에 있고, 가장자리를 넘으면 더 좋은 모양이 생기는 500×500 판

mistake-no-t = ㅗ(T) 모양을 세지 않습니다. 깊이 4의 DFS는 갈라지는 모양을 만들 수 없으므로 ㅗ 모양은 따로 확인해야 합니다.
mistake-t-not-at-border = 가장자리에 붙은 ㅗ(T) 모양을 놓칩니다. 가장자리 칸은 이웃이 셋뿐이고, 그 셋으로 ㅗ 모양이 됩니다.
mistake-t-with-four-arms = 한 칸의 네 이웃을 모두 더합니다. ㅗ(T) 모양은 날개가 셋이므로 하나는 빼야 합니다.
mistake-no-mirror = 도형을 회전만 하고 뒤집지는 않습니다. L과 S에는 좌우 대칭인 모양이 따로 있습니다.
mistake-form-missing = 아래 모양을 세지 않습니다. 모양 표에서 빠졌거나 좌표를 잘못 적었는지 확인하세요.{ $detail }
form = { $drawing }
mistake-last-line-skipped = 마지막 행이나 마지막 열에 닿는 배치를 건너뜁니다. 반복문의 범위를 확인하세요.
mistake-sides-swapped = N과 M을 바꿔 쓰고 있습니다. N이 행의 수, M이 열의 수입니다.
mistake-mark-not-undone = 방문 표시를 되돌리지 않습니다. 재귀 호출이 끝나면 시작 칸까지 포함해 표시를 지워야 합니다.
mistake-unsound-pruning = 가지치기가 정답이 될 수 있는 경로까지 잘라 냅니다. 남은 칸이 모두 최댓값이라고 가정하고 상한을 계산해야 합니다.
likely-slow = 칸마다 방문 배열을 새로 만들거나, 입력을 느린 방법으로 읽습니다
likely-crash = 범위를 확인하기 전에 이웃 칸을 읽습니다
likely-crash-large = 배열이 500×500보다 작습니다

## Replay

account =
    모든 칸에서 DFS로 길이 4인 경로를 전부 만들어 봅니다. 이렇게 하면 ㅗ 모양을 뺀 모든
    테트로미노가 나오고, 갈라지는 ㅗ 모양은 칸마다 따로 확인합니다.
code =
    start | 모든 칸에 대해:
    - |   dfs(칸)
    tee best-tee |   그 칸과 이웃 셋으로 ㅗ 모양을 확인
    done | best 출력
    - | dfs(칸):
    grow |   방문 표시를 하고 합에 값을 더함
    sum best |   4칸이 되면: best = max(best, 합)
    marked |   아니면 방문하지 않은 이웃마다: dfs(이웃)
    undo no-undo |   방문 표시를 지움
marks = 방문 표시
best-so-far = 현재 최댓값: { $best }
step-start = { $cell }에서 시작하는 경로를 모두 만들어 봅니다.
step-grow = { $cell } 칸이 경로의 { $count }번째 칸이 됩니다. 두 번 지나지 않도록 방문 표시를 합니다.
step-marked = { $cell } 칸은 방문 표시가 있어서 갈 수 없습니다.
step-sum = 네 칸의 합은 { $sum }입니다. 현재 최댓값 { $best }보다 크지 않습니다.
step-best = 네 칸의 합은 { $sum }입니다. 최댓값을 갱신합니다.
step-tee = { $cell }에서 갈라지는 이 ㅗ 모양은 DFS로 만들 수 없습니다. 합은 { $sum }, 현재 최댓값 { $best }보다 크지 않습니다.
step-best-tee = { $cell }에서 갈라지는 이 ㅗ 모양은 DFS로 만들 수 없습니다. 합은 { $sum }, 최댓값을 갱신합니다.
step-undo = 여기서 { $cell } 칸을 지나는 경로는 다 보았습니다. 다른 경로도 이 칸을 써야 하므로 표시를 지웁니다.
step-no-undo = 올바른 탐색은 여기서 { $cell } 칸의 표시를 지웁니다. 표시가 남으면 이후의 어떤 경로도 이 칸을 쓸 수 없습니다.
step-done = 모든 테트로미노를 확인했습니다. 찾은 합의 최댓값은 { $best }입니다.

## Colours

legend-trail = 현재 경로 또는 방문 표시
legend-placed = 방금 들어간 칸
key-chosen = 합이 가장 큰 테트로미노
