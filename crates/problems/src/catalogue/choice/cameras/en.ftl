cameras-title = Turn the cameras to leave the least unseen
cameras-teaches = one of a few options for each of many things
cameras-rules =
    An office has walls and cameras of five kinds. Kind 1 looks one way, kind 2 two
    opposite ways, kind 3 two ways at a right angle, kind 4 three ways, and kind 5 all
    four. A view runs along a row or a column up to a wall or the edge, and passes
    through other cameras. Turn each camera by any number of quarter turns, so that
    as few empty cells as possible are unseen.
cameras-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. Then N lines of M
    values: 0 is empty, 6 is a wall, and 1 to 5 is a camera of that kind. There are at
    most 8 cameras, and there may be none.
cameras-output = The fewest empty cells that no camera sees.

turned = Each camera shows the ways in which it looks, and + is a cell that is seen. Unseen cells: { $unseen }.

## In Gridwright

fact-beyond = Sides of up to 32, and up to 12 cameras.
fact-json = `answer` is the number of unseen cells. The witness has the `cameras`, each with its `cell` and the directions in which it `looks`.
fact-replay = Offices of up to 14×14.
fact-method = What each turn of a camera sees is one bit mask, so a choice costs an OR and a count of bits.

## Testing

kind-one-cell = 1×1, with each value
kind-tiny = offices of up to 3×3
kind-no-camera = no camera: some walls, only walls, and none
kind-one-camera = each kind alone, with each of its turns as the only best
kind-one-line = cameras that look through each other, in one or two lines
kind-one-way = three cameras that must all look the same way
kind-through = each kind, looking each way through two other cameras
kind-edges = each kind in each corner, with a view along a full edge
kind-random = random offices with up to five cameras
kind-overlaps = five cameras whose views cross
kind-eight-one-way = eight cameras that must all look the same way
kind-largest = full size, with eight cameras

turn = kind { $kind } that looks { $arrows }
five-forgotten = what they see is not marked, or is wiped again
five-overwrites = their marks overwrite other cameras, which are then lost
five-stops = their views stop at other cameras
five-passes = their views pass through walls
mistake-no-undo = What one turn of a camera sees stays marked for its next turn. Mark on a full copy of the office, with each row copied, or undo the marks after the recursive call.
mistake-undo-wipes-too-much = Your undo clears cells that another camera still sees. Count the views on each cell, or clear only the cells that this turn marked.
mistake-pick-missing = Your program never turns the last camera. Check the depth at which the recursion ends.
mistake-greedy = Your program gives each camera the turn that sees most at that moment. A later camera may see the same cells, so try every combination of turns.
mistake-cameras-block = Your views stop at other cameras. Only a wall stops a view.
mistake-seen-cells-block = Your views stop at cells that are seen already. Only a wall stops a view.
mistake-only-empty-cells-pass = Your views stop at any cell that is not 0. They pass through cameras, and through cells that are seen already.
mistake-walls-ignored = Your views go on behind walls. Leave the loop at a 6.
mistake-cameras-counted = Your program counts the cameras' own cells as unseen. Only empty cells count.
mistake-no-camera = Your program has no answer for an office without a camera. Then every empty cell is unseen.
mistake-kind-five-apart = Your program treats cameras of kind 5 apart from the others, and { $detail }. They can be ordinary cameras with a single turn.
mistake-turn-missing = Your program never tries a camera of { $detail }. Check your table of turns.
likely-slow = the cameras are tried in every order where one order is enough, or `deepcopy` copies the office at every step
likely-crash = the program expects at least one camera, reads a cell before it checks the bounds, or has N and M swapped
likely-crash-large = an array has no room for 8×8 cells or 8 cameras

## Replay

account =
    The cameras are taken in reading order, and every turn of each is tried. A turn marks what it sees
    with +. A camera that is not yet turned shows its kind.
code =
    start | turn(camera):
    no-better best |   if none is left: best = min(best, unseen cells); return
    - |   for each turn of this camera:
    pick |     copy the office; mark each view up to a wall
    - |     turn(the next camera)
    undo no-undo |     put the copy back
step-pick = Turn a camera: { $pick }. Its views pass cameras and marked cells, and end at a wall.
step-no-better = All cameras are turned. Unseen cells: { $score }, which does not beat { $best }.
step-best = All cameras are turned. Unseen cells: { $score }, the fewest so far.
step-undo = Take back the turn { $pick }. The copy still has what earlier cameras see; clearing this camera's views would wipe that too.

## Colours

legend-given = a camera not yet turned
legend-trail = seen
legend-chosen = a camera, turned
