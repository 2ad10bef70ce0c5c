alphabet-title = 알파벳이 겹치지 않는 가장 긴 경로
alphabet-teaches = 들어갈 때 표시하고 나올 때 지우기
alphabet-rules =
    판의 각 칸에 알파벳 대문자가 하나씩 적혀 있습니다. 왼쪽 위 칸에서 출발해
    상하좌우로 움직이되, 이미 지나온 알파벳이 적힌 칸으로는 갈 수 없습니다.
    최대한 많은 칸을 지나가세요.
alphabet-input =
    첫 줄에 행의 수 R과 열의 수 C가 옵니다. 둘 다 { $R-min } 이상 { $R-max } 이하입니다.
    이어서 R줄에 걸쳐 대문자가 C개씩 공백 없이 옵니다.
alphabet-output = 출발 칸을 포함해 지날 수 있는 칸의 최대 개수를 출력합니다.

walk = 가장 긴 경로: { $letters }.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 칸의 수입니다. witness에는 경로가 `cells`로 들어 있습니다.
fact-replay = 20×20 이하의 판.
fact-method = 같은 상태를 합치고, 아직 닿을 수 있는 글자의 수로 가지치기합니다.

## Testing

kind-stuck = 첫 칸에서 움직일 수 없는 판
kind-every-letter = 각 알파벳이 꼭 필요한 판과, 그 알파벳 때문에 막히는 판
kind-winding = 네 방향으로 모두 꺾이는 외길
kind-second-way = 같은 칸이나 알파벳을 다른 경로로 다시 지나야 하는 판
kind-random = 7×7 이하의 무작위 판
kind-crossing-walks = 여러 경로가 비슷한 알파벳을 가지고 한 칸에서 만나는 판
kind-far-edge = 최대 크기 판의 마지막 행이나 열까지 가는 경로
kind-edges = 최대 크기 판에서 가장자리를 넘어 반대쪽으로 가면 더 길어지는 경로
kind-largest = 20×20 무작위 판
kind-staircase = 경로는 수백만 개인데 알파벳을 다 모을 수는 없는 계단 모양

mistake-moves-counted = 이동 횟수를 세고 있습니다. 답은 첫 칸을 포함한 칸의 수입니다.
when-stuck = 움직일 수 없을 때
when-one-cell = 이웃한 칸이 없는 1×1 판에서
mistake-lone-start = { $detail } 0을 출력합니다. 첫 칸만으로도 1입니다.
mistake-first-letter-unmarked = 첫 칸의 알파벳을 표시하지 않아서 같은 알파벳을 다시 지나갑니다.
mistake-no-undo = 되돌아올 때 알파벳 표시를 지우지 않습니다. 재귀 호출이 끝나면 표시를 되돌리세요.
mistake-visited-per-cell = 탐색 전체에서 각 칸을 한 번만 방문합니다. 다른 알파벳을 지나 그 칸에 오면 더 멀리 갈 수도 있습니다.
mistake-right-and-down-only = 오른쪽과 아래쪽으로만 움직입니다. 왼쪽과 위쪽으로도 갈 수 있습니다.
mistake-direction-missing = { $detail }으로 움직이지 않습니다. 방향 배열을 확인하세요.
likely-slow = 지나온 알파벳을 리스트나 문자열에서 찾거나, 같은 칸에 같은 알파벳 집합으로 온 상태를 합치지 않습니다
likely-crash = 범위를 확인하기 전에 칸을 읽거나, 알파벳 배열이 26칸보다 작습니다

## Replay

account =
    백트래킹으로 왼쪽 위에서 시작하는 모든 경로를 살펴봅니다. 표시는 칸이 아니라 알파벳에 합니다.
    경로에 들어 있는 동안만 표시해 두고, 되돌아 나올 때 지웁니다.
code =
    - | dfs(칸):
    enter |   그 칸의 알파벳에 표시
    best |   best = max(best, 경로의 길이)
    - |   이웃 칸마다:
    met |     알파벳에 표시가 있으면: 건너뜀
    - |     dfs(이웃)
    undo no-undo |   알파벳의 표시를 지움
    done | dfs(왼쪽 위 칸) 뒤에 best 출력
letters-met = 알파벳: 회색 바탕의 굵은 글자가 표시된 것
best-so-far = 현재까지 가장 긴 경로: { $count }
step-enter = 처음 만나는 알파벳({ $letter })이므로 { $cell } 칸으로 가서 표시합니다. 경로는 이제 { $count }칸입니다.
step-best = 처음 만나는 알파벳({ $letter })이므로 { $cell } 칸으로 가서 표시합니다. { $count }칸은 지금까지 가장 깁니다.
step-met = 이미 표시된 알파벳({ $letter })이므로 { $cell } 칸으로는 갈 수 없습니다.
step-undo = { $cell }에서 이어지는 길은 다 보았습니다. 다른 경로도 쓸 수 있도록 { $letter }의 표시를 지우고 돌아갑니다.
step-no-undo = 올바른 탐색은 여기서 { $letter }의 표시를 지웁니다. 표시가 남으면 이후의 어떤 경로도 이 알파벳을 쓸 수 없습니다.
step-done = 모든 경로를 살펴보았습니다. 찾은 가장 긴 경로는 { $count }칸입니다.

## Colours

legend-trail = 현재 경로
legend-placed = 방금 들어간 칸
legend-chosen = 찾아낸 가장 긴 경로
