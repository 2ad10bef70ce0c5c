safe-areas-title = The most dry areas that rain can leave
safe-areas-teaches = a count of regions for every level
safe-areas-rules =
    Each cell of a square has a height. Rain of level h floods every cell of height h or
    less. Dry cells that share a side are in one area. Find the most areas that any level
    leaves. The level may be 0, at which nothing is flooded.
safe-areas-input =
    A line `N`, the side, from { $N-min } to { $N-max }. Then N lines of N heights, each from
    { $heights-min } to { $heights-max }.
safe-areas-output = The greatest number of dry areas. It is at least 1, even on flat ground.

areas = Rain of level { $level } floods the cells marked ~. Dry areas: { $count }. No level leaves more.

## In Gridwright

fact-beyond = Any size, and any height from 1.
fact-json = `answer` is the number of areas. The witness has the lowest `level` that leaves so many, and those `regions` as their cells.
fact-replay = Squares of up to 12×12.
fact-method = The cells come out of the water from the highest down, and union-find keeps the count, so all levels take one pass.

## Testing

kind-flat = flat ground, at the least height, the greatest, and between
kind-rough = random heights over the whole range
kind-terraces = bands at different heights, so that the count rises and falls several times
kind-peaks = three peaks on a low slope, which only one high level parts
kind-far-peaks = full size, with the only peaks on an edge
kind-all-heights = full size, with every height

mistake-no-dry-level = Your program never tries the level at which nothing is flooded, so it prints 0 for flat ground. Start at level 0, or start the best count at 1.
mistake-levels-up-to-side = Your program tries levels only up to about N. That is the side of the square; the heights go up to 100.
mistake-top-level-missed = Your loop over the levels ends one too soon. It must reach the level at which only the highest cells are dry.
mistake-max-of-rows = Your levels end below the greatest height. `max(max(rows))` compares whole rows, first item first, and then looks into only one. Use `max(map(max, rows))`.
mistake-marks-kept = Only the first level that your program tries counts. Clear the visited array for each level.
mistake-stops-at-first-fall = Your program stops when the count first falls. It can rise again at a higher level, so try them all.
mistake-largest-area = Your program prints the size of the largest area. The answer is the greatest number of areas.
likely-slow = the visited array is made anew for each area, not for each level; or a cell is marked only when it leaves the queue
likely-crash = on flat ground no level is tried, and the program takes the greatest of an empty list; or a cell is read before its bounds are checked
likely-crash-large = the search recurses through all 10,000 cells of dry ground, deeper than the language allows (Python stops at 1,000 unless told otherwise)

## Replay

account =
    For level 0 and for each height that occurs, the marks are cleared and the dry areas are counted: a scan starts a
    breadth-first search at each dry cell that is not marked yet. The answer is the greatest count.
code =
    rain | for level 0, and each height: clear the marks
    - |   for each cell, row by row:
    found |     if it is dry and unmarked: count + 1, mark it, add it
    whole |       while the queue is not empty:
    take |         take the first cell
    join |         mark and add its dry, unmarked neighbours
    counted best |   best = max(best, count)
    - | print best
level-title = Level { $level }: the heights of the dry cells; ~ is flooded
counts = Areas at each level (the most so far: { $best })
step-rain = At level { $level }, only cells higher than { $level } are dry. Clear the marks, and count their areas.
step-best = At level { $level } the count is { $count }, the most so far.
step-counted = At level { $level } the count is { $count }, so the best stays { $best }.

## Colours

legend-faint = flooded
legend-shades = a dry area; colours repeat
