marbles-title = Tilting a red marble into the hole
marbles-teaches = two pieces in one state, and a move to simulate
marbles-rules =
    A board with walls holds a red marble, a blue marble and a hole. A tilt to the left,
    right, up or down rolls both marbles until neither can go on. A wall stops a marble, and
    so does the other marble at rest. A marble that reaches the hole drops out at once.
    You win if red drops and blue does not. If blue drops you lose, even just after red in
    the same tilt. Win in the fewest tilts.
marbles-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. Then N lines of
    M characters: `#` is a wall, `.` is free, `R` and `B` are the marbles, and the letter `O`
    is the hole. There is one each of R, B and O, and the whole border is walls.
marbles-output = The fewest tilts that win, or -1 if no 10 tilts or fewer do.

at-the-start = At the start
tilt = Tilt { $number }: { $direction }
win = The last tilt drops the red marble, and the blue one stays on the board.
no-win = No 10 tilts or fewer drop the red marble without the blue one.

## In Gridwright

fact-beyond = Sides of up to 40.
fact-json = `answer` is the number of tilts. The witness has the `tilts`, and in `marbles` the cells of red and blue at the start and after each.
fact-replay = Boards of up to 14×14.
fact-method = A breadth-first search over the pairs of cells that can be reached.

## Testing

kind-lanes = a single lane, with the marbles and the hole in every order
kind-random = random boards of every size
kind-together = wins in which the marbles stop against each other again and again
kind-blue-first = wins in which red stays or comes back, while blue is moved
kind-every-count = boards that take each number of tilts from 1 to 13
kind-at-the-limit = boards that take exactly 10 tilts, and exactly 11
kind-edges = full size, with both marbles along the last row and column
kind-largest = full size, with the win as far off as could be found

mistake-blue-may-follow = Your program wins as soon as red drops. Blue rolls on in the same tilt, and nothing blocks the hole: if it drops too, that tilt loses.
mistake-wrong-marble-back = When both marbles stop on one cell, your program moves the wrong one back, so they pass each other. Move back the one that rolled further.
mistake-one-cell-shared = Your marbles can stop on the same cell. Move the one that rolled further back by a cell.
mistake-red-always-first = Your program always rolls red first, so blue stops it even though blue is about to roll away. Roll the marble in front first.
mistake-rolls-over-the-hole = Your marbles drop only if they stop on the hole. They drop as soon as they reach it, so test every cell on the way.
mistake-start-cells-block = The cells where R and B started still stop your marbles. Only `#` is a wall.
mistake-nine-tilts = Your program gives up after 9 tilts. A win in exactly 10 counts.
mistake-eleven-tilts = Your program allows 11 tilts. Do not tilt again from a state that has taken 10.
mistake-no-limit = Your program prints wins of more than 10 tilts. The answer is then -1.
mistake-no-minus-one = Your program prints 0 when there is no win within 10 tilts. The answer is then -1.
mistake-blue-ends-the-search = Your program gives up as soon as some tilt drops blue. Only that tilt loses: skip it, and try the others.
mistake-one-visited-array = Your marks know only where red is. The same cell with blue elsewhere is another state, so mark both marbles' cells together.
mistake-direction-missing = Your program never tilts { $detail }. Check your arrays of directions.
likely-slow = all 4^10 sequences of tilts are tried, with a copy of the board for each; or the search has neither marks nor a limit
likely-crash = N and M are swapped, or the hole is looked for as the digit 0 instead of the letter O

## Replay

account =
    One breadth-first search runs over states: the cells of both marbles. A tilt rolls each marble as if it
    were alone. If both stop on one cell, the one that was behind goes back a cell.
code =
    start | put (red, blue) in the queue, with 0 tilts
    - | while the queue is not empty:
    take |   take the first state
    win late |   if red is in the hole: print its tilts, or -1 if over 10, and stop
    - |   for each of the 4 tilts, roll both marbles:
    lost |     if blue drops: skip
    seen |     if the state is not new: skip
    new |     add it, with tilts + 1
    fail | print -1
state = R { $red } B { $blue }
taken = Tilts so far: { $tilts }
no-tilt-yet = Before the next tilt
step-start = The search starts from { $state }.
step-take = Take { $state } from the queue. Nothing that waits has taken fewer tilts.
step-lost = Tilting { $direction } drops the blue marble, so this tilt loses.
step-seen = Tilting { $direction } gives { $state }, which has been seen before.
step-new = Tilting { $direction } gives { $state }, which is new and joins the queue.
step-win = Red is in the hole and blue is not. States leave the queue in the order of their tilts, so { $tilts } is the fewest.
step-late = Red is in the hole, but only after { $tilts } tilts. That is more than 10, so the answer is -1.
step-fail = The queue is empty, and red never dropped without blue.

## Colours

legend-hole = the hole
legend-shades = the marbles
legend-chosen = red has dropped
legend-bad = blue has dropped
legend-line-trail = the way rolled
