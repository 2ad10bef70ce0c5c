sudominoku-title = A Sudoku built from dominoes
sudominoku-teaches = two cells in one choice
sudominoku-rules =
    Each digit from 1 to 9 stands alone on one cell of a 9×9 grid. Cover the other 72
    cells with 36 dominoes, one for each pair of different digits, so that the grid is
    a valid Sudoku. A domino may lie or stand, either way round, and may cross the
    border of a box. Some dominoes are already in place.
sudominoku-input =
    Several puzzles, then a line `0`. A puzzle starts with a line `N`, from { $N-min } to { $N-max }.
    Then N lines `U LU V LV`: a domino with the digit U at the place LU, and V at LV.
    Then one line with the places of the single digits 1 to 9. A place is a row from
    A to I and a column from 1 to 9, such as `B7`. Only one grid of digits is possible.
sudominoku-output =
    For each puzzle a line `Puzzle k`, counted from 1, and nine lines of nine digits
    with no spaces.

domino-count = the number of dominoes
digit = a digit of a domino
place = a place such as B7
not-a-place = `{ $value }` is not a place: expected a row from A to I and a column from 1 to 9, such as B7
place-taken = { $place } already has a digit
double-domino = the two digits of a domino must differ
halves-apart = the halves of a domino must share a side, but { $first } and { $second } do not
no-tiling = puzzle { $number } cannot be completed
puzzle = Puzzle { $number }
tiled = Lines outline the dominoes. The marked digits were given.

## In Gridwright

fact-beyond = From 1 to 36 given dominoes, and a missing last `0`. If a puzzle has no solution, it is named and the exit code is 1.
fact-json = `answer` has 81 digits for each puzzle. The witness has the `puzzles`, each with its `grid` and its `dominoes` (`cells`, `digits`).
fact-replay = Up to 20 puzzles.
fact-method = An exact cover, on sparse sets.

## Testing

several-grids = the judge promises one grid of digits, but puzzle { $number } has several
kind-one-missing = each of the 36 dominoes as the only one left
kind-random = one puzzle, with 34 down to 14 dominoes given
kind-several = 2 to 12 puzzles in one input
kind-dominoes-decide = puzzles that plain Sudoku, or a loose rule about dominoes, cannot settle
kind-two-tilings = one grid of digits with several tilings
kind-edges = puzzles with another grid if a domino could lie across the right edge
kind-hardest = several puzzles with as few dominoes as possible

mistake-dominoes-ignored = Your program solves a plain Sudoku. The digits must also be tiled by the 36 dominoes, each used once.
mistake-ordered-pairs = Your program takes (a, b) and (b, a) for two dominoes. They are one: mark both.
mistake-givens-not-marked = Your program uses a domino again that the input has already laid. Mark the given dominoes as used.
mistake-lying-only = Your program lays dominoes only along rows. They may also stand.
mistake-one-way-round = Your program always puts the smaller digit first. A domino may lie either way round.
mistake-state-kept = Your program carries the used dominoes over from one puzzle to the next. Reset all state for each puzzle.
mistake-no-return-true = Your search goes on after the first solution, so it prints the grid once for each tiling. Stop at the first.
mistake-no-undo = Your program does not free a domino when it takes it back. Clear its mark after the recursive call fails.
mistake-header-missing = Your program does not print the line `Puzzle k` before each grid.
likely-slow = the search goes on after the first solution, each check scans the grid, or the closing line `0` is never seen
likely-crash = a domino's second half is off the grid, or a place such as `A1` is not turned into indices from 0

## Replay

account =
    Backtracking takes the first empty cell in reading order. Whatever covers it must reach right or down,
    so each unused domino is tried there, lying and standing, both ways round, if the Sudoku rules allow its digits.
code =
    begin | lay what is given, and mark it; fill()
    - | fill():
    full |   if no cell is empty: print; return true
    empty |   cell = the first empty one
    - |   for each unused domino that fits there:
    lay |     lay it; mark it and its digits
    return no-return |     if fill(): ~~return true~~
    undo no-undo undo-solved |     lift it, and ~~free it~~
    dead-end end-solved |   return false
tiles-left = Dominoes left
step-begin = The single digits and the given dominoes are in place. Dominoes left: { $count }.
step-empty = The first empty cell is { $cell }. Its domino must reach right or down, since all earlier cells are covered.
step-lay = The domino { $tile } is unused, and no row, column or box has its digits yet, so lay it at { $cell } and go on.
step-dead-end = No further free domino fits at { $cell }, so this call has failed. Return false.
step-undo = The call after { $tile } failed. Lift it and free it, since it must go somewhere else.
step-no-undo = The correct search frees { $tile } here. This one lifts it but leaves it marked as used, so it can never be laid again.
step-full = All 36 dominoes are laid, so the grid is the solution. Print it now.
step-return = The call after { $tile } succeeded. Return true at once, so that nothing is lifted.
step-no-return = The correct search returns true here. This one lifts { $tile } and searches on, so it prints the grid again for every other tiling.
step-undo-solved = { $tile } led to a solution, but this run did not stop there. It lifts the domino and searches on.
step-end-solved = No further domino fits at { $cell }. This call has led to a solution, and yet it returns false.
givens-clash = Puzzle { $number } has no solution, and needs no search: the digits in red repeat in a row, a column or a box, or are a domino that is given twice.

## Colours

legend-given = a given digit
legend-faint = a given domino
legend-trail = laid by the search
legend-placed = just laid
legend-chosen = kept
legend-line-waiting = the edge of a box
key-trail = filled in
