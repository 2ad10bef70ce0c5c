## Testing

kind-tiny = random maps at or just above their least size
kind-patterns = empty and solid maps, chessboards, snakes, rings, and land along the edges
kind-branching = regions that branch in every direction, with no link to spare
kind-random = random maps of growing size
kind-edges = one side at its largest, with land at both ends
kind-all-edges = full size, with regions that need every edge and corner
kind-extremes = full size: the largest region, the most regions, and the longest
kind-uneven = full size, with one large region and many small ones of different sizes
kind-largest = random maps of full size

up-left = up and left
up-right = up and right
down-left = down and left
down-right = down and right
mistake-corners-join = Your program joins cells that share only a corner. Look in four directions, not eight.
mistake-four-directions = Your program joins cells only through their sides. A shared corner joins them too, so look in all eight directions.
mistake-diagonal-missing = Your search never moves { $detail }. Check that your arrays have eight different directions.
mistake-direction-missing = Your search never moves { $detail }, so one region is counted in several pieces. Check your arrays of directions.
mistake-right-and-down-only = Your program joins a cell only to what lies right of it and below it, so a shape such as a U is counted twice. Search in all four directions.
mistake-lines-touch = In your program the end of one line of the map touches the start of the next. Check the row and the column, each against its own range, before you read a cell.
mistake-marks-kept = Your visited array is not cleared between cases, so the cells that an earlier case marked are passed over.
mistake-count-kept = Your count goes on from the case before. Set it to 0 for each case.
true-table = the number of each cell's region, in the order in which a scan by rows finds them
likely-crash-large = the search recurses once for each cell of a large region, deeper than the language allows; or an array is smaller than the limits need

## Replay

work =
    On this input that takes { $count ->
        [one] one step:
       *[other] { $count } steps:
    } cells that are scanned, or taken from the queue.
much-work = On this input that takes more than { $count } steps: cells that are scanned, or taken from the queue.
sizes = Sizes of the regions ({ $count } so far)
step-found = The scan comes to { $cell }, which is not marked yet. So no earlier region has it, and region { $number } starts here.
step-take = Take { $cell } from the queue, and look at its neighbours.
step-join = { $cell } belongs to region { $number } too. It is marked now, so that it enters the queue only once.
step-whole = The queue is empty, so region { $number } is whole. Its size is { $size }. The scan goes on.

## Colours

legend-wall = not marked yet
legend-placed = just marked
legend-shades = a region; colours repeat
