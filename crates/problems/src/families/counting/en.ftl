too-many = the limit is 2^128 - 2 paths in a count, and this board has more
true-table = the number of paths from the start to each cell

## Colours

legend-placed = just written
legend-chosen = the goal, or the answer
key-trail = number of ways
key-chosen = the goal
key-bad = the goal, with no way to it
