kind-thin = one side at its largest, and the other 1 or 2
kind-snake = a corridor of hundreds of cells, between thick walls
kind-long-snake = a corridor through a full-size map
true-table = the length of the shortest way to each cell
mistake-moves-counted = Your program counts moves. The answer counts cells, both ends included.
mistake-lone-cell = Your program is wrong on a 1×1 map, where the start is the goal. The answer is then 1.
mistake-no-minus-one = Your program prints 0 when the goal cannot be reached. The answer is then -1.
