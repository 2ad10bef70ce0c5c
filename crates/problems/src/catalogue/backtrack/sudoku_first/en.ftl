sudoku-first-title = The smallest completion of a Sudoku
sudoku-first-teaches = the order of a search decides which solution comes first
sudoku-first-rules =
    Fill the blanks of a 9×9 grid with the digits 1 to 9, so that each row, each
    column and each of the nine 3×3 boxes has every digit once. Of several solutions,
    find the one that is smallest when its rows are read as one number of 81 digits.
sudoku-first-input =
    Nine lines of nine digits with no spaces; 0 is a blank. There is a solution. The
    grid may be full or empty.
sudoku-first-output = The smallest completed grid, in the same layout.

## In Gridwright

fact-beyond = A blank may also be `.`, `-`, `_`, `*` or `x`. With no solution the exit code is 1, and any two givens that clash are named.
fact-method = Any solution is found by propagating candidates. Then one cell after another is lowered while a solution remains, so puzzles built against reading order take no longer.

## Testing

kind-two-digits = two digits blank everywhere, which can change places
kind-one-band = three whole rows or columns blank
kind-one-per-box = only the same cell of each box given
kind-random = 30 to 78 random blanks
kind-hardest = plain backtracking needs about a million calls

mistake-tightest-cell-first = Your search fills the cell with the fewest candidates first. That finds a solution, but not always the smallest. Take the blanks in reading order.
mistake-columns-first = Your search goes down the columns, so its solution is not always the smallest. Take the blanks row by row.
mistake-last-blank-first = Your search starts at the last blank, as when blanks are popped off a list. The smallest solution needs them in reading order.
mistake-digits-falling = Your search tries the digits from 9 down, and so finds the largest solution. Try them from 1 up.
mistake-spaces-printed = Your digits are right, but the judge wants no spaces between them.
likely-slow = each check scans the row, column and box in place of looking up a mark, or the search goes on after the first solution to list them all
likely-crash = the program expects at least one blank, splits the rows at spaces, or reads a row as a number and loses its leading zeros

## Replay

account =
    Backtracking takes the blanks in reading order, and tries the digits from 1 up. An earlier cell changes only
    when all that follows it has failed, so the first solution is the smallest.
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
