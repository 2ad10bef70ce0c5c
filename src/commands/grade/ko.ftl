no-sources = 채점할 .c, .cpp, .rs, .py, .java, .js 파일이 없습니다
not-sources = 소스가 아닌 파일 { $count }개는 제외합니다 (예: { $first })
graded = { $count }개 중 { $done }번째: { $verdict } { $file }
not-judged = 채점하지 못함
summary =
    { $count }개 중 { $accepted }개가 통과했습니다.{ $unfinished ->
        [0] {""}
       *[other] {" "}{ $unfinished }개는 아직 채점하지 않았습니다.
    }
title = { $problem } 채점 결과
file = 파일
verdict = 결과
passed = 맞힌 케이스
mistake = 실수
line = { $line }번째 줄
input = 반례
expected = 정답
actual = 출력
errors = 에러
source = 소스 코드
