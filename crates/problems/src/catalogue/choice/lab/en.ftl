lab-title = Three walls against a virus
lab-teaches = a fresh board and a search for each choice
lab-rules =
    A lab has empty cells, walls and viruses. Build walls on exactly three empty cells.
    The virus then spreads up, down, left and right into every empty cell that it can
    reach. Place the walls so that as many empty cells as possible stay clean.
lab-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. Then N lines of M
    values: 0 is empty, 1 is a wall and 2 is a virus. There are 2 to 10 viruses, and
    at least 3 empty cells.
lab-output = The most clean cells, in all parts of the lab together. The new walls do not count.

built = W is a new wall, and the virus spreads from V to v. Cells that stay clean: { $clean }.

## In Gridwright

fact-beyond = Sides from 1 to 32, and any number of viruses.
fact-json = `answer` is the number of clean cells. The witness has the `cells` of the new walls.
fact-replay = Labs of up to 14×14.
fact-method = For each two walls, one depth-first search finds the cut vertices, and so what every third wall would save.

## Testing

kind-tiny = labs of 3×3
kind-three-empty = just three empty cells
kind-random = random labs with up to 12 empty cells
kind-three-doors = three walls in a line, of which no two help
kind-every-size = each size, with one best choice that needs the first or the last cell
kind-edges = full size, with one best choice that needs each outer cell in turn
kind-ten-viruses = full size, with the most viruses
kind-far-doors = three walls that are needed away from every virus
kind-roomy = random labs with 16 to 27 empty cells
kind-winding = viruses in one long corridor
kind-largest = full size, with few walls or none

mistake-no-undo = The virus of one choice is still there for the next. Your program spreads it on the original lab, or on a copy that shares its rows. Copy each row: `[row[:] for row in lab]`.
mistake-spread-on-another-board = Your program counts on a board where the virus has not spread. It may spread on the original and count on the copy, or start with an empty queue.
mistake-walls-on-another-board = Your new walls have no effect. Build them, spread the virus and count on one and the same copy of the lab.
mistake-pick-missing = Your program builds only two walls. Check the depth at which the recursion ends.
mistake-picked-twice = Your program can pick one cell twice, and so builds fewer than three walls. There must be exactly three.
mistake-new-walls-counted = Your program counts the three new walls as clean cells.
mistake-largest-region-only = Your program counts only the largest clean region. Add up all of them.
mistake-wall-on-a-virus = Your program builds walls on viruses. Only an empty cell can take a wall.
mistake-wall-on-a-wall = Your program picks cells that are walls already, and so builds fewer than three new ones. Only an empty cell can take a wall.
mistake-one-virus = Your program spreads only the first virus. Put all of them in the queue.
likely-slow = each three cells are tried in all six orders, or `deepcopy` copies the lab for every choice where slices of its rows would do
likely-crash = N and M are swapped, as when a cell's number is divided by N in place of M
likely-crash-large = an array has no room for 8×8 cells or 10 viruses, or the queue is too short

## Replay

account =
    Every set of three empty cells is tried. For each, a breadth-first search spreads the virus from V
    to the cells marked v, and the cells left blank are counted. Then the lab is put back as it was.
code =
    start | build(first):
    - |   if three walls stand:
    - |     spread from all viruses
    no-better best |     best = max(best, empty cells); return
    - |   for each empty cell from first on:
    pick |     copy the lab; build a wall there
    - |     build(the cell after it)
    undo no-undo |     put the copy back
step-pick = Build a wall at { $pick }.
step-no-better = The virus has spread. Clean cells: { $score }, which does not beat { $best }.
step-best = The virus has spread. Clean cells: { $score }, the most so far.
step-no-undo = The correct search takes away the wall at { $pick } here, and the virus that has spread. This one leaves both, so no later choice can do better.

## Colours

legend-given = a virus
legend-trail = infected
legend-chosen = a new wall
