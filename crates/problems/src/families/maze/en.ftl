kind-thin = one side at its largest, and the other 1 or 2
kind-snake = a corridor of hundreds of cells, between thick walls
kind-edges = one side at its largest, and a corridor through all four corners
kind-long-snake = a corridor through a full-size map
kind-all-edges = a corridor through all four corners of a full-size map
true-table = the length of the shortest way to each cell
mistake-moves-counted = Your program counts moves. The answer counts cells, both ends included.
mistake-lone-cell = Your program is wrong on a 1×1 map, where the start is the goal. The answer is then 1.
mistake-no-minus-one = Your program prints 0 when the goal cannot be reached. The answer is then -1.
kind-winding = small boards with ways as long as could be found
kind-labyrinths = passages that branch and end blind, with a few loops
kind-saving = shortcuts early on, and then a stretch that needs all of K
mistake-cells-counted = Your answer is one too large: it counts the start too. Count moves, from 0.
mistake-two-visited-arrays = Your visited array has only two layers. Every count from 0 to K is a state of its own, so it needs K + 1.
mistake-jump-missing = Your program never makes the jump that changes { $detail }. Check that your table has eight different jumps.
mistake-jump-mistyped = Your table of jumps has a diagonal move in place of the one that changes { $detail }.
mistake-marks-kept = Your program keeps the visited marks of one case for the next. Clear them before each search.
mistake-queue-kept = Your search stops at the goal with cells still in the queue, and the next case starts with them. Empty the queue before each search.
a-jump = the row by { $rows } and the column by { $columns }

## Replay

plane = Distances
state = { $cell }
step-start = The search starts at { $state }. Its distance is { $length }.
step-take = Take { $state } from the queue. Its distance is { $length }, and nothing that waits is nearer.
step-walk = { $state } is new. It gets distance { $length }, and joins the queue.
step-blocked = { $cell } is a wall.
step-arrive = The goal leaves the queue at distance { $length }. Everything nearer has left before, so no way is shorter.
step-fail = The queue is empty, and the goal was never reached.

## Colours

legend-given = start or goal
legend-placed = just reached
legend-chosen = at the goal
legend-bad = in the way, or out of reach
key-trail = on the way
key-chosen = start or goal
