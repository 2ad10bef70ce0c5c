monkey-title = Steps, and at most K knight's jumps
monkey-teaches = a visited table for each count
monkey-rules =
    A monkey goes from the top left cell of a map to the bottom right one. A move is a
    step up, down, left or right, or the jump of a chess knight. It may jump at most K
    times in all. A jump passes over obstacles, but no move may end on one.
    Get there in the fewest moves.
monkey-input =
    A line with K, from { $K-min } to { $K-max }. A line `W H`: the columns and then the rows, each
    from { $W-min } to { $W-max }. Then H lines of W values: 0 is free and 1 is an obstacle.
    The top left and the bottom right cell are free.
monkey-output = The fewest moves, or -1 if there is no way.

way = Each number is the move that ends on that cell. Jumps made: { $jumps } of the { $allowance } allowed.
no-way = No way leads to the bottom right with K = { $allowance }.

## In Gridwright

fact-beyond = Sides of up to 2000.
fact-json = `answer` is the number of moves. The witness has the `cells` that the monkey stands on.
fact-replay = Maps of up to 14×14.
fact-method = One table of distances. Each round allows one more jump from every cell, and a breadth-first search walks on from there.

## Testing

kind-tiny = maps from 1×1 to 3×3, with no obstacles and with all, and K at 0 and at 30
kind-every-move = each of the 4 steps and 8 jumps, on a map whose only way makes it
kind-every-k = an open stretch, and then stones that take K jumps, one more, or one fewer
kind-random = random maps of up to 13×13
kind-edges = one side at its largest, and ways that step or jump along the edges
kind-largest = full size with K at its largest: open, random, and with the goal out of reach

mistake-lone-cell = Your program is wrong on a 1×1 map, where the start is the goal. The answer is then 0.
mistake-one-visited-array = Your program marks a cell as visited however many jumps were made on the way. A later way with more jumps left may get further, so keep `visited[row][column][jumps]`.
mistake-jumps-first = Your monkey takes no step while it can jump. A jump may be needed later, so try the steps from every state.
mistake-jump-blocked = Your monkey cannot jump over an obstacle. Only the cell where it lands must be free.
mistake-one-too-many = Your monkey jumps K + 1 times. Jump only if `jumps < K`.
mistake-one-too-few = Your monkey jumps only K - 1 times. It may jump K times, so the visited array needs K + 1 layers.
mistake-only-once = Your monkey jumps at most once, whatever K is.
mistake-all-spent = Your program accepts only ways with exactly K jumps. The shortest may have fewer, so look at the goal in every layer.
mistake-direction-missing = Your monkey never steps { $detail }. Check your arrays of directions.
mistake-axes-swapped = Your program mixes up W and H. The input gives the columns first, and then the rows.
true-table = the fewest moves to each cell, for each number of jumps made
likely-slow = a state is marked when it leaves the queue, or in another layer than the one that is checked, so it is queued again and again and fills the memory; or the search goes depth first
likely-crash = the visited array has K layers where it needs K + 1, or W and H are swapped

## Replay

account =
    One breadth-first search runs over states: a cell, and how many jumps have been made. That is K + 1
    copies of the map. A step stays in its copy, and a jump leads to the next.
code =
    start | put (top left, 0 jumps) in the queue, with distance 0
    - | while the queue is not empty:
    take |   take the first state
    arrive |   if it is at the goal: print its distance, and stop
    - |   for each step, and each jump if one is left:
    blocked |     if it ends on an obstacle: skip
    walk |     if a step, and new: add (its end, as many jumps)
    change |     if a jump, and new: add (its end, jumps + 1)
    fail | print -1
plane = Jumps made: { $plane }
state =
    { $plane ->
        [1] { $cell } after 1 jump
       *[other] { $cell } after { $plane } jumps
    }
step-change = Jump number { $plane } lands on { $cell }. The way goes on in the next map, at distance { $length }.
step-blocked = { $cell } is an obstacle, so no move can end there.

## Colours

legend-wall = an obstacle
