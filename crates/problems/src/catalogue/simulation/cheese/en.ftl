cheese-title = Cheese that melts from the outside
cheese-teaches = searching from the outside; all cells change at once
cheese-rules =
    Cheese lies on a plate whose outer rows and columns are empty. Air fills those,
    and every empty cell that it can reach by steps up, down, left and right. A sealed
    hole has no air. Each hour, all the cheese that shares a side with air melts at
    once. A hole that this opens has air from the next hour on.
cheese-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. Then N lines of M
    values: 1 is cheese and 0 is empty. The outer rows and columns are 0, and there is
    some cheese.
cheese-output =
    Two lines: the hours until all the cheese is gone, and how many cells of cheese
    were left when the last of those hours began.

melting = Each cell of cheese has the hour in which it melts. Those of the last hour are marked.

## In Gridwright

fact-beyond = Any size, and a plate with no cheese, for which both numbers are 0.
fact-json = `answer` is the two numbers. The witness has the table `melted_in`: each cell's hour, or 0 where there is no cheese.
fact-method = One search for all hours, each of which goes on from the cheese that has just melted.

## Testing

kind-solid = blocks of cheese from 1×1 to 4×4
kind-rings = rings within rings, whose holes open one after another
kind-tunnel = a sealed tunnel that winds through the cheese
kind-strips = thousands of cells that all melt in the first hour
kind-largest = full size: rings, a tunnel, a block that lasts 49 hours, and random

mistake-holes-melt = Your cheese also melts round sealed holes. Only the empty cells that a search from the rim reaches are air.
mistake-air-runs-on = In your program all the cheese melts in one hour: the air goes on through cells that have only just melted. Do not search on from them until the next hour.
mistake-holes-stay-sealed = In your program a hole gets no air when it opens. Search for the air again every hour.
mistake-air-passes-corners = Your air slips between cells that meet only at a corner. It moves in four directions, not eight.
mistake-counted-after-melting = Your program prints 0 cells when all the cheese melts in the first hour. Count the cheese before each hour, not after it.
mistake-empty-hour-counted = Your program counts one hour too many. The round that finds no cheese is not an hour.
mistake-lines-swapped = Your two lines are swapped. The hours come first.
true-table = the hour in which each cell of cheese melts
likely-slow = a search for the rim starts from every cell of cheese, where one search from the rim would do
likely-crash = N and M are swapped, or the search steps off the plate: the air starts on its very edge
likely-crash-large = a recursion through the air goes up to 10,000 calls deep, or a queue is too short for it

## Replay

account = Each hour has two phases. A search from the top left cell finds the air, and then all the cheese beside that air melts.
code =
    start | hours = 0
    - | while there is cheese:
    air |   search from the corner through empty cells: that is the air
    melt |   melt all cheese beside air, and note how much; hours + 1
    gone | print the hours, and the last amount
plate = Cheese is yellow and air is blue. A number is the hour of melting.
step-start = Cells of cheese at the start: { $left }.
step-air = Hour { $hour }: the air spreads from the rim through empty cells. A hole that it cannot reach stays white.
step-melt = Hour { $hour }: all the cheese beside air melts at once. Melted: { $count }. Left: { $left }.
step-gone = No cheese is left after hour { $hour }. Cells that melted in that hour: { $count }.

## Colours

legend-shades = cheese
legend-trail = air
legend-placed = just melted
key-trail = hour of melting
key-chosen = melts last
