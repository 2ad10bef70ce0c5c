islands-title = Islands that join through corners
islands-teaches = eight directions, and reading up to a closing line
islands-rules =
    Each cell of a map is land or sea. Two cells of land are on one island if they share
    a side or a corner. All around the map is sea. Count the islands of each map.
islands-input =
    Several maps, and then a line `0 0`. A map starts with a line `w h`: first the columns,
    then the rows, each from { $w-min } to { $w-max }. Then h lines of w values: 1 is land and 0 is sea.
islands-output = A line for each map: the number of its islands, 0 if it has no land.

islands = Each cell of land shows the number of its island.

## In Gridwright

fact-beyond = Any size, and an input without its closing line.
fact-json = `answer` is an array with the count for each map. The witness has `cases`, and in each the `regions` as their cells.
fact-replay = The first four maps of up to 20×20.
fact-method = Stretches of land within a row are joined to those in the row above, by union-find.

## Testing

mistake-axes-swapped = Your program mixes up w and h. The first number, w, is the number of columns.
mistake-map-kept = Land of an earlier, larger map is still in your array, and your search walks on it. Check the bounds against this map's w and h, or clear the array for each map.
likely-slow = a cell is marked only when it leaves the queue, so it enters again and again; or the program does not stop at `0 0`
likely-crash = w and h are swapped, a cell is read before its bounds are checked, or the program reads on after `0 0`
likely-crash-large = the search recurses through all 2,500 cells of solid land, deeper than the language allows (Python stops at 1,000 unless told otherwise)

## Replay

account =
    For each map, a scan looks at every cell. Land that is not marked yet starts a new island, and a breadth-first search
    in eight directions marks all of that island. The answer is the number of searches.
code =
    - | for each map: clear the marks and the count
    - |   for each cell, row by row:
    found |     if it is unmarked land: count + 1, mark it, add it
    whole |       while the queue is not empty:
    take |         take the first cell
    join |         mark and add unmarked land in 8 directions
    print |   print the count
map-title = The island of each cell; grey cells are land not yet marked
step-print = The scan is over, and all land is marked. Print the number of searches: { $count }.
