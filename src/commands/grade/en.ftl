no-sources = there is no .c, .cpp, .rs, .py, .java or .js file to grade
not-sources =
    { $count ->
        [1] { $first } is no source, so it is left out
       *[other] { $count } files are no sources, so they are left out, such as { $first }
    }
graded = { $done } of { $count }: { $verdict } { $file }
not-judged = could not be judged
summary =
    Accepted: { $accepted } of { $count }.{ $unfinished ->
        [0] {""}
       *[other] {" "}Not judged yet: { $unfinished } more.
    }
title = Submissions for { $problem }
file = File
verdict = Verdict
passed = Passed
mistake = Mistake
line = line { $line }
input = Failing input
expected = Expected
actual = Output
errors = Errors
source = Source
