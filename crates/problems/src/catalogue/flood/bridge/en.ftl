bridge-title = The shortest bridge between two islands
bridge-teaches = number the regions, then flood from all of them
bridge-rules =
    Each cell of a square map is land or water. Land that shares a side is one island; a
    shared corner does not join it. A bridge is a chain of water cells, joined by sides,
    from one island to another. It may bend. Find the shortest bridge of all.
bridge-input =
    A line `N`, the side, from { $N-min } to { $N-max }. Then N lines of N values: 1 is land and 0 is
    water. There are at least two islands.
bridge-output = The number of water cells in the shortest bridge.

bridged = Land shows the number of its island. The cells marked + are a shortest bridge.
too-few-islands = the map has fewer than two islands

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the length. The witness has the `cells` of the bridge, and the two cells of land at its `ends`.
fact-replay = Maps of up to 14×14.
fact-method = Union-find numbers the islands. Two sweeps then give each cell its nearest land, with no queue.

## Testing

promised-islands = the judge promises at least two islands, but the map has fewer
kind-tiny = maps of up to 4×4
kind-lone-cells = a few islands of one cell each
kind-close-call = two bridges that differ by one cell
kind-lake = an island in the lake of another
kind-random = islands of random shapes, with wide water between them
kind-all-edges = full size, with land only at the edges and corners
kind-long-close-call = two bridges of about 40 cells that differ by one
kind-many-islands = full size, with hundreds or thousands of islands
kind-long-coasts = full size, with a few very large islands

mistake-steps-counted = Your bridge is one too long. Count the cells of water, not the steps from land to land.
mistake-odd-and-even = Your program takes a bridge of odd length for one of even length, or the other way round. Where two islands meet, add the two distances: they may differ by one.
mistake-same-island = Your bridge may end on the island from which it starts. Number the islands first, and compare the numbers at both ends.
mistake-corners-join = Your program takes land that shares only a corner for one island. Those are two, and a bridge of one cell joins them.
mistake-straight-only = Your program tries only straight bridges. A bridge may bend.
mistake-first-island-only = Your program builds only from the first island. The shortest bridge may join two others.
mistake-marks-kept = Your program searches from one island after another, but keeps the marks on the water, so later islands cannot cross it. Clear them for each island.
mistake-first-meeting = Your program stops at the first two islands that meet. A later meeting of the same round may give a bridge that is one shorter, so take the least of all.
mistake-direction-missing = Your searches never move { $detail }. Check your arrays of directions.
true-table = the number of each cell's island, in the order in which a scan by rows finds them
likely-slow = each cell of the coast gets a search and a visited array of its own, or all pairs of land cells are compared. Start one search from a whole island, or from all islands at once
likely-crash = a cell is read before its bounds are checked, or the least of an empty list is taken
likely-crash-large = the numbering recurses once for each cell of a large island, deeper than the language allows; or an array has no room for 5,000 islands

## Replay

account =
    First a scan numbers the islands. Then one breadth-first search starts from all land at once, and gives each cell of
    water to the island that comes first. Where two islands' cells touch, their distances add up to a bridge.
code =
    found whole | for each unmarked cell of land: start a new island
    take join |   give its number to all land that it reaches
    shores | put all land in the queue, with distance 0
    leave | while the queue is not empty: take the first cell
    - |   for each neighbour:
    grow |     if it is nobody's: take it, at distance + 1; add it
    meet best |     if it is another's: best = min(best, both distances added)
    - | print best
islands-title = The island of each cell; grey cells are land not yet marked
growth-title = Distance from the nearest island, in that island's colour
step-shores = Every island has its number. Now all land enters the queue at distance 0, so the islands grow at the same pace.
step-leave = Take { $cell }, which is at distance { $distance } from island { $number }.
step-grow = No island has { $cell } yet. It goes to island { $number }, at distance { $distance }.
step-best = { $cell } belongs to island { $number }. The two sides make a bridge of { $own } + { $other } = { $length }, the shortest so far.
step-meet = { $cell } belongs to island { $number }. That bridge has length { $own } + { $other } = { $length }, so the best stays { $best }.

## Colours

legend-wall = land with no number yet
legend-placed = just reached
legend-chosen = the shortest bridge so far
legend-shades = an island; colours repeat
key-chosen = the bridge
