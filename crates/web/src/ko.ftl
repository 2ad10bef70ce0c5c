your-code = 여기에서 답을 구하세요.
your-input = 입력한 내용
not-legal = 채점에는 나오지 않는 입력입니다: { $why }
too-large-to-paint = { $most }칸이 넘는 판은 너무 커서 직접 칠할 수 없습니다.

## Your own boards

no-puzzle = 입력에 퍼즐이 없습니다
first-puzzle-only = 첫 번째 퍼즐만 풉니다
not-unique = 해가 여러 개인 퍼즐이고, 이것은 그중 하나입니다.
unique-or-repeat = 회전하거나 뒤집은 것을 하나로 세려면 조각을 한 번씩만 써야 합니다.
unmarked = 판에 { $letter } 표시가 없습니다.

## Tests

does-not-compile = 프로그램에 문법 오류가 있습니다: { $words }
verdict-limit = 브라우저에서는 판정할 수 없음
unfinished = { $number }번째 케이스({ $kind })를 여기서는 끝까지 실행하지 못했고, 그 앞에서 틀린 케이스는 없습니다. { $why }
limit-time = 실행이 너무 오래 걸렸지만 프로그램 탓이 아닐 수도 있습니다. 기기가 바쁘거나 프로그램이 무언가를 기다리고 있을 수 있습니다.
limit-slow-device = 실행이 너무 오래 걸렸지만, 이 기기나 브라우저가 많이 느려서 프로그램 탓이라고 단정할 수 없습니다.
limit-stack = 재귀가 브라우저의 스택보다 깊습니다. 채점 서버의 스택은 훨씬 크므로, 재귀가 끝나기만 한다면 맞는 프로그램일 수 있습니다.
limit-memory = 브라우저가 보장할 수 있는 것보다 많은 메모리가 필요합니다.
limit-lacks = 브라우저에서는 쓸 수 없는 기능을 사용합니다: `{ $what }`
right-but-slow = 답은 모두 맞았지만 가장 느린 케이스가 여기서 { $seconds }초 걸렸고, 제한은 { $limit }초입니다. 브라우저는 채점 서버보다 느리므로 실제 채점에서는 통과할 수 있습니다.
timed-here = 제한은 { $limit }초입니다. 브라우저는 채점 서버보다 느리므로, 아주 작은 입력이 아니면 그 { $times }배의 시간을 주었습니다.
