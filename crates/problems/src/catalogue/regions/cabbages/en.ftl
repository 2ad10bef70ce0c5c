cabbages-title = Patches of cabbages in several fields
cabbages-teaches = places in a list, and a fresh start for each case
cabbages-rules =
    Cabbages grow in some cells of a field. Those that share a side are in one patch;
    a shared corner does not join them. Count the patches of each field.
cabbages-input =
    A line `T`, the number of fields. A field starts with a line `M N K`: the columns and
    the rows, each from { $M-min } to { $M-max }, and the number of cabbages, at least 1. Then K lines
    `X Y`: first the column, then the row, both counted from 0. No place is given twice.
cabbages-output = A line for each field: the number of its patches.

field-count = the number of fields
cabbage-count = the number of cabbages
patches = Each cabbage shows the number of its patch. Rows and columns are numbered from 1 here: `X Y` is in row Y+1, column X+1.

## In Gridwright

fact-beyond = Any size, a field with no cabbage, and a place that is given twice.
fact-json = `answer` is an array with the count for each field. The witness has `cases`, and in each the `regions` as their cells, row first.
fact-replay = The first four fields of up to 20×20.
fact-method = The places are sorted, and stretches within a row are joined to those in the row above, by union-find.

## Testing

mistake-axes-swapped = Your program mixes up X and Y, or M and N, and so misses cabbages in a field that is not square. X is the column and is below M; Y is the row and is below N.
mistake-right-and-down-only = Your program joins a cabbage only to those right of it and below it, or counts those with none above or to the left. Either way a U is counted twice. Search in all four directions.
mistake-field-kept = The cabbages of earlier cases are still in your field. Clear it for each case.
likely-slow = a cabbage is marked only when it leaves the queue, or each neighbour is looked for in the whole list of places
likely-crash = the array has N rows of M cells but is indexed as `[X][Y]`, or the other way round; or a cell is read before its bounds are checked
likely-crash-large = the search recurses through all 2,500 cabbages of a full field, deeper than the language allows (Python stops at 1,000 unless told otherwise)

## Replay

account =
    The places of each field are written into a table, and a scan looks at every cell. A cabbage that is not marked yet
    starts a new patch, and a breadth-first search marks all of that patch. The answer is the number of searches.
code =
    - | for each field: clear all, and set field[Y][X] for each place
    - |   for each cell, row by row:
    found |     if it is an unmarked cabbage: count + 1, mark it, add it
    whole |       while the queue is not empty:
    take |         take the first cabbage
    join |         mark and add each unmarked cabbage beside it
    print |   print the count
map-title = The patch of each cabbage; grey cells are not yet marked. The place X Y is at (Y+1, X+1)
step-print = The scan is over, and every cabbage is marked. Print the number of searches: { $count }.
