lab-3-title = Wake the viruses that fill a lab soonest
lab-3-teaches = a flood for each choice, and which cells set the time
lab-3-rules =
    A square lab has empty cells, walls and dormant viruses. Wake M of the viruses.
    Each second, the active virus spreads up, down, left and right to every cell that
    is not a wall. A dormant virus that it reaches becomes active too.
    Choose the M so that every empty cell is infected as soon as possible. Dormant
    viruses need not be reached.
lab-3-input =
    A line `N M`: the side, from { $N-min } to { $N-max }, and the viruses to wake, from { $M-min } to { $M-max }.
    Then N lines of N values: 0 is empty, 1 is a wall and 2 is a dormant virus. There
    are M to { $M-max } viruses.
lab-3-output = The fewest seconds: 0 if there is no empty cell, and -1 if no choice infects them all.

woken = V is woken and v is left dormant. Each empty cell shows the second of its infection; the answer is { $time }.
never = Every choice leaves an empty cell out of reach. Here the first M viruses, marked V, are woken.

## In Gridwright

fact-beyond = Sides from 1 to 1,000, and up to 20 viruses. The judge gives C++ only a quarter of the second that `test` allows.
fact-json = `answer` is the seconds. The witness has the `cells` of the viruses to wake.
fact-replay = Labs of up to 14×14.
fact-method = One flood for each virus, not for each choice. Each cell ranks the viruses once, and maxima over subsets give the time of every choice.

## Testing

kind-tiny = labs of 4×4
kind-no-empty = only walls and viruses
kind-crowded = ten viruses, and few empty cells between them
kind-corridor = one corridor, with dormant viruses along it and at its ends
kind-rooms = four sealed rooms, so that many choices fail
kind-random = random labs of up to 13×13
kind-all-woken = M is the number of viruses
kind-edges = full size, with one virus in a corner: an open lab, and a corridor round the edges
kind-sealed = one empty cell walled off in a corner, at the least size and the largest
kind-longest = full size, with one corridor that takes over 1,200 seconds
kind-largest = full size, with five of ten viruses woken: an open lab, and a long corridor

mistake-dormant-timed = Your clock runs on until the dormant viruses are reached. Only cells that were empty set the time.
mistake-dormant-required = Your program takes a choice for failed if a dormant virus is out of reach. Only the empty cells must be infected.
mistake-dormant-as-wall = Your virus stops at dormant viruses. It passes through them, in one second like any other cell.
mistake-nothing-to-infect = Your program prints -1 for a lab with no empty cell. Nothing is left to infect, so the answer is 0.
mistake-failure-wins = One choice that fails makes your answer -1. Leave such choices out of the minimum, and print -1 only if all fail.
mistake-leftovers-unchecked = Your program does not look for empty cells that the virus never reached.
mistake-time-off-by-one = Your time is one second too long. The woken viruses are at second 0.
mistake-no-undo = Viruses that were woken for one choice stay awake for the next. Make each dormant again after the recursive call.
true-table = the second at which each cell is infected
likely-slow = every order of the viruses is tried in place of every set, the whole lab is scanned each second in place of counting down the empty cells, or `deepcopy` copies it for each choice
likely-crash = a maximum or a minimum is taken of nothing, when there is no empty cell or every choice fails

## Replay

account =
    Every set of M viruses is tried, with one breadth-first search that starts from all of them. The
    search passes through dormant viruses, marked v, but only the cells that were empty set the time.
code =
    start | wake(first):
    - |   if M are awake:
    - |     spread from all of them
    fail |     if an empty cell is left: return
    no-better best |     best = min(best, time of the last empty cell); return
    - |   for each virus from first on:
    pick |     copy the lab; wake the virus
    - |     wake(the virus after it)
    undo no-undo |     put the copy back
step-pick = Wake the virus at { $pick }.
step-fail = These viruses never reach the red cells. This choice has no time, and is left out of the minimum.
step-no-better = With these viruses the time is { $score }, which does not beat { $best }.
step-best = With these viruses the time is { $score }: the least so far.

## Colours

legend-given = a dormant virus
legend-trail = infected
legend-chosen = woken
legend-bad = out of reach, or not taken back
key-bad = out of reach
