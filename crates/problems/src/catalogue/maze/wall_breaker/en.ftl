wall-breaker-title = Shortest walk through at most one wall
wall-breaker-teaches = one visited table for each state
wall-breaker-rules =
    Walk from the top left cell of a map to the bottom right one, a step up, down,
    left or right at a time. Once on the way you may break a wall and pass through
    its cell. Make the walk as short as possible.
wall-breaker-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }.
    Then N lines of M digits with no spaces: 0 is open and 1 is a wall. The top left
    and the bottom right cell are open.
wall-breaker-output = The fewest cells on a walk, both ends included, or -1 if there is none.

through-wall = The cells of a shortest walk are numbered. It breaks the wall at { $cell }.
through-no-wall = The cells of a shortest walk are numbered. It breaks no wall.
no-walk = Every walk to the bottom right would pass through two walls or more.
walled-corner = the start or the goal is a wall, which counts as the one wall of the walk

## In Gridwright

fact-beyond = Any size, and a wall in a corner, which is then the one wall of the walk.
fact-json = `answer` is the number of cells. The witness has the `cells` of the walk.
fact-replay = Maps of up to 14×14.
fact-method = A breadth-first search on a byte for each cell, with two fronts: before and after the break.

## Testing

promised-corners = the judge promises that the top left and the bottom right cell are open
kind-no-walls = open maps from 1×1 to 3×3
kind-all-walls = only the two corners are open
kind-save-the-break = a shortcut that spends the break before it is needed
kind-detours = walks that must go in each of the four directions
kind-random = random maps of up to 13×13
kind-largest = full size: open, with the goal walled in, and random

mistake-one-visited-array = Your program marks a cell as visited whether or not a wall was broken on the way. A later walk that still has its break may get further, so keep `visited[row][column][broken]`.
mistake-many-walls = Your program breaks more than one wall. Enter a wall only from a state that has broken none.
mistake-never-breaks = Your program never breaks a wall. From a state that has broken none, a wall may be entered.
mistake-must-break = Your program tries only walks with a wall broken, so on a map without walls it prints -1. The shortest walk may break none.
mistake-one-distance-table = Your program keeps one distance for each cell, whether or not a wall was broken on the way, so a later walk overwrites it. Keep `distance[row][column][broken]`, or carry the distance in the queue.
mistake-minimum-with-unreached = Your program takes the smaller of the two lengths at the goal, even if one was never set. Leave out a state that was not reached.
true-table = the cells on the shortest way to each cell, before and after a wall is broken
likely-slow = the search is run again for each wall, or a state is marked when it leaves the queue instead of when it enters
likely-crash = N and M are swapped, or the rows are read as numbers with spaces

## Replay

account =
    One breadth-first search runs over states: a cell, and whether a wall has been broken. That is two
    copies of the map, and breaking a wall leads from the first to the second.
code =
    start | put (top left, 0 broken) in the queue, with length 1
    - | while the queue is not empty:
    take |   take the first state
    arrive |   if it is at the goal: print its length, and stop
    - |   for each neighbour:
    blocked |     if a wall, and one is broken: skip
    change |     if a wall, and new: add (it, 1 broken)
    walk |     if open, and new: add (it, as many broken)
    fail | print -1
plane =
    { $plane ->
        [0] Lengths with no wall broken
       *[1] Lengths with one wall broken
    }
state = { $cell } { $plane } broken
step-start = The walk starts at { $cell }, which counts as its first cell.
step-take = Take { $cell } with { $plane } broken, at length { $length }. No waiting state is nearer.
step-walk = { $cell } is open, and has not been reached with { $plane } broken. It gets length { $length }.
step-change = { $cell } is a wall, and this walk has broken none. It goes on in the second map, at length { $length }.
step-blocked = { $cell } is a wall, and this walk has already broken one.
step-arrive = The goal leaves the queue at length { $length }. States leave in order of length, so no walk is shorter.
step-fail = The queue is empty, and neither map has a length at the goal.

## Colours

legend-broken = a broken wall
key-chosen = the wall that the walk breaks
