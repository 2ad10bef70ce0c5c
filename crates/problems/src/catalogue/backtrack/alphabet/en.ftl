alphabet-title = Longest walk without a repeated letter
alphabet-teaches = marking on the way in, and clearing on the way out
alphabet-rules =
    Each cell of a board has a capital letter. Start at the top left and step up,
    down, left or right, but never onto a letter that the walk has already met.
    Make the walk as long as possible.
alphabet-input =
    A line `R C`: the rows and the columns, each from { $R-min } to { $R-max }.
    Then R lines of C capital letters with no spaces.
alphabet-output = The most cells on a walk, the first one included.

walk = A longest walk: { $letters }.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the number of cells. The witness has the `cells` of the walk.
fact-replay = Boards of up to 20×20.
fact-method = Equal states are merged, and the letters still in reach bound the rest of a walk.

## Testing

kind-stuck = boards on which the first cell is the whole walk
kind-every-letter = each letter as one that the walk needs, and as one that stops it
kind-winding = one corridor that turns in all four directions
kind-second-way = a cell or a letter that must be tried again on another walk
kind-random = random boards of up to 7×7
kind-crossing-walks = many walks that meet in one cell with nearly the same letters
kind-far-edge = walks that reach the last row or column of a full-size board
kind-edges = walks that would go on if opposite edges of a full-size board touched
kind-largest = 20×20, random
kind-staircase = millions of walks, none of which takes all letters

mistake-moves-counted = Your program counts moves. The answer counts cells, the first one included.
when-stuck = when no move is possible
when-one-cell = on a board of 1×1, where the start has no neighbour
mistake-lone-start = Your program prints 0 { $detail }. The first cell alone counts as 1.
mistake-first-letter-unmarked = Your program does not mark the letter of the first cell, so a walk can meet it again.
mistake-no-undo = Your program does not free a letter when it steps back. Clear its mark after the recursive call returns.
mistake-visited-per-cell = Your program enters each cell only once in the whole search. Another walk may reach that cell with other letters, and get further.
mistake-right-and-down-only = Your program moves only right and down. A walk may also go left and up.
mistake-direction-missing = Your program never moves { $detail }. Check your arrays of directions.
likely-slow = the letters of a walk are kept in a list or a string, or walks that reach one cell with the same letters are not merged
likely-crash = a cell is read before its bounds are checked, or the array of letters has fewer than 26 entries

## Replay

account =
    Backtracking tries every walk from the top left. The marks are on letters, not on cells: a letter is
    marked while it is on the walk, and freed when the walk steps back from it.
code =
    - | visit(cell):
    enter |   mark its letter
    best |   best = max(best, length of the walk)
    - |   for each neighbour:
    met |     if its letter is marked: skip
    - |     visit(neighbour)
    undo no-undo |   unmark the letter
    done | visit(top left); print best
letters-met = Letters: the bold ones on grey are marked
best-so-far = Longest so far: { $count }
step-enter = { $letter } is new, so the walk goes to { $cell } and marks it. Its length is now { $count }.
step-best = { $letter } is new, so the walk goes to { $cell } and marks it. Its length of { $count } is the best so far.
step-met = { $letter } is marked, so the walk cannot go to { $cell }.
step-undo = Every way on from { $cell } has been tried. Step back and free { $letter }, which another walk may need.
step-no-undo = The correct search frees { $letter } here. This one leaves the mark, so no later walk can use any { $letter }.
step-done = Every walk has been tried. The longest one found has length { $count }.

## Colours

legend-trail = on the walk
legend-placed = just entered
legend-chosen = a longest walk found
