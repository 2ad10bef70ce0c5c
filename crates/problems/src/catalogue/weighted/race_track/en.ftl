race-track-title = The cheapest track, where turns cost extra
race-track-teaches = a cost for each cell and heading
race-track-rules =
    Lay a track from the top left cell of an N×N board to the bottom right one. It goes
    up, down, left or right from cell to cell, and never through a wall. Each step costs
    100, and each cell at which the track turns costs 500 more. The first step may go
    either way, and is no turn. Make the track as cheap as possible.
race-track-input =
    The argument of `solution(board)`, as a JSON array of N rows of N values, with N
    from { $N-min } to { $N-max }. 0 is free and 1 is a wall. The top left and the bottom right cell
    are free, and there is always a way between them.
race-track-output = The least cost of a track.

route = The steps of a cheapest track are numbered, and its turns are marked: { $steps } × 100 + { $turns } × 500 = { $cost }.
no-way = walls cut the bottom right cell off from the top left one
promised-corners = the top left and the bottom right cell must be free

## In Gridwright

fact-beyond = Any side, and plain rows with or without a line `N`. A board with no way has no solution.
fact-json = `answer` is the cost. The witness has the `cells` of the track.
fact-replay = Boards of up to 14×14.
fact-method = Dial's algorithm over cells and axes: a bucket for each cost, in place of a heap.

## Testing

promised-way = the judge promises a way to the last cell, but there is none
kind-open = small boards without walls
kind-tiny = random boards of 3×3 and 4×4
kind-two-lanes = two lanes meet, and the dearer one may or may not make up for it by saving a turn
kind-random = random walls on boards of up to 13×13
kind-snake = 25×25, with one long track of few turns
kind-staircase = 25×25, with one long track that turns at almost every cell
kind-largest = 25×25, from no walls to many

mistake-one-cost-per-cell = Your program keeps one cost for each cell. A dearer arrival may face the right way and save the next turn, so keep `cost[row][column][heading]`.
mistake-one-start-heading = Your track always starts facing { $detail }, so a first step the other way is charged as a turn. Start with both headings at cost 0.
mistake-first-step-turns = Your program charges the first step as a turn. There is no heading before it, so it costs 100 either way.
mistake-turn-without-step = Your program charges 500 for a step after a turn. The turn comes on top of the step, which makes 600.
mistake-fewest-turns = Your program takes the track with the fewest turns. One more turn pays if it saves more than five steps.
mistake-fewest-steps = Your program takes the cheapest of the shortest tracks. A longer track may save enough turns to cost less.
true-table = the least cost of a track to each cell
likely-slow = every track is tried by backtracking, or each track carries its own copy of the visited cells
likely-crash = a cell is read before its bounds are checked, or the start's heading of -1 is used as an index

## Replay

account =
    Dijkstra's algorithm runs over states: a cell, and whether the track enters it along the row (↔) or along
    the column (↕). The dearer of the two must be kept as well, since it may save the next turn.
code =
    start | put the top left cell in the heap, with cost 0
    - | while the heap is not empty:
    take |   take the cheapest state
    outdated |   if it has got cheaper since: skip
    arrive |   if it is at the goal: return its cost
    - |   for each free cell ahead, left or right:
    - |     cost + 100, and 500 more for a turn
    reject |     if that state is as cheap already: skip
    pay |     write the cost, and add it to the heap
layer =
    { $layer ->
        [layer-0] Cost, arriving ↕
       *[layer-1] Cost, arriving ↔
    }
axis =
    { $layer ->
        [layer-0] { $cell } ↕
        [layer-1] { $cell } ↔
       *[layer-all] { $cell }
    }
waiting = Heap ({ $length } waiting, cheapest first)
arrival = { axis } { $cost }
step-start = The track starts at { $cell } with cost 0. It has no heading yet, so its first step is no turn.
step-take = Take { axis } at cost { $cost }. No waiting state is cheaper.
step-outdated = This entry for { axis } has cost { $cost }, but a way for { $known } has been found since. It is skipped.
step-reject = This way { axis } would cost { $cost }, and it already has { $known }.
step-pay =
    { $price ->
        [100] A step with no turn costs 100, so { axis } gets { $cost }.
       *[other] A turn and a step cost 600, so { axis } gets { $cost }.
    }
step-arrive = The goal leaves the heap at cost { $cost }. States leave in order of cost, so no track is cheaper.

## Colours

key-chosen = a turn
