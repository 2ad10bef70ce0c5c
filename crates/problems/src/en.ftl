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

work = On this input that takes { $count } calls, or turns of the queue.
much-work = On this input that takes more than { $count } calls, or turns of the queue.
no-solution = No solution: { $why }
call-stack = Call stack (depth { $depth }, newest last)
queue = Queue ({ $length } waiting, next first)
folded = Folded: { $count } steps, which go on in the same way.
folded-uncounted = Folded: the rest of the search. It has more than { $count } steps, and was not counted to its end.
note-folded = This search is long, so { $count } steps deep within it are folded. Each fold says how many it holds.
note-stopped = This search is very long. { $count } steps are folded, and the rest was not counted. The answer comes from the fast solver.
search-over = The search is over.
correct-run = Nothing: the correct search
prints-nothing = (nothing)
effect-wrong = Without this line, the output is wrong on this board.
effect-hidden = This board does not expose the mistake: the search takes another course, but the output is still right.
effect-none = This board does not expose the mistake: the search never comes to that line.
effect-long = Without this line, the search goes on for so long that it was stopped.
effect-unknown = The search was stopped before it came to that line, so this board does not show the mistake.

page-too-large = This input is too large to follow step by step, so here is the picture of its solution. A smaller one gets a replay.
page-what-if = What if I leave this out?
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
page-given = given
page-read = looked at
page-placed = placed
page-undone = taken back
page-bad = in the way
page-waiting = in the queue
page-chosen = in the best so far
page-keys = Keys: ← and → step, Space plays and pauses, O steps over a subtree, Home and End jump, − and + change the speed.
likely-crash-large = an array is smaller than the limits need, or the recursion is deeper than the language allows
