template-title = Shortest walk between two corners
template-teaches = the queue and the visited table
template-rules =
    Walk from the top left cell of a map to the bottom right one, a step up, down,
    left or right at a time. Make the walk as short as possible.
template-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. Then N lines of
    M digits with no spaces: 0 is open and 1 is a wall. Both corners are open.
template-output = The fewest cells on a walk, both ends included, or -1 if there is none.

walk = The cells of a shortest walk are numbered.
no-walk = No walk leads to the bottom right.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the number of cells. The witness has the `cells` of the walk.
fact-replay = Maps of up to 14×14.
fact-method = A breadth-first search on a byte for each cell.

## Testing

kind-thin = one side at its largest, and the other 1
mistake-walls-ignored = Your program walks through walls. Compare a cell with the character `'1'`, not with the number.
likely-slow = a cell is marked when it leaves the queue instead of when it enters
likely-crash = N and M are swapped

## Replay

account = A breadth-first search takes cells in the order of their distance, so the first walk to the goal is a shortest one.
code =
    start | put the top left cell in the queue, with length 1
    - | while the queue is not empty:
    take |   take the first cell
    arrive |   if it is the goal: print its length, and stop
    - |   for each neighbour:
    blocked |     if it is a wall: skip
    walk |     if it is new: give it length + 1, and add it
    fail | print -1
plane = Lengths
state = { $cell }
step-start = The walk starts at { $cell }, which counts as its first cell.
step-take = Take { $cell }, at length { $length }. No waiting cell is nearer.
step-walk = { $cell } is open and new. It gets length { $length }.
step-blocked = { $cell } is a wall.
step-arrive = The goal leaves the queue at length { $length }, so no walk is shorter.
step-fail = The queue is empty, and the goal has no length.
