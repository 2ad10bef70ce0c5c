colour-blind-title = Regions of a picture, seen in two ways
colour-blind-teaches = one search, used on two pictures
colour-blind-rules =
    Each cell of a square picture is red, green or blue. Cells of one colour that share a
    side are in one region. Count the regions twice: as they are, and as they look to
    someone who cannot tell red from green.
colour-blind-input =
    A line `N`, the side, from { $N-min } to { $N-max }. Then N lines of N letters with no spaces:
    `R`, `G` or `B`. A colour may be absent.
colour-blind-output = Both counts on one line, with a space between: first with three colours, then with red and green as one.

three-colours = With three colours
two-colours = With red and green as one
regions = Each cell shows its colour and the number of its region.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is an array of the two counts. The witness has the `regions`, each as its cells, and those with red and green `merged`.
fact-replay = Pictures of up to 20×20.
fact-method = Stretches of one colour within a row are joined to those in the row above, by union-find.

## Testing

kind-one-cell = a single cell of each colour
kind-chessboards = full-size chessboards of each two colours, which have the most regions

mistake-marks-kept = Your second count finds every cell already visited. Clear the marks between the two counts.
mistake-merged-too-early = Both of your counts take red and green for one colour. Change the picture only after the first count, or change a real copy of it.
mistake-never-merged = Your second count still tells red from green. Check that the picture really changes: `==` only compares.
mistake-blue-merged = Your second count joins blue to another colour. Only red and green look alike.
mistake-merged-one-way = Your second count steps from red onto green, or from green onto red, but not the other way. Allow both, or repaint the green cells first.
mistake-count-kept = Your second count goes on from the first. Start it at 0.
mistake-counts-swapped = Your two counts are in the wrong order. The one with three colours comes first.
mistake-two-lines = Your program prints the counts on two lines. Put them on one, with a space between.
likely-slow = a cell is marked only when it leaves the queue, so it enters again and again; or the marks are kept in a list that is searched
likely-crash = a row is split at spaces, which it does not have; a letter of a string is assigned to; or a cell is read before its bounds are checked
likely-crash-large = the search recurses through all 10,000 cells of one colour, deeper than the language allows; or a row of 100 letters has no room for the end of its string

## Replay

account =
    A scan starts a breadth-first search at each cell that is not marked yet, and that search marks all of its region.
    Then green is repainted red, the marks are cleared, and the same scan runs again.
code =
    look | for the picture, then with G repainted R: clear the marks
    - |   for each cell, row by row:
    found |     if it is unmarked: count + 1, mark it, add it
    whole |       while the queue is not empty:
    take |         take the first cell
    join |         mark and add unmarked neighbours of its colour
    - | print both counts
step-look = First count the regions of the picture as it is. No cell is marked yet.
step-look-again = The first count is { $count }. Now R and G are one colour. Clear all marks, and count again.

## Colours

legend-shades = marked, in its colour
key-shades = the colours as seen
