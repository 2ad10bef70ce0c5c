fire-title = The way out of a burning maze
fire-teaches = a flood first, then a search that races it
fire-rules =
    Each minute the runner takes one step up, down, left or right, and the fire spreads from
    every burning cell to all four sides. Neither passes a wall. He may enter a cell only
    before the fire does: the same minute is too late. From any cell on the border, one more
    step takes him out. Find how soon he can be out.
fire-input =
    A line `R C`: the rows and the columns, each from { $R-min } to { $R-max }. Then R lines of C
    characters: `.` is free, `#` a wall, `F` fire and `J` the runner. There is exactly one
    `J`, and any number of `F`, perhaps none.
fire-output = The fewest minutes, the step out included, or `IMPOSSIBLE`.

fire-minutes = When each cell burns
runner-minutes = When the runner is there
way-out = On each cell of his way he is earlier than the fire. One more minute takes him out.
no-way-out = Every way to the border is walled off, or burns before he gets through.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the minutes, or null for `IMPOSSIBLE`. The witness has the `cells` from the start to the border.
fact-replay = Mazes of up to 14×14.
fact-method = Fire and runner take free cells by turns, in tiles of 8×8 bits, until he is out or has nowhere to go.

## Testing

kind-tiny = mazes of up to 4×4
kind-on-the-border = the runner starts on the border, among free cells, walls or fire
kind-close-race = fires that come to an exit in the same minute as the runner, or one minute later
kind-winding = one corridor that turns in every direction, with or without fire at his heels
kind-random = random mazes of up to 13×13, with up to five fires
kind-many-fires = hundreds of fires, of which just one bars the way out
kind-thin = one side at its largest, and the other 1 or 2
kind-snake = a corridor that takes hundreds of minutes, with and without a close race
kind-edges = one side at its largest, and a close race with a fire that runs along the edges
kind-long-snake = a corridor through a full-size maze, with and without a close race
kind-crowded = full-size rooms with no fire, a thousand fires, and fire everywhere
kind-largest = a full-size maze with no way out
kind-all-edges = full size, and a close race along the last row and column

mistake-tie-allowed = Your runner enters a cell in the same minute as the fire. He must be strictly earlier; if both share a queue, the fire goes first.
mistake-fire-too-early = Your fire is one minute ahead. The runner may enter a cell that burns in the very next minute. Start both clocks from the same number.
mistake-unreached-burns = Your runner avoids the cells that the fire never reaches, as if they burned from the start. There may be no fire, or it may be walled off: such a cell is always safe.
mistake-start-on-border = Your program is wrong when the runner starts on the border. He is then out in 1 minute, so test the first cell too.
mistake-last-step-missing = Your count is one too small. The step from the border to the outside takes a minute too.
mistake-fire-passes-walls = Your fire spreads through walls. They stop it, as they stop the runner.
mistake-wrong-word = Your program prints -1 when there is no way out. Print `IMPOSSIBLE`.
mistake-one-source = Only one of the fires spreads in your program. There may be many, so put every `F` in the queue first.
mistake-sources-in-turn = Your program lets one fire burn out before it starts the next, and keeps the earlier marks. They spread at the same time, so put every `F` in the queue first.
mistake-side-closed = Your runner never leaves the maze by a step { $detail }. Check all four sides of the border, and that rows go with R and columns with C.
true-table = the first minute at which the runner can be on each cell
likely-slow = the queue is a list whose first item is removed, the whole maze is scanned each minute, each fire gets a search of its own, or a cell is marked only when it leaves the queue
likely-crash = there is no `F` and the program expects one, R and C are swapped, or a cell is read before its bounds are checked
likely-crash-large = the queue has no room for a million cells, a row has no room for the end of its string, or the search recurses once per cell

## Replay

account =
    First one breadth-first search starts from all fires at once, and writes down when each cell burns. Then a second
    one moves the runner, who enters a cell only before that minute. The first border cell that he reaches is the best.
code =
    fires | put every fire in the queue, with minute 0
    take-fire | while the queue is not empty: take the first cell
    burn |   each new neighbour burns at minute + 1; add it
    start | put the runner in the queue, with minute 0
    take | while the queue is not empty: take the first cell
    out |   if it is on the border: print minute + 1, and stop
    - |   for each new neighbour that is no wall:
    too-late |     if it burns at minute + 1 or before: skip
    run |     give it minute + 1, and add it
    trapped | print IMPOSSIBLE
step-fires = All fires enter the queue together, because they spread at the same time. This maze has { $count }.
step-take-fire = Take { $cell }, which burns at minute { $minute }.
step-burn = The fire comes to { $cell } at minute { $minute }.
step-start = The fire can spread no further, so all its minutes are known. Now the runner starts at { $cell }.
step-take = Take { $cell }, where he is at minute { $minute }. It is not on the border.
step-run = He is at { $cell } at minute { $minute }, and it burns only at minute { $burns }. So he may enter.
step-run-freely = He is at { $cell } at minute { $minute }. The fire never comes there, so he may enter.
step-too-late = He would be at { $cell } at minute { $minute }, but it burns at minute { $burns }. He must be strictly earlier.
step-out = { $cell } is on the border, and he is there at minute { $minute }. One more step takes him out, so the answer is { $answer }.
step-trapped = The queue is empty, and he has reached no cell on the border.

## Colours

legend-given = the runner's start
legend-shades = reached by the fire
legend-placed = just reached
legend-bad = a fire, or too late
legend-chosen = the way out
key-bad = a fire at the start
