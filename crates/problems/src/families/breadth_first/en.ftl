mistake-depth-first = Your search goes depth first, so it reaches cells by a detour. In place of a stack or a recursion, take states from the front of a queue.
mistake-direction-missing = Your program never moves { $detail }. Check your arrays of directions.
mistake-right-and-down-only = Your program moves only right and down. A walk may also have to go left and up.
mistake-aliased-rows = Rows of your visited array are one and the same list, as with `[[0] * M] * N`, so marking one cell marks others too. Make each list separately: `[[0] * M for _ in range(N)]`.
mistake-index-wraps = Your program steps off the top or the left edge, and comes out on the other side: in Python, index -1 is the last one. Check `0 <= row` and `0 <= column` too.
mistake-axes-swapped = Your program mixes up the number of rows and the number of columns. Check which comes first in the input.
mistake-mark-on-pop = Your program marks a cell as visited when it leaves the queue. Until then it can enter again, and its distance is overwritten by a longer one. Mark it when it enters the queue.
