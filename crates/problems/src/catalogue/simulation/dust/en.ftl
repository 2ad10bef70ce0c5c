dust-title = Dust and an air purifier
dust-teaches = spreading from a copy, and shifting round a loop
dust-rules =
    A room has dust on its cells, and a purifier on two cells of its first column. Each
    second has two phases. First all dust spreads at once: a cell that holds A gives A/5,
    rounded down, to each of its four neighbours that is in the room and is not the
    purifier. Then the wind moves the dust on two loops by one cell. From the purifier's
    upper cell it blows right to the wall, up, left along the top row and down into the
    purifier. From the lower cell it blows right, down, left along the bottom row and up.
    Dust that enters the purifier is gone, and the air that leaves it is clean.
dust-input =
    A line `R C T`: the rows and the columns, each from { $R-min } to { $R-max }, and the seconds, from
    { $T-min } to { $T-max }. Then R lines of C values: dust from 0 to 1000, or -1 for the purifier. Its
    two cells are one above the other, with at least two rows above and two below them.
dust-output = All the dust in the room after T seconds.

aired = The dust after second { $second }. P is the purifier.
purifier-misplaced = the two cells of -1 must be one above the other in the first column, with two rows or more above and below them, and a column beside them
too-much-work = R × C × T may be at most 10,000,000,000
seconds = the number of seconds

## In Gridwright

fact-beyond = Larger rooms, and from 0 to 1,000,000 seconds, while R × C × T is at most 10,000,000,000.
fact-json = `answer` is the total. The witness has the table of the final `dust`, with -1 for the purifier.
fact-method = Spreading is one sum over a flat array of 16-bit cells, which runs on vectors. Each loop is a list of cells.

## Testing

kind-lowest = no dust at all
kind-wind-only = too little dust to spread, so only the wind moves it
kind-most-seconds = small rooms for 1,000 seconds
kind-edges = one side at its largest, for long enough that dust goes all the way round
kind-most-dust = full size, with 1,000 on every cell
kind-largest = full size, for 1,000 seconds

mistake-spreads-in-place = Your program spreads cell by cell on one board, so dust that has just arrived spreads again in the same second. Work out every share from a copy.
mistake-five-does-not-spread = In your program a cell with exactly 5 does not spread. It gives 1 to each neighbour.
mistake-spreads-into-purifier = Your dust spreads into the purifier, and is lost there. That neighbour gets no share, and the cell keeps it.
mistake-always-four-shares = Your cells always lose four shares. Beside a wall or the purifier they give fewer, and keep the rest.
mistake-upper-loop-reversed = Your upper loop turns the wrong way. It leaves the purifier to the right, and goes anticlockwise.
mistake-lower-loop-reversed = Your lower loop turns the wrong way. It leaves the purifier to the right, and goes clockwise.
mistake-outlet-not-cleared = The cells right of your purifier keep their dust as well as passing it on. Set them to 0 after the shift.
mistake-dust-passes-through = In your program the dust that enters the purifier comes out again. It must vanish.
mistake-wind-first = Your wind blows before the dust spreads. Each second spreads first.
mistake-purifier-summed = Your total is 2 too low: it includes the purifier's two cells of -1.
likely-slow = each of the 1,000 seconds makes a deep copy of the room, or a queue with an object for every cell
likely-crash = R and C are swapped, or a loop goes one cell past a corner

## Replay

account = Each second has two phases. The dust spreads by the amounts in a copy of the room, and then the wind shifts both loops by one cell.
code =
    start | find the purifier, and list both loops
    - | T times:
    - |   copy the room
    spread |   each cell gives a fifth of its copy to each open neighbour
    blow |   shift both loops by one cell; clean air comes in
    total | print the sum, without the purifier
room = Second { $second } (P is the purifier)
step-start = The dust adds up to { $total } at the start.
step-spread = Second { $second }: all cells spread at once. None is lost, so the total stays { $total }.
step-blow = Second { $second }: the upper loop shifts anticlockwise, and the lower one clockwise. What enters the purifier is gone, which leaves { $total }.
step-total = The time is up after second { $second }. The dust adds up to { $total }.

## Colours

legend-given = the purifier
legend-trail = moved by the wind
