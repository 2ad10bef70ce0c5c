tomato-title = Days until all tomatoes are ripe
tomato-teaches = all starts in the queue at once
tomato-rules =
    Each cell of a box holds a ripe tomato, an unripe one or nothing. Every day, each
    unripe tomato that shares a side with a ripe one becomes ripe. None ripens alone.
    Find how many days pass until all are ripe.
tomato-input =
    A line `M N`: first the columns, then the rows, each from { $N-min } to { $N-max }.
    Then N lines of M values: 1 is ripe, 0 is unripe and -1 is empty. There is at
    least one tomato, but perhaps no ripe one.
tomato-output = The number of days: 0 if all are ripe already, and -1 if some never ripen.

tomato-3d-title = Days until all tomatoes are ripe, in layers
tomato-3d-teaches = three indices and six directions
tomato-3d-rules =
    Boxes of one size are stacked. Each cell holds a ripe tomato, an unripe one or
    nothing. Every day, each unripe tomato becomes ripe if one of its six neighbours
    (four in its layer, one above, one below) is ripe. None ripens alone.
    Find how many days pass until all are ripe.
tomato-3d-input =
    A line `M N H`: the columns and the rows, each from { $N-min } to { $N-max }, and the layers,
    from { $H-min } to { $H-max }. Then H×N lines of M values, the bottom layer first: 1 is ripe,
    0 is unripe and -1 is empty. There is at least one tomato, but perhaps no ripe one.
tomato-3d-output = { tomato-output }

days = Each number is the day on which that tomato is ripe. A picture also shows the days as bands of colour.
never = The tomatoes marked x never ripen.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the days. The witness has the `cells` from a ripe tomato to a last one; or `stranded`, one that never ripens.
fact-replay = Boxes of up to 400 cells, 20 on a side, and 6 layers.
fact-method = A breadth-first search on a byte for each cell, with no branch that depends on the box.

## Testing

promised-tomato = the judge promises at least one tomato, but every cell is empty
kind-tiny = every mix of ripe, unripe and empty on four cells
kind-corners = one ripe tomato, in each corner
kind-stranded = one tomato that never ripens, in each corner
kind-winding = one corridor that turns in every direction
kind-many-sources = floods that meet
kind-random = random boxes of up to 11×11
kind-thin = one side at its largest and the others at their least
kind-snake = a corridor that takes hundreds of days
kind-edges = one side at its largest, with one ripe tomato in each corner in turn
kind-long-snake = a corridor through a full-size box
kind-largest = full size: one source, one stranded tomato, many sources, and random
kind-all-edges = a corridor along the edges of a full-size box, through every corner

mistake-all-ripe = Your program is wrong when every tomato is ripe from the start. The answer is then 0.
mistake-day-off-by-one = Your count of days is off by one. The tomatoes that are ripe at the start are ripe on day 0.
mistake-none-ripe = Your program prints 0 when no tomato is ripe. Then none ever ripens, so the answer is -1.
mistake-leftovers-unchecked = Your program does not look for unripe tomatoes after the search. If one is left, the answer is -1.
mistake-one-source = Your search starts from only one ripe tomato. Put all of them in the queue first.
mistake-sources-in-turn = Your program finishes the search from one ripe tomato before it starts the next. They spread at the same time, so put all of them in the queue first.
mistake-axes-swapped = Your program mixes up M and N. M, the number of columns, comes first.
mistake-depth-first = Your search goes depth first, so it reaches tomatoes by a detour. Take cells from the front of a queue.
mistake-direction-missing = In your program ripeness never spreads { $detail }. Check your arrays of directions.
mistake-layer-move-missing = In your program ripeness does not spread both up and down between layers. A tomato has six neighbours.
mistake-narrow-counter = Your count of days overflows its type. A winding box can take hundreds of thousands of days.
true-table = the day on which each tomato ripens
likely-slow = the whole box is scanned each day, a tomato is marked only when it leaves the queue, the queue is a list whose first item is removed, or input is read slowly
likely-crash = M and N are swapped, or a cell is read before its bounds are checked
likely-crash-large = the search recurses once per cell, or the queue is smaller than the box

## Replay

account =
    One breadth-first search starts from all ripe tomatoes at once. The queue keeps them in order of their day,
    so each tomato is reached first from the nearest ripe one, and is visited only once.
code =
    sources | put every ripe tomato in the queue, with day 0
    - | while the queue is not empty:
    take |   take the first tomato
    - |   for each neighbour that is still unripe:
    reach |     give it day + 1, and add it to the queue
    finish | print -1 if one is unripe, or else the last day
distances-title = The day on which each tomato is ripe; solid cells are empty
step-sources = The tomatoes that are ripe at the start, { $count } in all, enter the queue together, because they spread at the same time.
step-take = Take { $cell }, which is ripe on day { $distance }. No waiting tomato has an earlier day.
step-reach = Its neighbour { $cell } is ripe on day { $distance }. It is marked now, so that it enters the queue only once.
step-finish = The queue is empty, so nothing more will ripen. Look through the box for a tomato that has no day.

## Colours

legend-wall = no tomato
legend-trail = ripe
legend-placed = just ripened
legend-bad = never reached
key-given = ripe at the start
key-chosen = the last to ripen
key-shades = day of ripening
key-bad = never ripens
