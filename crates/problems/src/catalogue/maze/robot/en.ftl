robot-title = A two-cell robot that slides and turns
robot-teaches = a state of two cells
robot-rules =
    A robot covers two neighbouring cells of an N×N board. It starts on (1, 1) and
    (1, 2). In one second it slides one cell up, down, left or right, or turns a
    quarter about either of its cells. It never overlaps a wall or leaves the board,
    and a turn needs the whole 2×2 square that it happens in to be free.
    Bring either of its cells to (N, N) as soon as possible.
robot-input =
    The argument of `solution(board)`, as a JSON array of N rows of N values, with N
    from { $N-min } to { $N-max }. 0 is free and 1 is a wall. The two starting cells are free, and
    there is always a way.
robot-output = The least number of seconds.

start-blocked = the robot starts on the first two cells of the first row, so both must be there and be 0
no-way = The robot cannot reach the last cell.
route =
    Each number is the second at which the robot first covers that cell.
    Moves: { $moves }.
move-up = up
move-right = right
move-down = down
move-left = left
move-clockwise = turn clockwise
move-anticlockwise = turn anticlockwise

## In Gridwright

fact-beyond = Any side from 2, and plain rows with or without a line `N`. With no way, the answer is -1.
fact-json = `answer` is the seconds. The witness has the `moves` (up, down, left, right, clockwise, anticlockwise), and the `poses`: both cells at the start and after each move.
fact-replay = Boards of up to 14×14.
fact-method = The moves are worked out once for each way to lie, and then looked up.

## Testing

promised-way = the judge promises a way to the last cell, but there is none
kind-open = small boards without walls
kind-every-move = each of the 16 slides and turns, on a board whose answer needs it
kind-blocked-turns = each turn, where only the swept cell forbids a shortcut
kind-arrivals = the goal reached only lying, or only standing
kind-same-cell = routes that use one cell in two poses
kind-corridors = tight routes that run along the borders
kind-winding = small boards with routes as long as could be found
kind-random = random walls on boards of up to 16×16
kind-edges = 100×100, with one route through all four corners
kind-snake = 100×100, with a route of thousands of moves
kind-largest = 100×100, with few walls and with none

mistake-visited-per-cell = Your program marks cells as visited, not poses. Lying and standing on the same cell are different states.
mistake-one-pivot = Your robot turns about only one of its two cells. Either cell can be the pivot.
mistake-depth-first = Your search goes depth first, so the first route that it finds is not the shortest. Take poses from the front of a queue.
mistake-sweep-unchecked = Your robot turns through a wall. The diagonal cell that it sweeps must be free too.
mistake-no-sideways-slide = Your robot slides only along its length. It can also slide sideways.
mistake-never-up-or-left = Your robot never moves up or left. The shortest route may have to go back.
mistake-goal-one-way = Your program accepts the goal in only one orientation. The robot may arrive lying or standing.
mistake-move-missing = Your robot never makes this move: { $detail }.
lying = lying
standing = standing
a-slide = when { $pose }, a slide { $direction }
a-turn = when { $pose }, a turn { $direction } about the cell that is further { $pivot }
true-table = the time at which the robot's left or upper half reaches each cell, lying and standing
likely-slow = visited poses are kept in a list, the board is copied in each call, or poses are marked when they leave the queue and not when they enter it
likely-crash = a cell is read before its bounds are checked, or the search ends without returning a value

## Replay

account =
    A breadth-first search runs over poses, not cells: lying and standing on one cell are different
    states. Poses leave the queue in order of time, so the first at the goal is the quickest.
code =
    begin | put the start pose in the queue, with time 0
    - | while the queue is not empty:
    take |   take the first pose
    arrive |   if it covers (N, N): return its time
    - |   for each of its 4 slides and 4 turns:
    blocked |     if it would end on a wall or outside: skip
    sweep-blocked |     if it would sweep through a wall: skip
    seen |     if that pose has a time already: skip
    slide turn |     give it time + 1, and add it to the queue
times-lying = Times when lying ↔, by the left cell
times-standing = Times when standing ↕, by the top cell
try-slide = Slide { $direction }
try-turn = Turn { $direction } about { $pivot }
step-begin = The robot starts lying in the top left corner, at time 0.
step-take = Take { $pose } from the queue. Its time is { $time }, and no waiting pose has an earlier one.
step-blocked = { $tried }: the robot would end on a wall or off the board.
step-sweep-blocked = { $tried }: the cell where it would end is free, but on the way it would sweep through the wall at { $swept }.
step-seen = { $tried }: that pose was reached before, at least as early, so it is not queued again.
step-slide = { $tried }: a new pose, at time { $later }. It is marked now, so that it enters the queue only once.
step-turn = { $tried }: the swept cell { $swept } is free too, so this is a new pose, at time { $later }.
step-arrive = This pose covers the goal. Every earlier time has been tried, so { $time } is the least.

## Colours

legend-read = swept by the turn
legend-line-read = the robot
legend-line-placed = its new pose
legend-line-bad = a pose that is not queued
key-given = the start
key-chosen = the goal
