tetromino-title = Largest sum under a tetromino
tetromino-teaches = the shape that a walk cannot draw
tetromino-rules =
    A tetromino is four cells joined along their sides. There are five: I, O, T,
    S and L. Each may be turned and mirrored, which makes 19 forms in all.
    Lay one tetromino on a table of numbers, wholly inside it, so that the four
    numbers under it add up to as much as possible.
tetromino-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }.
    Then N lines of M whole numbers, each from { $paper-min } to { $paper-max }.
tetromino-output = The largest sum.

nothing-fits = no tetromino fits on this board
best-sum = The best tetromino is marked: { $terms } = { $sum }.

## In Gridwright

fact-beyond = Any size, and any 64-bit values, whose sum never wraps. If no tetromino fits, the exit code is 1.
fact-json = `answer` is the sum. The witness has the four `cells`.
fact-replay = Boards of up to 12×12.
fact-method = Whole rows are added on vectors, and the forms share their partial sums.

## Testing

kind-every-placement = each form at each border and corner of a 4×4 board
kind-inside = each form away from all borders
kind-oblong = each form in the last corner of a wide and of a tall board
kind-decoys = large values in shapes that are no tetromino, or across an edge
kind-near-ties = a best form with one poor cell, behind a rival that is nearly as good
kind-level = all values at the least, or at the most
kind-random = random boards of up to 13×13
kind-long = 4×500 and 500×4, with the best form at the far end
kind-edges = 4×500 and 500×4, with the best form in each corner and a better one across the edge
kind-largest = 500×500
kind-all-edges = 500×500, with the best form in the last corner and better ones across the edges

mistake-no-t = Your program never counts the T. A walk of four cells cannot branch, so the T needs a check of its own.
mistake-t-not-at-border = Your program misses a T that lies along the border. There the centre has only three neighbours, and they make a T.
mistake-t-with-four-arms = Your program adds all four neighbours of a cell. A T has three arms, so one must be left out.
mistake-no-mirror = Your program turns the pieces but never mirrors them. The L and the S each have a mirror image.
mistake-form-missing = Your program never counts this form. Look for it in your table of shapes: it is missing or mistyped.{ $detail }
form = { $drawing }
mistake-last-line-skipped = Your program skips the pieces that touch the last row or the last column. Check the bounds of your loops.
mistake-sides-swapped = Your program mixes up N and M. N is the number of rows, and M the number of columns.
mistake-mark-not-undone = Your program leaves a visited mark behind. Clear each mark, the first cell's too, after the recursive call returns.
mistake-unsound-pruning = Your pruning gives up on walks that could still win. The bound must allow the largest value for every cell that is still to come.
likely-slow = the visited array is rebuilt for every cell, or input is read slowly
likely-crash = a neighbour is read before its bounds are checked
likely-crash-large = an array is smaller than 500×500

## Replay

account =
    A depth-first search grows every walk of four cells from every cell. That makes each
    tetromino but the T, which branches, so the T is tried apart around each cell.
code =
    start | for each cell:
    - |   walk(cell)
    tee best-tee |   try each T: the cell and three neighbours
    done | print best
    - | walk(cell):
    grow |   mark the cell, and add its value to the sum
    sum best |   if the walk has 4 cells: best = max(best, sum)
    marked |   else for each unmarked neighbour: walk(neighbour)
    undo no-undo |   unmark the cell
marks = Visited marks
best-so-far = Best so far: { $best }
step-start = Try every walk that starts at { $cell }.
step-grow = { $cell } becomes cell { $count } of the walk. It is marked, so that the walk cannot use it twice.
step-marked = { $cell } is marked, so the walk cannot go there.
step-sum = These four cells add up to { $sum }, which does not beat { $best }.
step-best = These four cells add up to { $sum }: the best so far.
step-tee = No walk makes this T, since it branches at { $cell }. Its sum of { $sum } does not beat { $best }.
step-best-tee = No walk makes this T, since it branches at { $cell }. Its sum of { $sum } is the best so far.
step-undo = Every walk through { $cell } from here has been tried. Unmark it, since other walks need it too.
step-no-undo = The correct search unmarks { $cell } here. This one leaves the mark, so no later walk can use that cell.
step-done = Every tetromino has been tried. The largest sum found is { $best }.

## Colours

legend-trail = on the walk, or marked
legend-placed = just entered
key-chosen = the best tetromino
