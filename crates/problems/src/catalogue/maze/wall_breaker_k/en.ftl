wall-breaker-k-title = Shortest walk through at most K walls
wall-breaker-k-teaches = a count in the state, and millions of states
wall-breaker-k-rules =
    Walk from the top left cell of a map to the bottom right one, a step up, down,
    left or right at a time. Up to K times on the way you may break a wall and pass
    through its cell, at no extra cost. Make the walk as short as possible.
wall-breaker-k-input =
    A line `N M K`: the rows and the columns, each from { $N-min } to { $N-max }, and K from { $K-min } to { $K-max }.
    Then N lines of M digits with no spaces: 0 is open and 1 is a wall. The top left
    and the bottom right cell are open.
wall-breaker-k-output = The fewest cells on a walk, both ends included, or -1 if there is none.

walk = The cells of a shortest walk are numbered. Walls broken: { $broken } of the { $allowance } allowed.
no-walk = Every walk to the bottom right would break more walls than the { $allowance } allowed.

## In Gridwright

fact-beyond = Sides of up to 4000, and a K of 0.
fact-json = `answer` is the number of cells. The witness has the `cells` of the walk.
fact-replay = Maps of up to 14×14.
fact-method = A*: all steps right and down come before one more step up or left. A cell is entered again only with more breaks left.

## Testing

kind-tiny = maps from 1×1 to 3×3, with no walls and with all
kind-every-k = each K, with exactly K layers of walls around the goal, and with one more
kind-every-direction = a corridor whose walls must be broken to the right, down, to the left and up
kind-bends = a corridor in which each break saves a bend, though some are needed at the goal
kind-random = random maps of up to 13×13
kind-largest = full size with K at its largest: open, with the goal out of reach, and with every break needed

mistake-one-visited-array = Your program marks a cell as visited however many walls were broken on the way. A later walk with more breaks left may get further, so keep `visited[row][column][broken]`.
mistake-one-too-many = Your program breaks K + 1 walls. Enter a wall only if `broken < K`.
mistake-one-too-few = Your program breaks only K - 1 walls. A walk may break K, so the visited array needs K + 1 layers.
mistake-only-once = Your program breaks at most one wall, whatever K is.
mistake-all-spent = Your program accepts only walks that have broken exactly K walls. The shortest may break fewer, so look at the goal in every layer.
true-table = the cells on the shortest walk to each cell, for each number of walls broken
likely-slow = a state is marked when it leaves the queue, the queue takes linear time to pop, or the 11 million states are kept in a set or as objects. A slow language must skip a state if its cell was reached before with no more walls broken
likely-crash = the visited array has K layers where it needs K + 1, N and M are swapped, or the rows are read as numbers with spaces

## Replay

account =
    One breadth-first search runs over states: a cell, and how many walls have been broken. That is K + 1
    copies of the map, and breaking a wall leads from one to the next.
code =
    start | put (top left, 0 broken) in the queue, with distance 1
    - | while the queue is not empty:
    take |   take the first state
    arrive |   if it is at the goal: print its distance, and stop
    - |   for each neighbour:
    blocked |     if a wall, and K are broken: skip
    change |     if a wall, and new: add (it, broken + 1)
    walk |     if open, and new: add (it, as many broken)
    fail | print -1
plane = Walls broken: { $plane }
state = { $cell } with { $plane } broken
step-change = { $cell } is a wall, and a break is left. The walk goes on in the next map, with { $plane } broken, at distance { $length }.
step-blocked = { $cell } is a wall, and this walk has no break left.

## Colours

legend-broken = a broken wall
key-chosen = a wall that the walk breaks
