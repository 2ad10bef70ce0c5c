migration-title = Days until the populations settle
migration-teaches = a flood fill inside a loop of days
migration-rules =
    Each cell of a square is a country. Every morning, the border between two countries
    that share a side opens if their populations differ by at least L and at most R.
    Countries that are linked by open borders form a union. Each of them then has the
    union's mean population, rounded down, and all borders close again. This goes on
    until a morning on which no border opens.
migration-input =
    A line `N L R`: the side, from { $N-min } to { $N-max }, and the two bounds, with { $L-min } ≤ L ≤ R ≤ { $L-max }.
    Then N lines of N populations from { $people-min } to { $people-max }. The answer is at most 2,000.
migration-output = The number of days on which some border opens.

settled = The populations after day { $days }, when no border opens any more. Those that differ from the start are marked.
least-difference = the least difference L
most-difference = the greatest difference R

## In Gridwright

fact-beyond = Any size, and any number of days.
fact-json = `answer` is the number of days. The witness has the table of the final `populations`.
fact-method = Each day searches only from the countries whose population changed the day before.

## Testing

too-many-days = the judge promises at most 2,000 days, but this takes { $days }
kind-extremes = populations, L and R at their limits
kind-many-days = random lands that take long to settle
kind-one-union = nearly all countries form one union, whose exact mean decides the next day
kind-waves = a change that travels to and fro, for up to 320 days
kind-all-edges = full size: unions of 2,499 and 2,500 countries, and random
kind-most-days = 2,000 days
kind-largest = full size, for 600 days

mistake-unions-counted = Your program counts unions. A day counts once, however many unions it has.
mistake-quiet-day-counted = Your count is one too high. The last day, on which no border opens, does not count.
mistake-first-cell-left-out = Your mean leaves out the country from which the search starts. Add its people, and count it, before the loop.
mistake-mean-rounded = Your program rounds the mean to the nearest number. Round it down.
mistake-least-excluded = Your border stays closed when the difference is exactly L. Both bounds are included.
mistake-most-excluded = Your border stays closed when the difference is exactly R. Both bounds are included.
mistake-compared-with-first = Your program compares a neighbour with the country from which the search started. Compare the two sides of the border.
mistake-right-and-down-only = Your search goes only right and down. A union may also have to be followed left and up.
mistake-refused-cell-marked = Your program marks a neighbour as visited even if the border to it stays closed. It may still join through another border, so mark it only when it joins.
likely-slow = the whole board is gone over, or a new visited array is made, for each union and not once a day
likely-crash = the search steps off the board, or divides by a union of no countries
likely-crash-large = a recursion over one union goes up to 2,500 calls deep

## Replay

account = Each day has two phases. A flood fill across the open borders finds the unions, and then every union takes its mean.
code =
    start | days = 0
    - | repeat:
    open |   find the unions: search across borders that differ by L to R
    settled |   if there is none: print the days, stop
    share |   give each union its mean, rounded down; days + 1
land = A border opens at a difference of { $least } to { $most }
step-start = These are the populations before the first day.
step-open =
    Day { $day }: the open borders make { $count ->
        [one] one union.
       *[other] { $count } unions, which together count as one day.
    }
step-share = Day { $day }: each country of a union takes the union's mean, rounded down. Then the borders close.
step-settled = No border opens this morning, so it does not count. The answer is { $day }.

## Colours

legend-shades = a union; colours repeat
key-chosen = changed since the start
