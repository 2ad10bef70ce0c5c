queens-title = Count the ways to place N queens
queens-teaches = one choice for each row
queens-rules =
    A queen attacks along its row, its column and its two diagonals.
    Count the ways to place N queens on an N×N board so that none attacks another.
    Rotations and reflections of a placement count separately.
queens-input = A line `N`, from { $N-min } to { $N-max }.
queens-output = The number of ways.

queen-count = the number of queens
no-way = However the queens stand, two of them attack each other.
one-way = This is one way of { $count }.

## In Gridwright

fact-beyond = N up to 32. With no way, the answer is 0.
fact-json = `answer` is the count, as a string. The witness has the `pieces` of one way.
fact-replay = N up to 16.
fact-method = Only one of each eight symmetric ways is searched, with a board in each lane of a vector.

## Testing

kind-every-size = each N from 1 to 11
kind-largest = each N from 12 to 14

mistake-one-diagonal = Your program checks only one family of diagonals. Both row + column and row - column must be free.
mistake-column-unchecked = Your program lets two queens share a column.
mistake-no-undo = Your program does not take all of a queen's marks back. Clear the column and both diagonals after the recursive call returns.
mistake-mirror-halving = Your program searches half of the first row and doubles the count, which is wrong for odd N. The middle column is its own mirror image and counts once.
mistake-small-boards = Your program is wrong for the smallest boards. N = 1 has one way, and N = 2 and N = 3 have none.
mistake-last-row-skipped = Your program counts a way before the last row has its queen. Stop at row N, not N - 1.
likely-slow = the whole board, or every earlier queen, is scanned for each move; keep an array for the columns and one for each family of diagonals
likely-crash = an array of diagonals has fewer than 2N - 1 entries, or row - column is used as an index without adding N - 1

## Replay

account =
    Backtracking puts one queen in each row. Three arrays say which columns and diagonals are taken,
    so a cell is checked at once: along one diagonal row + column stays the same, and along the other row − column.
code =
    row | place(row):
    found |   if all N rows have a queen: count += 1; return
    - |   for each column:
    attacked |     if its column or a diagonal is marked: skip
    place |     mark the column and both diagonals
    - |     place(row + 1)
    undo no-undo |     clear those three marks
ways-so-far = Ways found so far: { $count }
columns = Columns
sums = Diagonals ↗, by row + column
differences = Diagonals ↘, by row − column
its-column = its column
its-sum = its diagonal with row + column = { $sum }
its-difference = its diagonal with row − column = { $difference }
step-row = Row { $row } needs a queen. Try its columns from left to right.
step-attacked = { $cell } is skipped, because { $line } is marked.
step-place = { $cell } is safe. Put a queen there, mark its column and diagonals, and go on to the next row.
step-found = Every row has a queen, so this is way number { $count }. The search goes on, since all ways are wanted.
step-undo = Everything with a queen on { $cell } has been counted. Take it back and clear its marks before the next column is tried.
step-no-undo = The correct search clears the marks of { $cell } here. This one leaves them, so cells stay attacked by a queen that is gone.

## Colours

legend-trail = a queen
legend-faint = marked as attacked
legend-chosen = a whole placement
legend-line-undone = the attack
