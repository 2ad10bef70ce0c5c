cannot-read = 읽을 수 없습니다: { $file } ({ $cause })
cannot-write = { $folder }에 쓸 수 없습니다 ({ $cause })
too-large = { $file } 파일이 한도인 1 GiB를 넘습니다
not-yaml = YAML 문법에 맞지 않습니다: { $cause }
no-keys = 이 파일에는 `timeLimitMs: 2000`처럼 키와 값을 적어야 합니다
bad-limit = { $key } 값은 { $most } 이하의 정수로, 단위 없이 적어야 합니다
bad-flag = { $key } 값은 true나 false여야 합니다

no-reference = { $folder }에 비교할 정답 코드가 없습니다. correct.py처럼 이름이 `correct`로 시작하는 파일을 넣으세요
reference-language = { $file } 파일은 Gridwright가 빌드할 수 없는 언어입니다. 정답 코드는 .c, .cpp, .rs, .py, .java, .js 중 하나여야 합니다
reference-wrong = { $reference }의 출력이 { $answer } 파일과 달라서 채점 기준으로 쓸 수 없습니다. { $why }
no-cases = { $folder }에는 입력을 만들 방법이 없습니다. format.txt나 제너레이터, NAME.in 파일 중 하나를 넣으세요
no-checker = { $folder }의 문제는 정답이 여러 가지일 수 있는데, 이를 가려낼 checker.cpp가 없습니다
no-testlib = { $file } 파일에는 testlib.h가 필요합니다. 같은 폴더나 상위 폴더의 third_party/testlib에 넣으세요
does-not-compile =
    { $file } 파일이 컴파일되지 않습니다:
    { $log }
no-sample = format.txt의 조건을 모두 만족하는 입력을 찾지 못했습니다

program-hangs = { $file } 실행이 제한 시간을 넘겼습니다.
program-fails = { $file } 실행에 실패했습니다. { $ending }
program-says = { $file } 실행에 실패했습니다: { $words }
refused = { $file } 검사를 통과하지 못했습니다.
refused-with = { $file } 검사를 통과하지 못했습니다: { $words }

folder-taken = { $folder } 경로가 이미 있고 비어 있지 않습니다. 다른 이름을 지정하세요
empty-sample = { $file } 파일이 비어 있습니다
fails-on-sample = 정답 코드가 { $sample } 예제에서 끝까지 실행되지 않습니다. { $why }
metadata-heading = 문제의 시간 제한과 메모리 제한으로 고치세요.

header-number = 첫 줄의 { $position }번째 수
kind-no-input = 빈 입력
kind-fixed = 폴더에 들어 있는 입력 파일
kind-fixed-large = 폴더에 들어 있는 큰 입력 파일
kind-program = { $file }의 출력
kind-tiny = 모든 크기가 최솟값이거나 그에 가까운 입력
kind-lowest = 모든 값이 최솟값인 입력
kind-highest = 모든 값이 최댓값인 입력
kind-extremes = 모든 값이 최솟값이나 최댓값인 입력
kind-small-values = 값이 작아서 같은 값이 나오는 입력
kind-random = 크기가 점점 커지는 무작위 입력
kind-many = 아주 작은 케이스가 최대한 많이 든 입력
kind-thin = 한 변은 가장 짧고 다른 변은 가장 긴 입력
kind-full = 모든 크기가 최대인 입력
kind-full-highest = 모든 크기와 값이 최대인 입력
