housing-title = Groups of houses and their sizes
housing-teaches = one search for each region
housing-rules =
    Some cells of a square map hold a house. Houses that share a side are in one group;
    a shared corner does not join them. Find the groups, and how many houses each has.
housing-input =
    A line `N`, the side, from { $N-min } to { $N-max }. Then N lines of N digits with no spaces:
    1 is a house and 0 is none. There may be no house at all.
housing-output =
    The number of groups. Then the size of each on a line of its own, the smallest
    first. Equal sizes are all printed.

groups = Each house shows the number of its group.

## In Gridwright

fact-beyond = Any size.
fact-json = `answer` is the array of sizes, the smallest first. The witness has the `regions`, each as its cells.
fact-replay = Maps of up to 20×20.
fact-method = Stretches of houses within a row are joined to those in the row above, by union-find.

## Testing

mistake-unsorted = Your program prints the sizes in the order in which it finds the groups. Sort them first.
mistake-sorted-as-text = Your program sorts the sizes as text, which puts 10 before 2. Sort them as numbers.
mistake-repeats-dropped = Your program prints equal sizes only once. Keep them in a list, not in a set.
mistake-count-missing = Your program does not print the number of groups. It comes first, on a line of its own.
mistake-lone-house = Your program is wrong about a house with no neighbour, which is a group of size 1. Mark and count the first house when the search starts.
mistake-start-counted-twice = Your program counts the first house of a group twice. Mark it when the search starts, or a neighbour leads back to it.
mistake-start-not-counted = Each of your sizes is one too small. Count the house at which the search starts, too.
mistake-size-kept = Your count of houses goes on from the group before. Set it back for each group.
mistake-mark-on-pop = Your program marks a house when it leaves the queue. Until then it can enter again, and is counted again. Mark it when it enters the queue.
likely-slow = a house is marked only when it leaves the queue, or never, so it enters again and again
likely-crash = the map has no house, and the program takes an item of an empty list; or a row is split at spaces, which it does not have; or a cell is read before its bounds are checked
likely-crash-large = the array of sizes is too short for the 313 groups of a chessboard, or the queue for 625 houses

## Replay

account =
    A scan looks at every cell. A house that is not marked yet starts a new group, and a breadth-first search from it
    marks and counts all of that group. Each house enters the queue once.
code =
    - | for each cell, row by row:
    found |   if it is an unmarked house: start a group, mark it, add it
    - |     while the queue is not empty:
    take |       take the first house
    join |       mark, count and add each unmarked house beside it
    whole |     note the size of the group
    print | print the number of groups, and the sorted sizes
map-title = The group of each house; grey cells are houses not yet marked
step-print = The scan is over. Print the number of groups, { $count }, and then their sizes from the smallest.
