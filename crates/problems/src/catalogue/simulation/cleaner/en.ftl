cleaner-title = A robot that cleans by fixed rules
cleaner-teaches = headings, turning and backing up
cleaner-rules =
    A robot stands in a room whose floor is all dirty. It cleans its own cell if that
    is dirty, and then looks at the four cells beside it. If one of them is dirty, it
    turns a quarter to the left, and moves one cell ahead if that cell is dirty. If
    none is, it backs up one cell without turning, or stops for good if a wall is
    behind it. It repeats all this until it stops.
cleaner-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. A line `r c d`: the
    robot's row and column, counted from 0, and its heading: 0 up, 1 right, 2 down,
    3 left. Then N lines of M values: 0 is floor and 1 is a wall. The outer rows and
    columns are wall, and the robot stands on floor.
cleaner-output = How many cells the robot cleans, its first one included.

cleaned = The cells are numbered in the order in which the robot cleans them.
start-row = the robot's row
start-column = the robot's column
start-heading = the robot's heading

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the number of cells. The witness has those `cells`, in the order of their cleaning.
fact-method = The robot is followed on a flat array, with one look round for each move.

## Testing

kind-no-walls = empty rooms from 3×3 to 5×5
kind-long-runs = rooms in which the robot gets far before it stops
kind-busy-runs = rooms in which the robot backs up again and again
kind-long-way-back = a corridor of full length, along which the robot backs up
kind-many-moves = full size, with much backing up
kind-no-dirt-left = an empty room of full size, which is cleaned all over
kind-largest = full size, with a few walls

mistake-looks-ahead-first = Your robot goes straight on when the cell ahead is dirty. It must turn left first, so straight on is the last way that it tries.
mistake-turns-right = Your robot turns right. With headings that count clockwise, a left turn is `(d + 3) % 4`.
mistake-headings-swapped = Your program reads heading 1 as left and 3 as right. In the input 1 is right and 3 is left.
mistake-clean-floor-as-wall = Your robot never backs up, as if cleaned floor were a wall. Mark cleaned cells with a value of their own, such as 2.
mistake-goes-on-after-the-stop = Your program counts all the floor that can be reached. The robot stops for good at a wall behind it, so a recursion must not go on after its call returns.
mistake-start-not-counted = Your count is one too low. The cell on which the robot starts is cleaned too.
likely-slow = the robot never stops: a cleaned cell is not marked, or the heading changes when it backs up
likely-crash = N and M are swapped, or a left turn makes the heading negative
likely-crash-large = the recursion has a call for each move, and a full room takes thousands

## Replay

account = There is nothing to search for. The program keeps the robot's cell and heading, and does what the rules say until it stops.
code =
    start | put the robot on its cell
    - | repeat:
    clean |   if its cell is dirty: clean it
    - |   if no neighbour is dirty:
    stop |     if a wall is behind: print the count, stop
    back |     move back, with the same heading
    - |   otherwise:
    turn |     turn left
    advance |     if the cell ahead is dirty: move there
room = Cells cleaned: { $count }
step-start = The robot starts on { $cell }, facing { $heading }. The picture counts rows and columns from 1.
step-clean = { $cell } is dirty, so the robot cleans it. That makes { $count }.
step-turn = A neighbour is dirty, so the robot turns left and faces { $heading }. The cell ahead is not dirty, so it stays.
step-advance = The robot turns left and faces { $heading }. The cell ahead is dirty, so it moves to { $cell }.
step-back = No neighbour is dirty. The robot backs up to { $cell }, still facing { $heading }.
step-stop = No neighbour is dirty, and a wall is behind the robot. It stops, and the count is { $count }.

## Colours

legend-trail = cleaned
legend-placed = the robot
legend-bad = the wall behind it
