colour-blind-title = 두 가지 눈으로 본 그림의 구역
colour-blind-teaches = 같은 탐색을 두 그림에 쓰기
colour-blind-rules =
    정사각형 그림의 각 칸은 빨강, 초록, 파랑 중 하나입니다. 상하좌우로 맞닿은 같은 색
    칸은 한 구역입니다. 그림 그대로일 때와, 빨강과 초록을 구별하지 못하는 사람이 볼 때의
    구역의 수를 각각 구하세요.
colour-blind-input =
    첫 줄에 한 변의 길이 N이 옵니다. { $N-min } 이상 { $N-max } 이하입니다. 이어서 N줄에 `R`, `G`, `B`가
    N개씩 공백 없이 옵니다. 나오지 않는 색이 있을 수도 있습니다.
colour-blind-output = 세 가지 색일 때의 구역 수와 빨강과 초록이 같은 색일 때의 구역 수를 공백을 사이에 두고 한 줄에 출력합니다.

three-colours = 세 가지 색일 때
two-colours = 빨강과 초록이 같은 색일 때
regions = 칸마다 색과 구역 번호를 적었습니다.

## In Gridwright

fact-beyond = 크기에 제한이 없습니다.
fact-json = `answer`는 두 개수를 담은 배열입니다. witness의 `regions`에는 구역마다 칸의 목록이, `merged`에는 빨강과 초록을 합쳤을 때의 목록이 들어 있습니다.
fact-replay = 20×20 이하의 그림.
fact-method = 한 행에서 연달아 있는 같은 색 칸을 유니온 파인드로 윗행과 합칩니다.

## Testing

kind-one-cell = 색마다 한 칸짜리 그림
kind-chessboards = 구역이 가장 많은, 두 색으로 칠한 최대 크기 체스판

mistake-marks-kept = 두 번째로 셀 때 모든 칸이 이미 방문한 상태입니다. 그 사이에 방문 배열을 초기화하세요.
mistake-merged-too-early = 두 번 모두 빨강과 초록을 같은 색으로 봅니다. 첫 번째 세기가 끝난 뒤에 그림을 바꾸거나, 깊은 복사본을 바꾸세요.
mistake-never-merged = 두 번째로 셀 때도 빨강과 초록을 구별합니다. 그림이 정말 바뀌는지 확인하세요. `==`는 비교만 합니다.
mistake-blue-merged = 두 번째로 셀 때 파랑을 다른 색과 합칩니다. 같아 보이는 색은 빨강과 초록뿐입니다.
mistake-merged-one-way = 두 번째로 셀 때 빨강과 초록 사이를 한쪽 방향으로만 넘어갑니다. 양쪽 모두 허용하거나, 초록을 미리 빨강으로 칠하세요.
mistake-count-kept = 첫 번째 개수에 이어서 두 번째 개수를 셉니다. 0부터 다시 세세요.
mistake-counts-swapped = 두 개수의 순서가 바뀌었습니다. 세 가지 색일 때의 개수가 먼저입니다.
mistake-two-lines = 두 개수를 두 줄에 출력합니다. 공백을 사이에 두고 한 줄에 출력하세요.
likely-slow = 큐에서 꺼낼 때에야 방문 표시를 해서 같은 칸이 거듭 들어가거나, 방문한 칸을 리스트에 담고 매번 검색합니다
likely-crash = 공백이 없는 행을 공백으로 나누거나, 문자열의 글자에 값을 대입하거나, 범위를 확인하기 전에 칸을 읽습니다
likely-crash-large = 한 가지 색 10,000칸에서 재귀가 한도보다 깊어지거나, 100글자 행에 문자열의 끝을 담을 자리가 없습니다

## Replay

account =
    차례로 훑다가 아직 방문하지 않은 칸을 만나면 BFS로 그 구역을 모두 표시합니다. 그다음 초록을 빨강으로
    칠하고 방문 배열을 초기화한 뒤 똑같이 한 번 더 셉니다.
code =
    look | 원래 그림과 G를 R로 칠한 그림마다: 방문 배열 초기화
    - |   모든 칸을 행 순서로:
    found |     방문하지 않았으면: 개수 + 1, 표시하고 큐에 넣음
    whole |       큐가 빌 때까지:
    take |         맨 앞의 칸을 꺼냄
    join |         같은 색인 새 이웃을 표시하고 큐에 넣음
    - | 두 개수 출력
step-look = 먼저 그림 그대로 구역을 셉니다. 아직 방문한 칸이 없습니다.
step-look-again = 첫 번째 개수는 { $count }입니다. 이제 R과 G를 같은 색으로 봅니다. 방문 표시를 모두 지우고 다시 셉니다.

## Colours

legend-shades = 표시한 칸과 그 색
key-shades = 보이는 색
