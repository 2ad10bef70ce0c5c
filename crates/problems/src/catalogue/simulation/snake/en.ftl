snake-title = When the game of Snake ends
snake-teaches = a deque, and the order within a turn
snake-rules =
    A snake one cell long starts on the top left cell of a square board, heading right.
    Each second its head first moves one cell ahead. The game ends if that is off the
    board or on the snake itself, even on its tail. If the cell has an apple, the apple
    is eaten and the tail stays; otherwise the tail moves up by one cell. Last, the
    snake makes the turn that is listed for this second, if there is one.
snake-input =
    A line with the side N, from { $N-min } to { $N-max }. A line with the number of apples K, from { $K-min }
    to { $K-max }, and K lines `row column`, counted from 1. They all differ, and none is `1 1`.
    A line with the number of turns L, from { $L-min } to { $L-max }, and L lines `X C`: at the end of
    second X the snake turns left if C is `L`, and right if it is `D`. X is from { $X-min } to
    { $X-max }, and rises from line to line.
snake-output = The second in which the game ends, counted from 1.

hits-the-wall = The snake is numbered from its head. In second { $second } it runs into the wall.
hits-itself = The snake is numbered from its head. In second { $second } it runs into itself at { $cell }.
apple-count = the number of apples
turn-count = the number of turns

## In Gridwright

fact-beyond = Larger boards, any number of apples and turns, and turns up to second 10,000,000. An apple on `1 1` is eaten when the head comes back there.
fact-json = `answer` is the second. The witness has the `body` as that second begins, head first, and the cell that is `bitten`, or null for the wall.
fact-method = No body is kept. A cell is taken if the head entered it within as many seconds as the snake is long.

## Testing

apple-at-start = the judge promises that no apple is on row 1, column 1
kind-late-turn = the last turn comes too late, up to second 10,000
kind-random = random turns that keep off the walls, with apples on the way
kind-coil = a loop just as long as the snake, or one cell longer
kind-edges = apples along the edges of a full board, each of which decides the answer
kind-most-apples = 100 apples, of which the first and the last both decide the answer
kind-long-games = 100 random turns on a full board
kind-largest = the longest game: 100 apples, 100 turns and 10,000 seconds

mistake-tail-leaves-first = Your snake moves its tail before its head arrives. The head moves first, so running into the tail's cell ends the game.
mistake-apple-stays = Your snake eats the same apple again when it comes back. Take an eaten apple off the board.
mistake-turns-early = Your snake turns one second early. The turn for second X comes after the move of that second.
mistake-turns-swapped = Your snake turns right for `L` and left for `D`. Check the order of your directions: rows count downwards.
mistake-d-as-down = Your program reads `D` as "down". It means a quarter turn to the right.
mistake-seconds-as-durations = Your program takes X for the time since the last turn. It counts from the start of the game.
mistake-stops-at-last-turn = Your program stops after the last turn. The snake goes straight on until it hits something.
mistake-apples-transposed = Your program swaps the row and the column of an apple. The row comes first.
mistake-apples-from-zero = Your apples lie one row and one column too far. The input counts from 1, and the snake starts on `1 1`.
mistake-last-second-not-counted = Your answer is one too low. The second in which the snake crashes counts too.
likely-slow = the loop does not end when the snake leaves the board
likely-crash = the list of turns is read past its end, or the board is read before the test for the wall
likely-crash-large = an array is too short: rows and columns go up to 100, X up to 10,000, and so does the game

## Replay

account = The snake is a deque of cells. Each second the new head is added at the front, and the tail is taken from the back unless an apple was eaten.
code =
    start | body = the top left cell, heading right
    - | each second:
    wall |   if the wall is ahead: print the second, stop
    bite |   if the body is ahead: print the second, stop
    advance |   add the cell ahead as the new head
    eat |   if it has an apple: take the apple away
    follow |   otherwise: take the tail away
    turn |   if a turn is listed for this second: turn
board = Second { $second } (● is an apple)
turns = Turns to come
step-start = The snake is one cell long, and heads right.
step-advance = Second { $second }: the head moves to { $cell }. The tail has not moved yet.
step-eat = There is an apple on { $cell }. It is eaten and the tail stays, so the length is now { $length }.
step-follow = There is no apple on { $cell }, so the tail moves up. The length stays { $length }.
step-turn = A turn is listed for the end of second { $second }. The snake now heads { $heading }.
step-wall = Second { $second }: the head leaves the board, and the game ends.
step-bite = Second { $second }: the head runs into the body, and the game ends. The tail counts, since it moves only after the head.

## Colours

legend-given = an apple
legend-trail = the body
legend-placed = the head
legend-bad = the crash
key-chosen = the head
