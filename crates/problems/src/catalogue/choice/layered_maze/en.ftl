layered-maze-title = A maze of five plates to turn and stack
layered-maze-teaches = orders and turns, with a search for each
layered-maze-rules =
    Five 5×5 plates have open and blocked cells. Turn each plate by any number of
    quarter turns, without flipping it over, and stack them in any order to make a
    cube. Enter at one corner of the cube and leave at the opposite one. Both must be
    open, and a move goes to an open cell that shares a face.
    Over all stacks, make the route as short as possible.
layered-maze-input = 25 lines of five values, five lines for each plate: 1 is open, 0 is blocked.
layered-maze-output = The fewest moves, or -1 if no stack has a route.

layer = Layer { $layer }: plate { $plate }, ↻{ $degrees }°
plate = Plate { $plate }
route = The numbers count the moves of a shortest route.
no-route = No stack of these plates has a route.

## In Gridwright

fact-beyond = Nothing: there are always five plates of 5×5.
fact-json = `answer` is the moves. The witness has the `stack` from the first layer on (`plate` from 0, clockwise `quarter_turns`), and the `cells` of the route.
fact-replay = Every input.
fact-method = Partial stacks are flooded on bit masks.

## Testing

kind-plain = all cells open, and all blocked
kind-as-given = one route, through the plates as they are given
kind-every-turn = one route, for which each plate in turn needs each turn
kind-one-order = one route, for which each plate in turn must move to each other layer
kind-back-a-layer = one route, which must step back along every axis
kind-no-route = a route with its entrance, its exit or one cell blocked, or one plate flipped
kind-long-route = one route of 36 moves or more
kind-rivals = stacks with routes of several lengths
kind-random = plates that are 26% to 60% open
kind-edges = one route, which a step across each face of the cube would shorten
kind-hardest = large open spaces but no route, so that every stack is searched

mistake-cells-counted = Your program counts cells. The answer counts moves, so the entrance is 0.
mistake-no-minus-one = Your program does not print -1 when no stack has a route.
mistake-no-reordering = Your program keeps the plates in the given order. They may be stacked in any order.
mistake-turn-missing = Your program does not try all four turns of every plate.
mistake-flips = Your program flips plates over, perhaps because its turn only swaps rows and columns. A quarter turn takes (r, c) to (c, 4 - r).
mistake-entrance-unchecked = Your program starts even when the entrance is blocked.
mistake-never-back-a-layer = Your program never moves back to an earlier layer. A route has six directions.
mistake-first-success = Your program stops at the first stack that has a route. Only a route of 12 moves is sure to be the best.
likely-slow = all 122,880 stacks are searched in full; skip a blocked entrance or exit, and stop as soon as the answer is 12
likely-crash = a neighbour is read before its bounds are checked in all three directions

## Replay

account =
    Every order of the plates and every turn of each is tried: 120 × 1,024 stacks. A breadth-first search in six
    directions measures each. Turning the whole cube changes nothing, so one pair of corners is enough.
code =
    order | for each order of the five plates:
    turn |   for each turn of each layer:
    shut |     if the entrance or the exit is blocked: skip
    - |     while the queue is not empty:
    take |       take a cell; queue its new open neighbours
    no-way no-better best |     best = min(best, moves to the exit)
    twelve |     if best is 12: stop
choices = Plates and turns chosen (best so far: { $best })
step-order = Stack the plates in the order { $order }.
step-turn = Turn the plate of layer { $layer } by { $degrees }°.
step-shut = The corner { $cell } is blocked, so no stack that has this turn needs a search.
step-take = Take { $cell }, at distance { $moves }, from the queue. Its new open neighbours, above and below too, are one further.
step-no-way = The queue is empty, and the exit was not reached. This stack has no route.
step-no-better = This stack takes { $moves } moves, which does not beat { $best }.
step-best = This stack takes { $moves } moves: the best so far.
step-twelve = A route must go 4 steps along each of three axes, so nothing can beat 12. The remaining stacks are skipped.

## Colours

legend-wall = blocked
legend-chosen = on the route
legend-bad = a blocked corner
