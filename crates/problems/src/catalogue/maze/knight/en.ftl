knight-title = Fewest moves of a chess knight
knight-teaches = a table of moves, and a fresh start for each case
knight-rules =
    A knight stands on an empty square board. A move takes it two squares along one axis
    and one along the other, and must end on the board. Bring it to a target square
    in the fewest moves.
knight-input =
    A line with the number of cases. Each case has three lines: the side L of the board,
    from { $L-min } to { $L-max }; the row and the column of the start; and those of the target.
    Rows and columns run from 0 to L - 1.
knight-output = A line for each case, with the fewest moves. That is 0 if the start is the target.

way = Each number is the move that ends on that square. The drawing counts rows and columns from 1, and the input from 0.

## In Gridwright

fact-beyond = Sides of up to 4000.
fact-json = `answer` has the number of moves for each case. Each of the witness's `cases` has the `cells` that the knight stands on.
fact-replay = The first four cases with a side of up to 14.
fact-method = A formula for the distance, with its exceptions at the corners. No search is needed.

## Testing

kind-same-square = the start is the target
kind-every-jump = each of the 8 jumps, on a trip that no other jump makes as short
kind-smallest = the 4×4 board, from a corner to every square
kind-corners = short trips from and to a corner, where the edges force a detour
kind-near = every target within four rows and columns of the start
kind-random = random trips on boards of up to 28×28
kind-edges = short trips in each corner of the largest board
kind-largest = trips across the largest board

mistake-same-square = Your program is wrong when the start is the target. The answer is then 0, so test a square when it leaves the queue, or before the search.
mistake-same-square-ends-the-run = Your program ends after a case whose start is the target. Print 0 and go on to the next case: `continue`, not `return` or `break`.
mistake-off-the-board = Your knight uses row L and column L, which are off the board. Check `row < L`, not `row <= L`.
mistake-counted-from-one = Your program takes the rows and columns to run from 1 to L. They run from 0 to L - 1.
true-table = the fewest moves to each square
likely-slow = a square is marked when it leaves the queue instead of when it enters, so the queue explodes; or the search goes depth first
likely-crash = a square is read before its bounds are checked, or the arrays are made for the first case only

## Replay

account = A breadth-first search works for any table of moves. Here the neighbours of a square are its eight jumps. This page counts rows and columns from 1, so the square 0 0 of the input is (1, 1).
code =
    start | clear the marks, and put the start in the queue with distance 0
    - | while the queue is not empty:
    take |   take the first square
    arrive |   if it is the target: print its distance, and end this case
    - |   for each of the 8 jumps that stays on the board:
    walk |     if it is new: give it distance + 1, and add it
plane = Moves from S, on the way to E
step-walk = A jump leads to { $state }, which is new. It gets distance { $length }, and joins the queue.
