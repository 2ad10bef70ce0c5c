merge-tiles-title = The largest tile after five moves of 2048
merge-tiles-teaches = sequences of moves, with a simulation of each
merge-tiles-rules =
    A move slides all tiles of a square board up, down, left or right, as far as they
    go. Two equal tiles that meet merge into one of twice the value, which cannot merge
    again in that move. Pairs form from the side that the tiles move to: to the left,
    `2 2 2 0` becomes `4 2 0 0`. No new tile ever appears.
    Make as large a tile as possible in at most five moves.
merge-tiles-input =
    A line `N`: the side, from { $N-min } to { $N-max }. Then N lines of N values: 0 is empty, and a
    tile is a power of two from 2 to 1024. There is at least one tile.
merge-tiles-output = The largest tile that can be on the board.

given = As given
move = Move { $number }: { $direction }
moved = The marked tiles were merged by that move. The largest tile at the end is { $largest }.

## In Gridwright

fact-beyond = Sides of up to 200, and any values of up to 1,000,000,000.
fact-json = `answer` is the largest tile. The witness has the five `moves`.
fact-replay = Boards of up to 14×14.
fact-method = Each line is slid in one pass. A branch is left once doubling with every move could not reach the best.

## Testing

promised-powers = the judge promises that every tile is a power of two from 2 up, but one is { $value }
kind-one-cell = 1×1, with the lowest tile and the highest
kind-tiny = boards of 2×2
kind-no-merge = two tiles that cannot merge
kind-stuck = a full board on which nothing can move
kind-chain = a line in which each move merges one pair, for up to seven moves
kind-few-ways = boards of 3×3 to 6×6 on which very few of the 1,024 ways to move are the best
kind-random = random boards of up to 8×8
kind-highest = only tiles of 1024, up to the largest answer
kind-edges = a full board whose first move must merge the last two tiles of an edge
kind-corners = full size, with the largest tile stuck in each corner
kind-long-slide = full size, where the first of five merges is across a long gap
kind-spread-out = a few tiles far apart at full size, with very few best ways to move
kind-largest = full boards of 19×19 and 20×20

in-any-move = In your moves
in-two-moves = In your moves right and down
in-one-move = In your move { $direction }
mistake-merges-twice = { $detail }, a tile that has just been merged can merge again. `2 2 4` must become `4 4`, and so must `4 2 2`.
mistake-paired-from-the-far-side = { $detail }, three equal tiles are paired from the wrong end. The two that are nearest to the side that they move to merge.
mistake-gaps-not-closed = { $detail }, equal tiles with empty cells between them do not merge. Close the gaps first.
mistake-merges-across-a-tile = { $detail }, equal tiles merge though another tile stands between them. Stop looking at the first cell that is not empty.
mistake-pick-missing = Your program makes only four moves. Check the depth at which the recursion ends.
mistake-pick-extra = Your program makes six moves. Check the depth at which the recursion ends.
mistake-merged-tiles-only = Your program looks only at tiles that a merge has made. The largest may be on the board from the start.
mistake-no-undo = All your branches move one and the same board. Give each move a copy, with each row copied: `[row[:] for row in board]`.
mistake-direction-missing = Your move { $detail } is never made, or has no effect. Check the code of that direction.
likely-slow = `deepcopy` copies the board for every move, or tiles slide one cell at a time
likely-crash = a line is read past its end, as when N is 1 or a line has no tile
likely-crash-large = an array has no room for 20×20 cells

## Replay

account =
    All 1,024 sequences of five moves are tried, each move on a copy of the board. The green tiles are
    those that the last move merged.
code =
    start | play(moves made):
    no-better best |   if five are made: best = max(best, largest tile); return
    - |   for each direction:
    pick |     copy the board; slide and merge each line
    - |     play(moves made + 1)
    undo no-undo |     put the copy back
step-pick = Move { $pick }. Equal tiles pair up from that side, and a merged tile waits for the next move.
step-no-better = The search is five moves deep. The largest tile is { $score }, which does not beat { $best }.
step-best = The search is five moves deep. The largest tile is { $score }: the best so far.
step-undo = Take back the move { $pick }. A move cannot be reversed, so the copy from before it is put back.
step-no-undo = The correct search takes back the move { $pick } here. This one moves on from the board as it is, and so makes far more than five moves.

## Colours

legend-trail = a tile
legend-chosen = just merged
