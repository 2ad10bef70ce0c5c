cameras-title = 사각지대가 가장 적게 카메라 돌리기
cameras-teaches = 여러 대상마다 몇 가지 중 하나씩 고르기
cameras-rules =
    사무실에 벽과 다섯 종류의 카메라가 있습니다. 1번은 한 방향, 2번은 서로 반대인 두
    방향, 3번은 직각인 두 방향, 4번은 세 방향, 5번은 네 방향을 모두 봅니다. 시야는 행이나
    열을 따라 벽이나 가장자리까지 이어지고, 다른 카메라는 통과합니다. 카메라를 각각
    90도씩 돌려서, 아무도 보지 못하는 빈칸이 가장 적어지게 하세요.
cameras-input =
    첫 줄에 행의 수 N과 열의 수 M이 옵니다. 둘 다 { $N-min } 이상 { $N-max } 이하입니다. 이어서
    N줄에 값이 M개씩 옵니다. 0은 빈칸, 6은 벽, 1부터 5까지는 그 번호의 카메라입니다.
    카메라는 8대 이하이고, 없을 수도 있습니다.
cameras-output = 어느 카메라도 보지 못하는 빈칸 수의 최솟값을 출력합니다.

turned = 카메라마다 보는 방향을 적었고, +는 보이는 칸입니다. 사각지대는 { $unseen }칸입니다.

## In Gridwright

fact-beyond = 변의 길이는 32까지, 카메라는 12대까지 됩니다.
fact-json = `answer`는 사각지대의 칸 수입니다. witness의 `cameras`에는 카메라마다 위치 `cell`과 보는 방향 `looks`가 들어 있습니다.
fact-replay = 14×14 이하의 사무실.
fact-method = 카메라의 방향마다 보이는 칸을 비트마스크로 구해 두고, 조합마다 OR와 비트 세기만 합니다.

## Testing

kind-one-cell = 값마다 하나씩인 1×1 사무실
kind-tiny = 3×3 이하의 사무실
kind-no-camera = 카메라가 없는 사무실: 벽이 조금 있거나, 벽뿐이거나, 벽도 없음
kind-one-camera = 카메라 한 대의 종류와 방향마다 그것만이 최선인 사무실
kind-one-line = 한두 줄에서 카메라들이 서로를 통과해 보는 사무실
kind-one-way = 카메라 세 대가 모두 같은 쪽을 봐야 하는 사무실
kind-through = 종류와 방향마다 다른 카메라 두 대를 통과해서 봐야 하는 사무실
kind-edges = 종류마다, 구석마다 카메라가 가장자리를 끝까지 보는 사무실
kind-random = 카메라가 5대 이하인 무작위 사무실
kind-overlaps = 카메라 다섯 대의 시야가 겹치는 사무실
kind-eight-one-way = 카메라 여덟 대가 모두 같은 쪽을 봐야 하는 사무실
kind-largest = 카메라가 8대인 최대 크기의 사무실

turn = { $kind }번 카메라가 { $arrows } 방향을 보는 경우
five-forgotten = 5번이 보는 칸이 표시되지 않거나 다시 지워집니다
five-overwrites = 5번의 표시가 다른 카메라를 덮어써서 그 카메라가 사라집니다
five-stops = 5번의 시야가 다른 카메라에서 멈춥니다
five-passes = 5번의 시야가 벽을 통과합니다
mistake-no-undo = 한 방향에서 본 칸이 다음 방향을 시도할 때도 표시되어 있습니다. 행까지 모두 복사한 판에 표시하거나, 재귀 호출이 끝난 뒤 표시를 되돌리세요.
mistake-undo-wipes-too-much = 되돌릴 때 다른 카메라가 아직 보고 있는 칸까지 지웁니다. 칸마다 보는 카메라의 수를 세거나, 이번에 새로 표시한 칸만 지우세요.
mistake-pick-missing = 마지막 카메라를 쓰지 않습니다. 재귀가 끝나는 깊이를 확인하세요.
mistake-greedy = 카메라마다 당장 가장 많이 보이는 방향을 고릅니다. 뒤의 카메라와 시야가 겹칠 수 있으니 방향의 조합을 모두 시도하세요.
mistake-cameras-block = 시야가 다른 카메라에서 멈춥니다. 시야를 막는 것은 벽뿐입니다.
mistake-seen-cells-block = 시야가 이미 표시된 칸에서 멈춥니다. 시야를 막는 것은 벽뿐입니다.
mistake-only-empty-cells-pass = 0이 아닌 칸을 만나면 시야가 멈춥니다. 카메라와 이미 표시된 칸은 통과해야 합니다.
mistake-walls-ignored = 시야가 벽 너머까지 이어집니다. 6을 만나면 반복문을 끝내세요.
mistake-cameras-counted = 카메라가 있는 칸도 사각지대로 셉니다. 빈칸만 세어야 합니다.
mistake-no-camera = 카메라가 없는 사무실에서 답을 구하지 못합니다. 이때는 모든 빈칸이 사각지대입니다.
mistake-kind-five-apart = 5번 카메라만 따로 처리하다가 { $detail }. 5번도 방향이 하나뿐인 보통 카메라로 다루면 됩니다.
mistake-turn-missing = { $detail }를 시도하지 않습니다. 방향 표를 확인하세요.
likely-slow = 한 가지 순서면 되는데 카메라를 모든 순서로 시도하거나, 단계마다 `deepcopy`로 사무실을 복사합니다
likely-crash = 카메라가 하나 이상 있다고 가정하거나, 범위를 확인하기 전에 칸을 읽거나, N과 M이 바뀌었습니다
likely-crash-large = 배열이 8×8 칸이나 카메라 8대를 담기에 작습니다

## Replay

account =
    카메라를 읽는 순서대로 하나씩 골라 모든 방향을 시도합니다. 보이는 칸은 +로 표시하고, 아직 방향을
    정하지 않은 카메라에는 종류를 적었습니다.
code =
    start | turn(카메라):
    no-better best |   남은 카메라가 없으면: best = min(best, 사각지대); return
    - |   이 카메라의 방향마다:
    pick |     사무실을 복사해 두고 벽 앞까지 표시
    - |     turn(다음 카메라)
    undo no-undo |     복사본으로 되돌림
step-pick = 카메라의 방향을 정합니다: { $pick }. 시야는 카메라와 표시된 칸을 지나 벽에서 끝납니다.
step-no-better = 모든 카메라의 방향을 정했습니다. 사각지대는 { $score }칸으로, 지금까지의 최소인 { $best }칸보다 적지 않습니다.
step-best = 모든 카메라의 방향을 정했습니다. 사각지대는 { $score }칸으로, 지금까지 중 가장 적습니다.
step-undo = { $pick } 방향을 취소합니다. 복사본에는 앞의 카메라가 보는 칸이 그대로 있습니다. 이 카메라의 시야를 그냥 지우면 그 칸까지 지워집니다.

## Colours

legend-given = 방향을 정하지 않은 카메라
legend-trail = 감시되는 칸
legend-chosen = 방향을 정한 카메라
