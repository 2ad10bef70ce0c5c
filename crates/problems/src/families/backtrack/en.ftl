mistake-no-undo = Your program does not take a choice back. After the recursive call returns, undo everything that was changed before it.
mistake-no-return-true = Your search goes on after the first solution, and prints more than one. When the recursive call succeeds, return at once, or exit after printing.

## Colours

legend-bad = where it goes wrong
legend-undone = taken back, or left behind
