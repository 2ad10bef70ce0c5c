kind-detours = the cheapest route has to go up, or left
kind-labyrinth = winding corridors, with some shortcuts
kind-medium = sides between the small and the largest: random, or with winding corridors
kind-edges = one side at its largest, and a cheapest route through all four corners
kind-all-edges = full size, and a cheapest route through all four corners
mistake-right-and-down-only = Your program moves only right and down, as a table filled in reading order does. The cheapest route may be longer, and go left and up too.
mistake-first-arrival-final = Your program keeps the cost with which it first reaches a cell, as plain breadth-first search does. A route with more steps may cost less: take the cheapest waiting cell first, or lower the cost and queue the cell again.
mistake-stops-too-early = Your program stops when the goal first leaves a plain queue, where a cheaper route may still be waiting. Go on until the queue is empty, or take the cheapest waiting cell first.
mistake-heap-order = Your heap does not give the cheapest cell first. Compare the cost before anything else, and check the direction: the `priority_queue` of C++ gives the largest.
true-table = the least cost of a route to each cell
input = The input

## Colours

legend-trail = has a cost
legend-read = looked at
legend-placed = just written
legend-bad = no cheaper
legend-waiting = waiting
legend-chosen = at the goal
key-trail = on the route
key-chosen = on the route
