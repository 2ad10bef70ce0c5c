building-title = Quickest way out of a building
building-teaches = the same search in three dimensions
building-rules =
    A building is a box of cells, each free or solid. In a minute you can move to a free
    cell that is next to yours on the same floor, or to the one right above or below.
    You cannot leave the box. Get from the start to the exit as soon as possible.
building-input =
    Several cases, and then a line `0 0 0`. A case begins with a line `L R C`: the floors,
    rows and columns, each from { $L-min } to { $L-max }. Then come L floors, each as R lines of
    C characters and one empty line: `.` is free, `#` is solid, `S` is the start and
    `E` is the exit. There is one S and one E.
building-output =
    A line for each case: `Escaped in x minute(s).` with the fewest minutes for x,
    or `Trapped!` if there is no way.

way = Each number is the minute at which the way reaches that cell.
no-way = No way leads from S to E.

## In Gridwright

fact-beyond = Any size. A drawing shows up to 30 floors.
fact-json = `answer` has the minutes for each case, or -1. Each of the witness's `cases` has the `cells` of the way, as floor, row and column.
fact-replay = The first four cases with up to 6 floors of 14×14.
fact-method = A breadth-first search on a byte for each cell.

## Testing

kind-tiny = two or three cells in a line, along each axis
kind-corridors = a single corridor that winds in all six directions, and is sometimes shut
kind-random = random buildings with sides of up to 8
kind-long-snake = a corridor through every second floor of a full-size building
kind-largest = full size: random, open, and with the exit walled in
kind-all-edges = a corridor along the outer walls of a full-size building

mistake-floors-one-way = Your program changes floors in one direction only. It needs six moves: four on the floor, one up and one down.
mistake-floors-joined = Your program steps from the last row of one floor to the first row of the next. Check the row against R, and the floor against L.
mistake-start-on-the-first-floor = Your search always starts on the first floor. Remember the floor of S too.
mistake-misspelt = A sentence of your output is misspelt. Print exactly `Escaped in x minute(s).` or `Trapped!`, with the brackets and the last mark.
mistake-axes-swapped = Your program mixes up R and C. The input gives the floors, then the rows, then the columns.
true-table = the fewest minutes to each cell
likely-slow = a cell is marked when it leaves the queue instead of when it enters, or the program waits for more input after `0 0 0`
likely-crash = the empty line after each floor, the last included, is not skipped; or L, R and C are mixed up

## Replay

account = A breadth-first search in three dimensions is the flat one with two more moves: to the floor before, and to the floor after.
code =
    start | clear the marks, and put S in the queue with distance 0
    - | while the queue is not empty:
    take |   take the first cell
    arrive |   if it is E: print its distance, and end this case
    - |   for each of the 6 neighbours:
    blocked |     if it is solid: skip
    walk |     if it is new: give it distance + 1, and add it
    fail | print Trapped!
plane = Floor { $layer }
state = { $cell } on floor { $layer }
step-blocked = { $state } is solid.

## Colours

legend-wall = solid
