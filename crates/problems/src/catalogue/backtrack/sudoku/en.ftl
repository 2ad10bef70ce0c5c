sudoku-title = Complete a Sudoku
sudoku-teaches = stopping at the first solution
sudoku-rules =
    Fill the blanks of a 9×9 grid with the digits 1 to 9, so that each row, each
    column and each of the nine 3×3 boxes has every digit once.
sudoku-input =
    Nine lines of nine digits with spaces between them; 0 is a blank. There is a
    solution, and plain backtracking (cells in reading order, digits rising, one call
    per cell) reaches it within 10,000,000 calls. The grid may be full or empty.
sudoku-output =
    A completed grid in the same layout. If there are several, any one is right.

no-completion = the blanks cannot all be filled
clash = the digit { $digit } is given at { $first } and again at { $second }
place = row { $row }, column { $column }
filled = The marked digits were given; the others are filled in.

## In Gridwright

fact-beyond = A blank may also be `.`, `-`, `_`, `*` or `x`. Of several solutions, the first in reading order is printed. With none the exit code is 1, and any two givens that clash are named.
fact-json = `answer` is the 81 digits. The witness has the `grid`.
fact-replay = Every puzzle.
fact-method = The candidates of each digit are bit masks, and each choice is propagated through them.

## Testing

promised-solution = the judge promises a solution, but there is none
promised-calls = the judge promises that plain backtracking needs at most 10,000,000 calls, but it needs more
wrong-layout = The output is not 81 digits with spaces between them.
left-blank = The output leaves { $place } blank.
given-changed = The output changes the given digit at { $place }.
repeats-digit = The output has a digit twice in a row, a column or a box.

kind-full = a grid with no blank
kind-one-blank = one blank, from the first cell to the last
kind-one-digit = all nine cells of one digit blank
kind-one-unit = each row, column and box blank in turn
kind-few-solutions = grids with two to four solutions
kind-every-rule = grids that only the row, column or box rule settles, or that need a guess taken back
kind-random = 10 to 69 random blanks
kind-minimal = one solution, and no given to spare
kind-empty = only the top rows given, or nothing
kind-hardest = plain backtracking needs millions of calls

row = row
column = column
box = 3×3 box
mistake-no-return-true = Your search goes on after the first solution, and prints more than one. When the recursive call succeeds, return at once, or exit after printing.
mistake-no-undo = Your program does not fully take a digit back. When the recursive call fails, set the cell to 0 again and clear its marks.
mistake-printed-after-unwinding = Your program prints after the recursion has unwound, when every digit has been taken back. Print at the moment the grid is full.
mistake-unit-unchecked = Your program does not check the { $detail } before it writes a digit.
mistake-only-forced-cells = Your program fills only cells that have one candidate. Some grids need a guess, and backtracking when it fails.
mistake-no-spaces = Your digits are right, but the judge wants spaces between them.
true-table = the completed grid
likely-slow = the search goes on after the first solution, or each check scans the row, column and box in place of looking up a mark
likely-crash = the program expects at least one blank, or reads past the last blank

## Replay

account =
    Backtracking takes the blanks in reading order, and tries the digits from 1 up. When a blank has no
    digit left, the call fails, and the call before it takes its own digit back and tries the next.
code =
    - | fill():
    full |   if no blank is left: print; return true
    blank |   cell = the first blank
    - |   for digit in 1..9:
    taken |     if its row, column or box has it: skip
    write |     write it, and mark it in all three
    return no-return |     if fill(): ~~return true~~
    undo no-undo undo-solved |     erase it, and clear the marks
    dead-end end-solved |   return false
marks = Marks: the digits that this cell's row, column and box have
unit-row = row { $number }
unit-column = column { $number }
unit-box = box { $number }
step-blank = A new call takes the next blank, { $cell }.
step-taken = { $digit } cannot go here, because it is marked as used in { $unit }.
step-write = Nothing forbids { $digit } at { $cell } yet, so write it and go on. It is only a guess.
step-dead-end = { $cell } has no digit left to try, so this call has failed. Return false.
step-undo = The call after { $digit } at { $cell } failed. The undo belongs here, after that call and before the next digit, so each digit starts from the same grid.
step-no-undo = The correct search erases the { $digit } at { $cell } here. This one leaves it and its marks, so a failed guess goes on blocking other cells.
step-full = No blank is left, so the grid is a solution. Print it now, while the digits are still there.
step-return = The call after { $cell } succeeded. Return true at once, so that its { $digit } is not erased and no other digit is tried.
step-no-return = The correct search returns true here. This one ignores the success: it erases the { $digit } at { $cell } and searches on, printing every further solution.
step-undo-solved = The { $digit } at { $cell } led to a solution, but this run did not stop there. It erases the digit and searches on.
step-end-solved = { $cell } has no digit left to try. This call has led to a solution, and yet it returns false.
no-search = No search is needed: { $why }.

## Colours

legend-trail = a guess
legend-placed = just written
legend-chosen = kept
key-trail = filled in
