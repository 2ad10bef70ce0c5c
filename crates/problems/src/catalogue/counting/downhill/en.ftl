downhill-title = The paths that only go down
downhill-teaches = a recursion that remembers its results
downhill-rules =
    Each cell of a map has a height. A path runs from the top left cell to the bottom
    right one, a step up, down, left or right at a time, and every step must lead to a
    strictly lower cell. Count the paths.
downhill-input =
    A line `M N`: the rows and the columns, each from { $N-min } to { $N-max }. Then M lines of
    N heights, from { $map-min } to { $map-max }. The answer is at most 1,000,000,000.
downhill-output = The number of paths. On a 1×1 map it is 1.

from-the-start = Paths from the start to each cell
ways = A cell's count is the sum of those of its higher neighbours. The goal has { $count }.

## In Gridwright

fact-beyond = Any size, heights from 0 to 30,000, and any answer up to 2^128 - 2. A larger answer is refused.
fact-json = `answer` is the count, as a string. The witness has the `ways` from the start to each cell, as a list of one table. A count past the limit is null.
fact-replay = Maps of up to 16×16.
fact-method = Kahn's topological order over the cells that the start can reach.

## Testing

promised-count = the judge promises at most 1,000,000,000 paths, but there are more
kind-tiny = maps from 1×1 to 3×3
kind-slope = every step to the right or downwards leads to a lower cell
kind-noise = small maps that are flat, or have random heights
kind-random = winding slopes of up to 10×10, some with level steps
kind-all-heights = winding slopes with heights from 1 to 10,000
kind-thin = one side at its largest, and the other 1 or 2
kind-edges = one side at its largest, and one path through all four corners
kind-labyrinth = up to 90×90, where winding valleys part and join again
kind-most-paths = up to the 1,000,000,000 paths that the judge allows
kind-long-descent = one path of 10,000 cells
kind-largest = full size: random heights, and slopes with countless dead ends
kind-all-edges = full size, and one path through all four corners

mistake-right-and-down-only = Your program counts only the paths that go right and down, as a table filled in reading order does. A path may also go left and up: use a recursion with a memo, or take the cells from the highest to the lowest.
mistake-direction-missing = Your program never moves { $detail }. Check your arrays of directions.
mistake-joining-paths-dropped = Your program drops a path when it meets a visited cell. That path goes on in as many ways as the cell has, so store that count and add it.
mistake-axes-swapped = Your program mixes up the rows and the columns. The first number, M, is the number of rows.
mistake-lone-cell = Your program prints 0 on a 1×1 map, where the start is the goal. That is one path.
mistake-level-steps = Your program also steps to a cell of the same height. A step must lead to a strictly lower cell.
mistake-unfinished-counts = Your queue passes on a cell's count before all paths to that cell have arrived. Take the highest waiting cell first, with a heap.
true-table-to-goal = the number of paths from each cell to the goal
likely-slow = there is no memo, or 0 stands both for "no path" and for "not yet known", so that dead ends are searched again; start the memo at -1
likely-crash = M and N are swapped (the rows come first), or a cell is read before its bounds are checked
likely-crash-large = the recursion is too deep, since a path can have 10,000 cells, or an array is smaller than 500×500

## Replay

account =
    The paths from a cell are those from its lower neighbours, added up. A recursion works that out, and
    writes each result down, even a 0. So no cell is searched twice, however many paths pass through it.
code =
    - | paths(cell):
    arrive |   if it is the goal: return 1
    recall |   if memo[cell] is known: return it
    call |   memo[cell] = 0
    - |   for each lower neighbour:
    - |     memo[cell] += paths(neighbour)
    return |   return memo[cell]
    finish | print paths(top left)
board = Heights
layer = Memo: paths to the goal
step-call = { $cell } has no count yet. It starts at 0, and its lower neighbours are asked in turn.
step-arrive = { $cell } is the goal, which makes one path. { $from } now has { $from-count }.
step-recall = { $cell } is known to have { $count }, so it is not searched again. { $from } now has { $from-count }.
step-return = { $cell } has no lower neighbour left to ask, so its count of { $count } is final. { $from } now has { $from-count }.
step-finish = The count of the start is { $amount }, and that is the answer.

## Colours

legend-trail = a call under way
key-trail = number of paths
