mistake-first-success = Your program stops at the first choice that works. A later one may be better.
mistake-no-minus-one = Your program does not print -1 when no choice works.
mistake-no-undo = What your program changes for one choice is still there for the next. Work on a full copy, or undo every change after the recursive call.
mistake-first-never-picked = Your combinations never use the first candidate. Start the first loop at index 0.
mistake-last-never-picked = Your combinations never use the last candidate. Check where the loop ends, and test for a full choice before you test for the end of the list.
mistake-pick-missing = Your program picks one too few. Check the depth at which the recursion ends.
mistake-pick-extra = Your program picks one too many. Check the depth at which the recursion ends.
mistake-picked-twice = Your program can pick the same candidate twice, and so picks fewer than it must. Start the next loop after the last pick.
mistake-greedy = Your program takes what looks best for each pick, and never goes back on it. Try every combination.

kind-planted = one best choice: the first candidates, the last, or a run between them

## Replay

picks = Picked: { $made } of { $slots } (best so far: { $best })
step-start = This is the board as given. Nothing is picked yet.
step-fail = These picks give no result.
step-undo = Nothing more follows from { $pick }. Put back the copy from before it, so that the next pick starts from the same board.
step-no-undo = The correct search takes { $pick } back here. This one goes on with the board as it is, so this pick spoils those after it.

## Colours

legend-bad = not taken back
legend-placed = just picked
