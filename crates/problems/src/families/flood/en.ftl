layer = Layer { $layer }

mistake-day-off-by-one = Your count is off by one. The sources are at distance 0.
mistake-leftovers-unchecked = Your program does not look for cells that were never reached after the search.
mistake-one-source = Your search starts from only one source. Put all of them in the queue first.
mistake-sources-in-turn = Your program finishes the search from one source before it starts the next. They spread at the same time, so put all of them in the queue first.
true-table = the distance of each cell from the nearest source
mistake-narrow-counter = Your distances overflow their type. A winding board can have very long ones.
mistake-layer-move-missing = Your search does not move both up and down between layers. A cell has six neighbours.
mistake-layers-touch = In your program the last row of one layer touches the first row of the next. Check the row against N within its layer.
