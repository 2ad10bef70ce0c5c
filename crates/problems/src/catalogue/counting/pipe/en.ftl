pipe-title = The ways to push a pipe across a room
pipe-teaches = a table of counts for each pose
pipe-rules =
    A pipe covers two cells of an N×N room. It starts lying on (1, 1) and (1, 2), with
    its head on (1, 2). A push moves the head one cell, and the tail follows it:
    to the right, which leaves the pipe lying; down, which leaves it standing; or
    diagonally down and right, which leaves it slanted. A lying pipe cannot be pushed
    down, nor a standing one to the right. The head's new cell must be free, and a
    diagonal push also needs the cells to the right of the head and below it.
    Count the sequences of pushes that bring the head to (N, N), in any pose.
pipe-input =
    A line `N`, from { $N-min } to { $N-max }. Then N lines of N values: 0 is free and 1 is a wall.
    The two starting cells are free, but (N, N) may be a wall. The answer is at most
    1,000,000.
pipe-output = The number of ways, which is 0 if there is none.

ways = Each number counts the ways to bring the head to that cell, in any pose. The goal has { $count }.
start-blocked = the pipe starts on the first two cells of the first row, so both must be 0

## In Gridwright

fact-beyond = Sides from 2 to 1,000, and any answer up to 2^128 - 2. A larger answer is refused.
fact-json = `answer` is the count, as a string. The witness has the `ways` to each cell in three tables: lying, standing and slanted. A count past the limit is null.
fact-replay = Rooms of up to 16×16.
fact-method = One pass in reading order, in which each cell adds up the counts of the three cells before it.

## Testing

promised-count = the judge promises at most 1,000,000 ways, but there are more
kind-open = rooms without walls, from 3×3 to 10×10
kind-one-wall = 6×6, with a single wall on each cell in turn
kind-tiny = random rooms of 3×3 and 4×4
kind-all-walls = only the two starting cells are free
kind-random = random rooms of up to 11×11, often with no way
kind-some-way = random rooms of up to 16×16 that have a way
kind-full-size = random rooms of 16×16 with thousands of ways
kind-edges = 16×16, where only a band along the border is free
kind-most-ways = up to the 1,000,000 ways that the judge allows
kind-goal-walled = 16×16, where millions of ways end at a wall on the goal

mistake-slant-unchecked = Your program does not check all three cells of a diagonal push. The head's new cell, the one above it and the one to its left must all be free.
mistake-sharp-turn = Your pipe turns by 90° in one push. Between lying and standing it must be slanted.
mistake-top-row-past-wall = Your program fills the top row with 1 past a wall. The pipe cannot get beyond the first wall of that row, so stop there.
mistake-wrong-start = Your pipe starts in the wrong place or pose. It is lying, with its head on the second cell of the top row.
mistake-goal-wall-ignored = Your program counts ways that end on a wall. The bottom right cell may be a wall too, and the answer is then 0.
mistake-final-pose-missing = Your program leaves out a pose at the goal. Add up the ways that end lying, standing and slanted.
true-table = the ways to bring the head to each cell, in each pose
likely-slow = every way is walked one by one, which takes longest when the goal is a wall; keep a count for each cell and pose
likely-crash = row or column -1 is read, or a cell beyond the last row or column

## Replay

account =
    A table holds, for each cell and pose, the ways to bring the head there. Every push goes right or down,
    so in reading order a count is complete before it is passed on.
code =
    start | ways[(1, 2), lying] = 1
    take | for each cell in reading order, and each pose:
    - |   for each push that the pose allows:
    - |     if a cell that it needs is not free: skip
    add |     add these ways to the new cell and pose
    finish | print the sum of the three poses at (N, N)
work =
    On this input, { $count ->
        [one] one entry of the table is
       *[other] { $count } entries of the table are
    } filled.
board = The room
layer =
    { $layer ->
        [layer-0] Ways to arrive lying →
        [layer-1] Ways to arrive standing ↓
       *[layer-2] Ways to arrive slanted ↘
    }
step-start = The pipe starts lying, with its head on { $cell }. That is one way.
step-take =
    { $layer ->
        [layer-0] Lying on { $cell }, the count is { $count }. The pipe may go right or diagonally, if there is room.
        [layer-1] Standing on { $cell }, the count is { $count }. The pipe may go down or diagonally, if there is room.
       *[layer-2] Slanted on { $cell }, the count is { $count }. The pipe may go all three ways, if there is room.
    }
step-add =
    { $layer ->
        [layer-0] A push to the right leaves it lying on { $cell }.
        [layer-1] A push down leaves it standing on { $cell }.
       *[layer-2] All three cells are free, so a diagonal push leaves it slanted on { $cell }.
    } That count rises by { $amount } to { $count }.
step-finish = The three poses at { $cell } add up to { $amount }.

## Colours

legend-trail = where the push starts
legend-line-trail = the pipe's head
key-trail = number of ways
