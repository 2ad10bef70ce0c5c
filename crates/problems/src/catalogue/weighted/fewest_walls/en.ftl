fewest-walls-title = The fewest walls to break
fewest-walls-teaches = 0-1 breadth-first search with a deque
fewest-walls-rules =
    Walk from the top left cell of a map to the bottom right one, a step up, down,
    left or right at a time. You may break any wall and pass through its cell.
    Break as few walls as possible. The length of the walk does not matter.
fewest-walls-input =
    A line `M N`: first the columns, then the rows, each from { $N-min } to { $N-max }.
    Then N lines of M digits with no spaces: 0 is open and 1 is a wall. The top left
    and the bottom right cell are open.
fewest-walls-output = The fewest walls on a walk.

route =
    The cells of a best walk are numbered. { $walls ->
        [0] It breaks no wall.
        [1] It breaks the one wall that is marked.
       *[other] It breaks the { $walls } walls that are marked.
    }
promised-corners = the top left and the bottom right cell must be open

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the number of walls. The witness has the `cells` of the walk.
fact-replay = Maps of up to 14×14.
fact-method = Dial's algorithm: a bucket for each number of walls, in place of a heap.

## Testing

kind-no-walls = open maps from 1×1 to 3×3
kind-all-walls = only the two corners are open
kind-random = random maps of up to 16×16
kind-thin = one side at its largest, and the other 1 or 3
kind-largest = full size: open, all walls, and random
kind-long-snake = a corridor through a full-size map, on which no wall need be broken

mistake-right-and-down-only = Your program counts the walls only on the shortest walks, which go right and down. A longer walk that also goes left or up may break fewer.
mistake-first-arrival-final = Your program keeps the count with which it first reaches a cell, and all steps go to the same end of its queue. A longer walk may break fewer walls: put an open cell at the front of a deque, and a wall at its back.
mistake-ends-swapped = Your program puts walls at the front of the deque and open cells at its back. It must be the other way round, so that the fewest walls come first.
mistake-lone-cell = Your program is wrong on a 1×1 map, where the start is the goal. The answer is then 0.
true-table = the fewest walls on a walk to each cell
likely-slow = a cell is queued again at an equal count, so that open cells queue each other for ever, or the search goes depth first
likely-crash = M and N are swapped (the columns come first), or the rows are read as numbers with spaces

## Replay

account =
    A step costs 1 into a wall and 0 into an open cell. Open cells go to the front of a deque and walls to
    its back, so cells leave it in the order of their counts, and the first count at the goal is the least.
code =
    start | put the top left cell in the deque, with 0 walls
    - | while the deque is not empty:
    take |   take the cell at the front
    arrive |   if it is the goal: print its count, and stop
    - |   for each neighbour:
    reject |     if its count would not get lower: skip
    free |     if open: same count, add it at the front
    pay |     if a wall: count + 1, add it at the back
layer = The fewest walls found so far
waiting = Deque ({ $length } waiting, front first)
arrival = { $cell }: { $cost }
step-start = The walk starts at { $cell }, with no wall broken.
step-take = Take { $cell } from the front. Its count is { $cost }, and no waiting cell has a lower one.
step-reject = This way { $cell } would get { $cost }, and it already has { $known }.
step-free = { $cell } is open, so the count stays { $cost }. It goes to the front, ahead of every higher count.
step-pay = { $cell } is a wall, so the count rises to { $cost }. It goes to the back, behind every lower count.
step-arrive = The goal leaves the deque with the count { $cost }. Cells leave in order of their counts, so no walk breaks fewer walls.

## Colours

legend-broken = a broken wall
key-chosen = a wall that the walk breaks
