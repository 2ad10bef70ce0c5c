up = up
right = right
down = down
left = left

kind-tiny = sizes at or just above their least
kind-lowest = every value at its lower limit
kind-highest = every value at its upper limit
kind-random = random inputs of growing size
kind-thin = one side at its largest, and the other at its least
kind-largest = full size

## Several cases in one input

case = Case { $number }
in-case = Case { $number }: { $text }
in-only-case = { $text }
first-cases-drawn = The first { $drawn } of the { $count } cases are drawn.
cases-not-followed = Cases left out of this replay: { $count }. It follows only the first few that are small enough.
kind-same-twice = one case, and then the same again
kind-large-and-small = larger and smaller cases by turns
kind-mixed-cases = several cases of any kinds in one input
kind-many-cases = a long run of tiny cases
kind-full-cases = several full-size cases, with a small one after each
mistake-first-case-only = Your program answers only the first case. An input holds several, so put the reading and the search in a loop.
mistake-answers-on-one-line = Your program prints its answers on one line. End each with a line break.
mistake-closing-line-answered = Your program prints an answer for the closing line too. That line is no case: stop as soon as you have read it.

## Replays

work =
    On this input that takes { $count ->
        [one] one call, or turn of the queue.
       *[other] { $count } calls, or turns of the queue.
    }
much-work = On this input that takes more than { $count } calls, or turns of the queue.
no-solution = No solution: { $why }
call-stack = Call stack (depth { $depth }, newest last)
queue = Queue ({ $length } waiting, next first)
folded =
    Folded: { $count ->
        [one] one step.
       *[other] { $count } steps.
    }
folded-uncounted =
    Folded: the rest of the search. It has at least { $count ->
        [one] one step
       *[other] { $count } steps
    }, and was not counted to its end.
note-folded =
    This search is long, so { $count ->
        [one] one step deep within it is folded.
       *[other] { $count } steps deep within it are folded. Each fold says how many it holds.
    }
note-stopped =
    This search is very long. { $count ->
        [one] One step is
       *[other] { $count } steps are
    } folded, and the rest was not counted. The answer comes from the fast solver.
mosaic-close-up = This input is too large to draw with text. Numbers, letters and marks are shown only in the close-up of the framed part.
mosaic-shared-tiles = One dot stands for several cells, and has the colour of the one that matters most.
group-wrong = Wrong on this input
group-unknown = Too long to follow to the end
group-hidden = Still right on this input
group-elsewhere = Shown on another input
first-difference = This is the first step shown that differs. The correct search has: “{ $correct }”
past-the-end = The correct search has no step left here, but this run has.
ends-early = The correct search has more steps. Of this run, the replay has no more to show.
no-steps = { $outcome } The replay has no steps to show for it.
note-advice = A program with this mistake is told: { $advice }
prints-nothing = (nothing)
effect-other = With this mistake, the program prints { $printed } in place of { $answer }.
effect-grids =
    With this mistake, the program prints { $grids ->
        [0] no grid
        [one] 1 grid
       *[other] { $grids } grids
    } in place of { $right }.
effect-no-answer = With this mistake, the program finds no answer.
effect-wrong = With this mistake, the output is wrong.
effect-hidden = This input does not expose the mistake: the output of this run is still right.
effect-slower = The output of this run is still right, but it takes { $percent }% more work.
effect-unknown = This run was stopped before its end, so its output is not known.
effect-hidden-here = Your input hides it, so this is another. { $outcome }
effect-too-long-here = On your input it runs too long, so this is another. { $outcome }
note-other-input = The input of this run:

page-too-large = This input is too large to follow step by step, so here is the picture of its solution. A smaller one gets a replay.
page-what-if = What if…
page-first = Start
page-back = Back
page-play = Play
page-pause = Pause
page-forward = Next
page-over = Over
page-last = Answer
page-speed = Speed
page-step = Step
page-printed = This run prints
page-answer = The answer
page-code = Pseudocode
page-correct-run = No mistake: the correct search
page-correct-code = Pseudocode of the correct search
page-result = Result
page-no-picture = This input is too large to follow step by step. A smaller one gets a replay.
page-differs = not as in the correct search
page-writes = This run changes %.
page-clears = This run clears %.
page-is-at = This run is at %.
page-goes-on = The run with the mistake goes on.
page-keys = Keys: ← and → step, Space plays and pauses, O steps over a subtree, Home and End jump, − and + change the speed.
likely-crash-large = an array is smaller than the limits need, or the recursion is deeper than the language allows

## Colours

legend-wall = a wall
legend-hole = a hole
legend-given = given
legend-trail = reached earlier
legend-chosen = in the best so far
legend-bad = in the way
legend-faint = out of play
legend-waiting = in the queue
legend-read = looked at
legend-placed = just placed
legend-undone = taken back
legend-shades = a colour for each group
legend-broken = a wall that was entered
key-trail = on the way
key-chosen = in the answer
