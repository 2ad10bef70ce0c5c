maze-title = Shortest walk through a maze
maze-teaches = the queue and the visited table
maze-rules =
    Walk from the top left cell of a maze to the bottom right one, a step up, down,
    left or right at a time, on open cells only. Make the walk as short as possible.
maze-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }.
    Then N lines of M digits with no spaces: 1 is open and 0 is a wall.
    There is always a way.
maze-output = The fewest cells on a walk, both ends included.

game-map-title = Shortest walk across a map, if there is one
game-map-teaches = a goal that may be out of reach
game-map-rules =
    A player stands on the top left cell of a map, and must get to the bottom right
    one. A step goes up, down, left or right, to an open cell. Find the shortest walk,
    or that there is none.
game-map-input =
    The argument of `solution(maps)`, as a JSON array of N rows of M values. N and M
    are each from { $N-min } to { $N-max }, need not be equal, and are not both 1.
    1 is open and 0 is a wall. The two corners are open.
game-map-output = The fewest cells on a walk, both ends included, or -1 if there is none.

walk = The cells of a shortest walk are numbered.
no-walk = No walk leads to the bottom right.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the number of cells. The witness has the `cells` of the walk.
fact-replay = Maps of up to 14×14.
fact-method = A breadth-first search on a byte for each cell, or on tiles of bits if the map is large.

## Testing

promised-way = the judge promises a way to the bottom right cell, but there is none
kind-open = the smallest maps, without walls
kind-random = random maps of up to 11×11
kind-thin = one side at its largest, and the other as small as it may be, or 2
kind-cut = a single way, shut by one wall: at the start, at the goal or between them
kind-largest = full size: open, random, and a labyrinth
kind-goal-walled-in = full size and open, but for two walls around the goal

mistake-walls-ignored = Your program walks through walls. Check the test for a wall: the character `'0'` is not the number 0.
mistake-walls-swapped = Your program takes 1 for a wall and 0 for an open cell. Here it is the other way round.
mistake-rows-joined = Your program steps from the end of one row to the start of the next, or back. Check the column against its own bounds.
mistake-diagonals = Your program also moves diagonally. Only the four cells that share a side are neighbours.
mistake-bounds-swapped = Your program mixes up rows and columns, so it never arrives unless the map is square. The length of `maps` bounds the row, and the length of `maps[0]` the column.
mistake-taken-for-a-square = Your program uses the number of rows for the columns too. The map need not be square.
true-table = the cells on the shortest walk to each cell
likely-slow = a cell is marked when it leaves the queue instead of when it enters, so the queue explodes; or every walk is tried by backtracking
likely-crash = rows and columns are mixed up, a row of digits is read as one number, or a cell is read before its bounds are checked

## Replay

account = A breadth-first search takes cells in the order of their distance, so the first walk to reach the goal is a shortest one. Here a distance counts cells, and the start has 1.
code =
    start | put the top left cell in the queue, with distance 1
    - | while the queue is not empty:
    take |   take the first cell
    arrive |   if it is the goal: its distance is the answer
    - |   for each neighbour:
    blocked |     if it is a wall: skip
    walk |     if it is new: give it distance + 1, and add it
    fail | there is no way
