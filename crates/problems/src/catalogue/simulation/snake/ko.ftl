snake-title = 뱀 게임이 끝나는 시각
snake-teaches = 덱, 그리고 한 턴 안의 처리 순서
snake-rules =
    길이가 1인 뱀이 정사각형 판의 왼쪽 위 칸에서 오른쪽을 보고 출발합니다. 매초 머리가
    먼저 한 칸 나아갑니다. 그곳이 판 밖이거나 자기 몸이면 게임이 끝나며, 꼬리도 몸입니다.
    그 칸에 사과가 있으면 사과를 먹고 꼬리는 그대로 두고, 없으면 꼬리를 한 칸 당깁니다.
    마지막으로, 이번 초에 정해진 회전이 있으면 방향을 바꿉니다.
snake-input =
    첫 줄에 한 변의 길이 N({ $N-min } 이상 { $N-max } 이하)이 옵니다. 다음 줄에 사과의 수 K({ $K-min } 이상
    { $K-max } 이하)가, 이어서 K줄에 사과의 행과 열이 옵니다. 행과 열은 1부터 세며, 위치는 모두
    다르고 `1 1`은 없습니다. 다음 줄에 회전의 수 L({ $L-min } 이상 { $L-max } 이하)이, 이어서 L줄에
    `X C`가 옵니다. X초가 끝날 때 C가 `L`이면 왼쪽, `D`이면 오른쪽으로 90도 돕니다.
    X는 { $X-min } 이상 { $X-max } 이하이고 줄마다 커집니다.
snake-output = 게임이 몇 초째에 끝나는지 출력합니다.

hits-the-wall = 뱀의 머리부터 번호를 붙였습니다. { $second }초에 벽에 부딪힙니다.
hits-itself = 뱀의 머리부터 번호를 붙였습니다. { $second }초에 { $cell }에서 자기 몸에 부딪힙니다.
apple-count = 사과의 수
turn-count = 회전의 수

## In Gridwright

fact-beyond = 더 큰 판, 더 많은 사과와 회전, 10,000,000초까지의 회전 시각도 받습니다. `1 1`에 놓인 사과는 머리가 그 칸으로 돌아올 때 먹습니다.
fact-json = `answer`는 끝나는 시각입니다. witness에는 그 직전의 몸이 머리부터 `body`에, 부딪힌 칸이 `bitten`에 들어 있습니다. 벽에 부딪히면 `bitten`은 null입니다.
fact-method = 몸을 따로 저장하지 않습니다. 머리가 어떤 칸을 지난 뒤 흐른 시간이 뱀의 길이 이하이면 그 칸에는 몸이 있습니다.

## Testing

apple-at-start = 채점 입력에서는 1행 1열에 사과가 없습니다
kind-late-turn = 마지막 회전이 최대 10,000초까지 늦게 오는 게임
kind-random = 벽을 피해 무작위로 돌며 사과를 먹는 게임
kind-coil = 뱀의 길이와 같거나 한 칸 더 긴 고리를 도는 게임
kind-edges = 최대 크기 판의 가장자리에 놓인 사과 하나하나가 답을 좌우하는 게임
kind-most-apples = 사과가 100개이고, 첫 사과와 마지막 사과가 모두 답을 좌우하는 게임
kind-long-games = 최대 크기 판에서 무작위로 100번 도는 게임
kind-largest = 가장 긴 게임: 사과 100개, 회전 100번, 10,000초

mistake-tail-leaves-first = 머리가 도착하기 전에 꼬리를 먼저 당깁니다. 머리가 먼저 움직이므로 꼬리가 있는 칸에 들어가도 게임이 끝납니다.
mistake-apple-stays = 같은 칸에 다시 오면 사과를 또 먹습니다. 먹은 사과는 판에서 지우세요.
mistake-turns-early = 1초 일찍 방향을 바꿉니다. X초의 회전은 그 초의 이동이 끝난 뒤에 합니다.
mistake-turns-swapped = `L`에서 오른쪽으로, `D`에서 왼쪽으로 돕니다. 행 번호는 아래로 갈수록 커지니 방향 배열의 순서를 확인하세요.
mistake-d-as-down = `D`를 "아래쪽"으로 읽습니다. 오른쪽으로 90도 돌라는 뜻입니다.
mistake-seconds-as-durations = X를 직전 회전부터 흐른 시간으로 봅니다. X는 게임을 시작한 때부터 센 시각입니다.
mistake-stops-at-last-turn = 마지막 회전을 하고 나면 시뮬레이션을 끝냅니다. 뱀은 부딪힐 때까지 계속 직진합니다.
mistake-apples-transposed = 사과의 행과 열을 바꿔 읽습니다. 행이 먼저 옵니다.
mistake-apples-from-zero = 사과가 한 행, 한 열씩 밀려 있습니다. 입력은 1부터 세고, 뱀은 `1 1`에서 출발합니다.
mistake-last-second-not-counted = 답이 1만큼 작습니다. 부딪히는 그 1초도 세야 합니다.
likely-slow = 뱀이 판을 벗어나도 반복문이 끝나지 않습니다
likely-crash = 회전 목록을 다 쓴 뒤에도 읽거나, 벽인지 확인하기 전에 판을 읽습니다
likely-crash-large = 배열이 작습니다. 행과 열은 100까지, X와 게임 시간은 10,000까지 갑니다

## Replay

account = 뱀을 칸의 덱으로 나타냅니다. 매초 새 머리를 앞에 넣고, 사과를 먹지 않았으면 뒤에서 꼬리를 뺍니다.
code =
    start | 몸 = 왼쪽 위 칸, 방향 = 오른쪽
    - | 매초:
    wall |   앞이 벽이면: 시각을 출력하고 끝냄
    bite |   앞이 몸이면: 시각을 출력하고 끝냄
    advance |   앞 칸을 새 머리로 넣음
    eat |   사과가 있으면: 사과를 지움
    follow |   없으면: 꼬리를 뺌
    turn |   이번 초에 회전이 있으면: 방향을 바꿈
board = { $second }초 (●는 사과)
turns = 남은 회전
step-start = 뱀의 길이는 1이고 오른쪽을 보고 있습니다.
step-advance = { $second }초: 머리가 { $cell } 칸으로 나아갑니다. 꼬리는 아직 그대로입니다.
step-eat = { $cell } 칸의 사과를 먹습니다. 꼬리가 그대로 남으므로 길이는 이제 { $length }입니다.
step-follow = { $cell } 칸에 사과가 없으므로 꼬리를 당깁니다. 길이는 그대로 { $length }입니다.
step-turn = { $second }초가 끝나면 돌기로 되어 있습니다. 이제 { $heading } 방향을 봅니다.
step-wall = { $second }초: 머리가 판을 벗어나 게임이 끝납니다.
step-bite = { $second }초: 머리가 몸에 부딪혀 게임이 끝납니다. 꼬리는 머리보다 나중에 움직이므로 꼬리에 부딪혀도 마찬가지입니다.

## Colours

legend-given = 사과
legend-trail = 몸
legend-placed = 머리
legend-bad = 부딪힌 곳
key-chosen = 머리
