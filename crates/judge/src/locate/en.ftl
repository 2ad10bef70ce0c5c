## What each sort of finding is called, and what --hint says of it

title-reads-file = reads a file
title-extra-output = extra output
title-extra-lines = extra lines
title-echoes-input = echoes its input
title-flaky = not always the same
title-crash = crash
title-sanitizer = caught by a check
title-edit = a change that works
title-further-edit = a further change
title-joint-edit = changes that work together
title-suspect-line = suspect line
title-negative-index = negative index
title-warning = compiler warning
title-pypy = PyPy
title-slow-line = where the time goes
title-table-differs = first wrong cell
title-pattern = pattern

hint-reads-file = Look at where the input comes from.
hint-extra-output = Look at all that your program prints.
hint-extra-lines = Count the lines that your program prints.
hint-echoes-input = Compare your output with the input.
hint-flaky = Run your program twice on the same input.
hint-crash = The program crashes at this line.
hint-sanitizer = A run with checks stops at this line.
hint-edit = A small change to this line makes the program pass.
hint-further-edit = This line needs a small change too.
hint-joint-edit = Small changes to this line and to others make the program pass.
hint-suspect-line = A small change to this line mends many cases.
hint-negative-index = Look at the indices on this line.
hint-warning = The compiler has a warning about this line.
hint-pypy = Try another interpreter: --python pypy3.
hint-slow-line = The program spends more time on this line than on any other.
hint-table-differs = This line writes a wrong value.
hint-pattern = The failures have something in common. Think of the shapes and sizes that an input can have.

## Plain findings

reads-file = Your program opens `{ $file }`, which the judge does not have, and fails for that. Read standard input instead.
extra-output =
    The right answer is there, but this line prints more than the judge expects. { $count ->
        [0] Take the extra output away.
        [1] So does line { $others }.
       *[other] So do lines { $others }.
    }
extra-lines = Every output had more lines than the answer. Without this print, it had just as many on all { $cases } inputs that were tried.
flooding-print = Without this print, the output stays within its limit. Is it in a loop that never ends, or was it left in for debugging?
extra-output-somewhere = On every input that failed, the right answer is there, but with other output before or after it. Does the program go on once it has printed the answer?
echoes-input = On every input that was tried, the output was the input, unchanged.
flaky = The same input gave two different results. Likely cause (a guess): a variable without a first value, a read outside an array, the order of a set, or a random number.

## Instruments

crash = The program crashed here: { $words }
own-exit = The program ended itself here, with exit code { $code }. To a judge, any code but 0 is a runtime error.
on-a-larger-input = { $seen } That was on a larger input that fails too.
recursion = The stack ran out, and this is the call that filled it.
sanitizer = Run again with checks, the program stopped here: { $what } ({ $words }).
violates-bounds = an index is outside its array
violates-empty = an element is taken from an empty container
violates-overflow = a result does not fit its type
violates-return = the function ends without returning a value
violates-division = it divides by zero
violates-otherwise = it does something that the language leaves undefined
warning = The compiler warns: { $words }
negative-index = On the failing input, this line reads a table at index { $index }. Python raises no error for that: it counts from the other end.
slow-line = The program was at this line in { $count } of { $all } samples, more than at any other.
pypy-missing = PyPy is often several times as fast, and the judge offers it. To try, install it and add --python pypy3.
pypy-passes = PyPy answers this input rightly in { $seconds } s. To test every case with it, add --python pypy3; then submit as PyPy3.
pypy-too-slow = PyPy runs out of time on this input too.
pypy-fails = PyPy does not run out of time on this input, but fails it in another way. To see how, add --python pypy3.

## Edits

edit =
    With this change, your program passes all { $cases } cases{ $fresh ->
        [0] .
       *[other] , and { $fresh } fresh ones.
    }
further-edit =
    With that mended and this change as well, your program passes all { $cases } cases{ $fresh ->
        [0] .
       *[other] , and { $fresh } fresh ones.
    }
joint-edit =
    With { $behind ->
        [0] these changes together
       *[other] that mended and these changes as well
    }, your program passes all { $cases } cases{ $fresh ->
        [0] .
       *[other] , and { $fresh } fresh ones.
    }
suspect-line = A change to this line alone makes your program pass all { $cases } small cases. It is not offered, since { $large }.
helpful-line = A change to this line alone mends { $mended } of { $failing } failing cases, and breaks none of { $passing } passing ones. It is not offered, since something else is wrong too.
large-not-run = there was no time to try it on the large ones
large-failed = a large case then fails ({ $verdict })

## Patterns

both =
    { $first }
    { $second }
only-when = Your program failed only when { $condition }: on { $failing } of { $meeting } such inputs, and on none of the other { $others }.
when-one-cell = the board is 1×1
when-one-line = the board has one row or one column
when-not-square = rows ≠ columns
when-wide = there are more columns than rows
when-tall = there are more rows than columns
when-square = rows = columns
when-equal = { $amount } is { $value }
when-at-most = { $amount } is at most { $value }
when-at-least = { $amount } is at least { $value }
the-answer = the right answer
the-layers = the number of layers
the-rows = the number of rows
the-columns = the number of columns
always-prints = All { $count } wrong answers were { $printed }.
always-too-small-by = All { $count } wrong answers were exactly { $by } too small.
always-too-large-by = All { $count } wrong answers were exactly { $by } too large.
always-too-small = All { $count } wrong answers were too small.
always-too-large = All { $count } wrong answers were too large.
right-when-mirrored =
    Your program is right on this turned or mirrored copy of the failing input, so it does not treat all directions alike:
    { $image }
