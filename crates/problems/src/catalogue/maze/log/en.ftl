log-title = Moving a log between trees
log-teaches = a piece of three cells, as a middle and an orientation
log-rules =
    A log covers three cells of one row or one column. A move slides it one cell up, down,
    left or right, onto cells of the field that hold no tree. Or it turns the log by 90°
    about its middle cell, for which the whole 3×3 square around that cell must be on the
    field and free of trees. Bring the log onto its goal in the fewest moves.
log-input =
    A line with the side N, from { $N-min } to { $N-max }. Then N lines of N characters: `0` is free,
    `1` is a tree, three `B` are the log and three `E` are its goal. Each three lie side by
    side in a row or a column, and their cells hold no tree.
log-output = The fewest moves, or 0 if the log cannot reach its goal.

way = Each number is the move that brings the log's middle to that cell. At a * the next move is a turn.
no-way = No slides and turns bring the log from B to E.
crooked = the three cells with { $letter } must lie side by side in one row or one column

## In Gridwright

fact-beyond = Sides from 3 to 4000.
fact-json = `answer` is the number of moves, or 0. The witness has the `poses`: the log's three cells at the start and after each move.
fact-replay = Fields of up to 14×14.
fact-method = A breadth-first search over one flat array of two states for each cell.

## Testing

kind-open = the smallest fields, without trees
kind-turn-at-an-end = the only turn is the first move, or the last
kind-one-room = a single place to turn, with a tree on each of its nine cells in turn
kind-one-tree-more = fields on which one tree changes the answer
kind-random = random fields of up to 12×12
kind-edges = a lane along all four edges, with turns in the corners, up to full size
kind-largest = full size: random, open, and with the goal shut in

mistake-minus-one = Your program prints -1 when the goal cannot be reached. This problem asks for 0.
mistake-goal-by-its-middle = Your program stops when the log's middle is on the goal's middle. The log must also lie the same way.
mistake-goal-missed-after-a-turn = Your program looks for the goal after a slide, but not after a turn. Test each state when it leaves the queue.
mistake-corners-unchecked = Your turn checks only the cells where the log ends up. It sweeps the corners too, so the whole 3×3 square must be free.
mistake-corner-missed = Your turn overlooks a tree in one corner of the 3×3 square. Check all eight cells around the middle.
mistake-ends-unchecked = When the log slides sideways, your program checks only its middle cell. All three must be free.
mistake-letters-block = Your program takes cells with B or E for obstacles. Only `1` is a tree.
mistake-one-visited-array = Your marks know the log's middle, but not how it lies, so a turn never leads to a new state. Keep `visited[row][column][orientation]`.
true-table = the fewest moves to each place of the log's middle, lying and standing
likely-slow = the poses seen are kept in a list, or a pose is marked when it leaves the queue instead of when it enters
likely-crash = a slide or a turn at the edge reads a cell off the field: the log's ends need their own check of the bounds

## Replay

account =
    One breadth-first search runs over states: the log's middle cell, and whether it lies along a row or
    stands along a column. Each has its own map, with the distance at the middle. A turn leads to the other map.
code =
    start | put (middle of B, its orientation) in the queue, with distance 0
    - | while the queue is not empty:
    take |   take the first state
    arrive |   if it covers the three E: print its distance, and stop
    - |   for each of the 4 slides, and the turn:
    blocked |     if it needs a tree's cell, or one off the field: skip
    walk |     if a slide, and new: add (moved middle, same orientation)
    change |     if the turn, and new: add (same middle, other orientation)
    fail | print 0
plane =
    { $plane ->
        [0] Lying along a row
       *[1] Standing along a column
    }
state =
    { $plane ->
        [0] { $cell } lying
       *[1] { $cell } standing
    }
step-walk = A slide leads to { $state }, which is new. It gets distance { $length }, and joins the queue.
step-change = The 3×3 square is free, so the log turns to { $state }. It goes on in the other map, at distance { $length }.
step-blocked = The tree at { $cell } is in the way of this move.
step-arrive = The log covers its goal, and leaves the queue at distance { $length }. Everything nearer has left before, so no way is shorter.

## Colours

legend-wall = a tree
key-given = start, goal or a turn
key-chosen = start, goal or a turn on the way
