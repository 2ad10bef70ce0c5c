cheapest-path-title = The walk with the least sum
cheapest-path-teaches = Dijkstra's algorithm with a heap
cheapest-path-rules =
    Each cell of an N×N cave has a price. Walk from the top left cell to the bottom
    right one, a step up, down, left or right at a time. You pay for every cell on the
    way, the first and the last included. Pay as little as possible.
cheapest-path-input =
    Several caves, and then a line `0`. Each has a line `N`, from { $N-min } to { $N-max },
    and N lines of N prices from 0 to 9.
cheapest-path-output = For cave number k, counted from 1, a line `Problem k: c`, where c is the least sum.

route = The marked cells are a cheapest walk. They add up to { $cost }.

## In Gridwright

fact-beyond = Any side from 1, and a missing closing line.
fact-json = `answer` has the least sum of each cave. Each of the witness's `cases` has the `cells` of the walk.
fact-replay = Caves of up to 14×14.
fact-method = Dial's algorithm: a bucket for each cost, in place of a heap.

## Testing

kind-random = random caves of up to 16×16
kind-labyrinth = cheap corridors that wind between dear cells
kind-largest = full size: all 0, all 9, and random
kind-long-snake = a corridor of zeros through a full-size cave

mistake-first-cell-free = Your program does not pay for the top left cell. Start with its price, not with 0.
mistake-last-cell-free = Your program does not pay for the bottom right cell. A step costs the price of the cell that it enters, not of the one that it leaves.
mistake-costs-kept = Your table of costs still holds those of the cave before. Fill it with a large number again for each cave.
mistake-case-number = Your program numbers the caves wrongly. The first is `Problem 1`, and the number rises by 1 with each.
mistake-label-misspelt = Your sums are right, but the words before them are not. A line is exactly `Problem 1: 20`, with a capital P and one space after the colon, but none before it.
true-table = the least sum of a walk to each cell
likely-slow = a cell is queued again at an equal cost, so that zeros queue each other for ever, or the search goes depth first
likely-crash = the closing `0` is read as one more cave, or a cell is read before its bounds are checked

## Replay

account =
    Dijkstra's algorithm always goes on from the cheapest cell that waits. No price is negative, so no later
    walk can reach that cell for less, and its cost is final.
code =
    start | put the top left cell in the heap, at its own price
    - | while the heap is not empty:
    take |   take the cheapest cell
    arrive |   if it is the goal: print its cost, and stop
    - |   for each neighbour:
    - |     cost + the neighbour's price
    reject |     if it is as cheap already: skip
    free pay |     write the cost, and add it to the heap
layer = The least cost found so far
waiting = Heap ({ $length } waiting, cheapest first)
arrival = { $cell }: { $cost }
step-start = The walk starts at { $cell }, and pays its price of { $cost }.
step-take = Take { $cell } at cost { $cost }. No waiting cell is cheaper, so this cost is final.
step-reject = This way { $cell } would cost { $cost }, and it already has { $known }.
step-free = { $cell } has the price 0, so it is reached at the same cost of { $cost }.
step-pay = { $cell } has the price { $price }, so it is reached at cost { $cost }.
step-arrive = The goal leaves the heap at cost { $cost }. Cells leave in order of cost, so no walk is cheaper.
