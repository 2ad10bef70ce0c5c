too-many = the limit is 2^128 - 2 paths in a count, and this board has more
true-table = the number of paths from the start to each cell
page-placed = just written
page-chosen = the goal, or the answer
