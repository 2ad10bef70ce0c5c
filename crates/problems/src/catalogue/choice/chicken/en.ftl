chicken-title = Keep the shops that serve a city best
chicken-teaches = combinations: M out of a few
chicken-rules =
    A square city has houses and chicken shops. Only M of the shops stay open. Each
    house orders from the nearest open shop, and the distance between two cells is the
    difference of their rows plus that of their columns: nothing is in the way.
    Choose the shops so that the distances of all houses add up to the least.
chicken-input =
    A line `N M`: the side, from { $N-min } to { $N-max }, and the shops to keep, from { $M-min } to { $M-max }.
    Then N lines of N values: 0 is empty, 1 is a house and 2 is a shop. There are 1 to
    2N houses, and M to { $M-max } shops.
chicken-output = The least total distance.

kept = S is a shop that stays, and s one that closes. Each house shows its distance; they add up to { $total }.

## In Gridwright

fact-beyond = Any size, any number of houses, and up to 20 shops.
fact-json = `answer` is the total. The witness has the `cells` of the shops that stay.
fact-replay = Cities of up to 14×14.
fact-method = Each house ranks the shops once. Sums over subsets then give the total of every choice at once.

## Testing

kind-tiny = cities of 2×2 and 3×3
kind-random = random cities of up to 15×15
kind-rivals = two to four shops kept out of many, with 2N houses
kind-far-apart = houses in one corner and shops in the opposite one, at full size
kind-edges = 100 houses and 13 shops on the outer rows and columns, at full size
kind-largest = full size, with 100 houses and 13 shops

mistake-no-undo = Your program answers as if every shop stayed open. Reset each house's nearest distance for every choice, and take a shop out again after the recursive call.
mistake-pick-missing = Your program keeps only M - 1 shops. Check the depth at which the recursion ends.
mistake-shops-ranked = Your program keeps the M shops with the least distance to all houses. Those may stand side by side and serve the same houses. Try every set of M shops.
mistake-shops-closed-greedily = Your program closes the least useful shop, again and again. A shop closed early may belong to the best set, so try every set of M shops.
mistake-greedy = Your program opens the most useful shop, again and again. The best single shop need not belong to the best pair, so try every set of M shops.
mistake-one-absolute-value = In your distance, rows and columns cancel each other out. Take two absolute values: `abs(r1 - r2) + abs(c1 - c2)`.
likely-slow = every order of the shops is tried in place of every set, or a breadth-first search is run for each house and choice where a subtraction would do
likely-crash = the list of shops is read past its end, as when M is the number of shops
likely-crash-large = an array has no room for 100 houses or 13 shops

## Replay

account =
    Every set of M shops is tried. Each pick comes later in the list than the one before, so no set is
    met twice. The blue cells are houses, each with the distance to its nearest kept shop.
code =
    start | choose(first):
    no-better best |   if M are kept: best = min(best, sum of distances); return
    - |   for each shop from first on:
    pick |     copy the distances; keep the shop, and lower them
    - |     choose(the shop after it)
    undo no-undo |     put the copy back
step-pick = Keep the shop at { $pick }. Each house that is nearer to it than to any other kept shop gets a new distance.
step-no-better = With these shops the distances add up to { $score }, which does not beat { $best }.
step-best = With these shops the distances add up to { $score }: the least so far.

## Colours

legend-trail = a house, with its distance
legend-faint = a shop not kept
legend-chosen = a shop that is kept
