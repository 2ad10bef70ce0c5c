## The comparison

wrong-value = Line { $line } writes { $value } into `{ $cell }`, where { $right } belongs. It is the first cell that ends up wrong. { $evidence }
wrong-place = Line { $line } writes { $value } into `{ $cell }`, which a correct search never reaches. It is the first cell that ends up wrong. { $evidence }
evidence = On { $cases } inputs that the program gets right, `{ $table }` holds { $meaning } ({ $cells } cells agree).
meaning-plus = { $name }, plus { $more }
meaning-minus = { $name }, minus { $less }
not-compared = No table of the program could be matched with the true one on inputs that it gets right, so no cell is marked as wrong.

## The run

is-right = The output is right.
no-solution = This input has no solution.
ending-finished = The program ends here.
ending-crashed = The program crashes here: { $fault }
ending-cut = The recording stops here, while the program is still running.
note-cut = The program was still running after { $steps } steps, where the recording stops. A smaller input gets a whole recording, unless a loop never ends.
note-folded = Of { $steps } steps, { $whole } are shown one by one, and the rest are folded.

## The page. Its script puts a number or a name in place of %.

page-first = Start
page-back = Back
page-play = Play
page-pause = Pause
page-forward = Next
page-over = Over
page-last = End
page-speed = Speed
page-step = Step
page-input = Input
page-expected = Expected
page-actual = Your output
page-go-wrong = Go to the first wrong cell
page-code = Your program
page-stack = Calls and variables
page-output = Printed so far
page-written = just written
page-differs = differs from the true table
page-no-steps = No line of the program ran.
page-keys = Keys: ← and → step, Space plays and pauses, O steps over calls, W goes to the next write to a table, Home and End jump, − and + change the speed. Click a line for its next run, or a cell for the step that wrote it.
page-truth = True table
page-line = Line %
page-calls = calls %
page-returns = back from %
page-prints = prints %
page-no-change = changes nothing
page-made = makes %
page-cells = % cells
page-fold = % steps, folded
page-skipped = A long loop ran unwatched
page-more = % more
page-empty = empty
page-globals = Globals
page-nothing = nothing
page-cropped = part of %
page-written-by = written by line %
