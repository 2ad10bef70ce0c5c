iceberg-title = The year in which an iceberg splits
iceberg-teaches = updating from a copy, then counting pieces
iceberg-rules =
    An iceberg is a map of heights, with 0 for water. Each year every cell of ice loses
    1 for each of its four neighbours that was water when the year began, and stops at
    0. Water that the ice encloses melts it too. Cells of ice that share a side belong
    to one piece. Find when the iceberg first falls apart.
iceberg-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. Then N lines of M
    heights from { $heights-min } to { $heights-max }. The outer rows and columns are 0. The ice is one piece of
    1 to 10,000 cells.
iceberg-output = The first year after which there are two pieces or more, or 0 if all the ice melts before that.

splits = Each cell of ice has the year in which it melts. The marked cells are left after year { $year }, in more than one piece.
never-splits = Each cell of ice has the year in which it melts. What is left is never in two pieces.

## In Gridwright

fact-beyond = Any size and any amount of ice. Ice that starts in pieces is first counted after one year.
fact-json = `answer` is the year. The witness has the table `melted_in`: each cell's year if the thaw goes on to its end, or 0 for water.
fact-method = Only the shore is melted, which gives the year of each cell. A union-find then counts the pieces backwards in time.

## Testing

starts-in-pieces = the judge promises that the ice starts as one piece, but it has { $count }
kind-rings = a ring round a lake, with up to two weak cells
kind-late-split = icebergs that hold together for many years
kind-all-edges = a ring along all four edges of a full board
kind-serpentine = one winding line of 10,000 cells, which loses its first or its last
kind-most-pieces = a lattice that falls into 3,364 pieces at once
kind-largest = 10,000 cells that last for centuries: one block melts whole, and one splits at the very end

mistake-melts-in-place = Your program melts cells one by one on the same board, so new water melts its neighbours in the same year. Count the water first for all cells, and subtract afterwards.
mistake-no-zero = Your program prints the year in which the last ice melts. If it never splits, the answer is 0.
mistake-negative-heights = Your heights go below 0, and then no longer count as water. Stop at 0.
mistake-one-a-year = Your ice loses only 1 a year. It loses 1 for each neighbour that is water.
mistake-lakes-ignored = In your program only the open sea melts the ice. Enclosed water does too.
mistake-corners-join = Your program takes cells that meet at a corner for one piece. Only a shared side joins them.
mistake-year-off-by-one = Your year is off by one. Ice that is in pieces after the first melting gives 1.
likely-slow = the loop never ends once all the ice has melted, or each of up to 500 years copies sets or reads a linked list by index
likely-crash = N and M are swapped, or a search starts when no ice is left
likely-crash-large = a recursion over one piece goes up to 10,000 calls deep

## Replay

account = Each year has two phases. All the ice melts by the water that was there when the year began, and then a flood fill counts the pieces.
code =
    start | year = 0
    - | repeat:
    - |   year + 1; copy the board
    melt |   lower each cell by the water beside it in the copy
    whole |   count the pieces
    gone |   if there is none: print 0, stop
    split |   if there are two or more: print the year, stop
sea = Year { $year } (water is blue)
copy = The copy: as the year began
step-start = These are the heights before the first year.
step-melt = Year { $year }: each cell loses 1 for each neighbour that was water. A cell that reaches 0 now melts others only next year.
step-whole = After year { $year } the ice is still one piece.
step-gone = After year { $year } no ice is left. It never split, so the answer is 0.
step-split = After year { $year } the ice is in { $count } pieces.

## Colours

legend-trail = water
legend-shades = a piece of ice
key-trail = year of melting
key-chosen = left at the split
