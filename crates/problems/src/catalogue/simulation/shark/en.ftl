shark-title = A shark that eats the nearest fish
shark-teaches = a search for each turn, and exact tie-breaking
shark-rules =
    A shark of size 2 swims up, down, left or right, one cell a second. It cannot enter
    the cell of a larger fish, passes a fish of its own size, and can eat a smaller one.
    It always goes for the edible fish with the shortest way. Of several, it takes the
    one in the top row, and of those the leftmost. Eating takes no time and empties the
    cell. Once it has eaten as many fish as its size, it grows by 1 and counts anew.
shark-input =
    A line with the side N, from { $N-min } to { $N-max }. Then N lines of N values: 0 is empty, 1 to 6 is
    a fish of that size, and 9 is the shark. There is one shark, and its cell is empty.
shark-output = The seconds until the shark can reach no edible fish any more, or 0 if it never can.

meals = S is the start. Each fish that is eaten has the second of that meal, and the others are drawn as walls.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the seconds. The witness has the `meals` in their order, each with its `cell` and `second`.
fact-method = A breadth-first search for each meal, which stops at the first distance that has an edible fish.

## Testing

kind-lowest = no fish at all
kind-ties = several fish at the same distance
kind-long-hunts = seas in which the shark grows many times
kind-far-ties = two fish at the same distance, on opposite sides of a full sea
kind-far-fish = one fish at the far end of a full sea
kind-to-and-fro = a corridor whose meals lie at its two ends in turn
kind-largest = full size, with up to 399 meals

mistake-first-fish-found = Your shark eats the first fish that the search reaches. No order of the directions gives "top row, then left": collect all fish at the least distance, and compare them.
mistake-column-before-row = Of fish that are equally near, your shark takes the leftmost first. The row comes first, and the column only within it.
mistake-unreachable-fish = Your shark eats fish that it cannot reach. A cell that the search never came to has no distance, so leave it out.
mistake-larger-fish-passed = Your shark swims through larger fish, as it does if the distance is rows plus columns. Search for the way round them.
mistake-equal-fish-block = Your shark cannot pass a fish of its own size. It may swim through one, without eating it.
mistake-equal-fish-eaten = Your shark eats fish of its own size. It eats only smaller ones.
mistake-nine-stays = The 9 stays on your board, where it blocks the way and is later taken for a fish. Set the shark's first cell to 0.
mistake-meals-not-reset = Your shark grows too fast. Its count of meals starts again from 0 whenever it grows.
likely-slow = a cell is marked when it leaves the queue instead of when it enters, each fish gets a search of its own, or the loop never ends: over a fish out of reach, or a shark of size 10 that eats its own 9
likely-crash = the best fish is taken from an empty list, or the search steps off the board

## Replay

account = Each meal takes one breadth-first search from the shark. Of the edible fish that it reaches, the least by distance, row and column is eaten.
code =
    start | size = 2; empty the shark's cell
    - | repeat:
    search |   find the distances, round larger fish
    hungry |   if no smaller fish has one: print the time, stop
    choose |   take the least by (distance, row, column)
    eat |   go there and eat it; time + distance
    grow |   if meals = size: size + 1, meals = 0
sea = Shark S: size { $size }, meals { $eaten }, second { $second }
distances = Distances
step-start = The shark has size 2. Its own cell counts as empty.
step-search = A search finds the distance to every cell. Fish larger than { $size } are in the way.
step-choose = The nearest smaller fish is at distance { $distance }. Of all at that distance, { $cell } is the topmost, and then the leftmost.
step-eat = The shark swims to { $cell } and eats, in second { $second }. It has had { $eaten } of the { $size } meals that it needs to grow.
step-grow = The shark grows to size { $size }, and counts its meals from 0 again.
step-hungry = No fish smaller than { $size } can be reached. The answer is { $second }.

## Colours

legend-wall = cannot be passed
legend-trail = within reach
legend-placed = the shark
legend-read = the next meal
legend-bad = a larger fish
key-wall = a fish that is not eaten
key-given = the start
key-chosen = eaten
