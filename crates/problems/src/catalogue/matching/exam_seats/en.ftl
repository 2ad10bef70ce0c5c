exam-seats-title = The most students who cannot copy
exam-seats-teaches = the largest independent set, from a matching
exam-seats-rules =
    An exam room has N rows of M seats, some of them broken. Two students clash if they
    sit side by side, or diagonally next to each other. One may sit directly in front of
    another. Seat as many students as possible with no clash, and none on a broken seat.
exam-seats-input =
    A line with the number of rooms. Each room has a line `N M`: the rows and the columns,
    each from { $N-min } to { $N-max }. Then N lines of M characters with no spaces: `.` is a seat,
    and `x` a broken one.
exam-seats-output = For each room, a line with the most students.

room-count = the number of rooms
seated =
    S marks the students, { $students } in all. { $pairs ->
        [0] No usable seat stays empty.
       *[other] Each empty seat is paired with a different student whom it clashes with, so no seating has more.
    }

## In Gridwright

fact-beyond = Rooms of any size, and any number of them.
fact-json = `answer` has the most students of each room. Each of the witness's `cases` has the seats of the `students`, and `pairs` of an empty seat and a student who clashes with it. No seat is in two pairs.
fact-replay = Rooms of up to 10×10.
fact-method = A maximum matching between the odd and the even columns. König's theorem turns it into a seating.

## Testing

kind-no-broken-seats = rooms from 1×1 to 3×4 with no broken seat
kind-all-broken = every seat is broken
kind-two-by-two = all 16 rooms of 2×2
kind-random = random rooms of up to 10×10
kind-patchwork = the odd columns are better in some parts of the room, and the even ones in others
kind-thin = one side at its largest, and the other 1 or 2
kind-lone-pairs = 10×10, with pairs of neighbouring seats that stand apart, in every position
kind-many-cases = twenty tiny rooms in one input

mistake-alternate-columns = Your program fills either all odd columns or all even ones. With broken seats, the odd ones may be better in one part of the room and the even ones in another.
mistake-greedy-seating = Your program gives away each seat that is still possible, and never takes one back. One student may block two others: try every pattern of a row, or find a matching.
mistake-diagonal-missing = Your program lets students sit diagonally next to each other. Both diagonals are forbidden.
mistake-edges-one-way = Your graph misses some clashes. Edges start from only one side, so each seat there needs all six: left, right, and the four diagonals.
mistake-straight-ahead-forbidden = Your program does not let a student sit directly in front of another. That is allowed.
mistake-broken-seats-counted = Your program counts broken seats as seats. Nobody may sit on an `x`.
mistake-axes-swapped = Your program mixes up the rows and the columns. The first number, N, is the number of rows.
mistake-greedy = Your program pairs seats greedily and never changes a pair. A seat may have to take another partner to make room: search for an augmenting path.
mistake-table-kept = Your table still holds the values of the room before. Clear it for each room.
likely-slow = each seat is taken or skipped by backtracking, or all 1,024 × 1,024 pairs of rows are compared seat by seat; list the patterns of a row once, and compare them by shifts
likely-crash = N and M are swapped, or a seat beyond the first or the last column is read

## Replay

account =
    Seats clash only across neighbouring columns, so every clash joins an odd column (A) to an even one (B).
    In each pair of a matching one seat must stay empty, and for a largest matching no other seat need.
code =
    graph | join each A seat to the B seats that it clashes with
    start | for each A seat: clear the marks, and find(seat)
    - | find(seat):
    - |   for each B seat that it clashes with:
    visited |     if marked: skip; otherwise mark it
    pair path |     if it has no partner: pair them, succeed
    ask move-in |     if find(its partner): pair them, succeed
    fail |   fail
    reach | follow alternating paths from the unpaired A seats
    seat | print the seats minus the pairs
path = Seats that wait for an answer
step-graph = Each line joins two seats that cannot both be used. It always joins an A to a B.
step-start = Look for a partner for { $seat }. Pairs may have changed, so the marks are cleared.
step-visited = { $seat } clashes with { $other }, but this search has already asked for that seat.
step-ask = { $seat } wants { $other }, which is paired with { $holder }. Can that seat find another partner?
step-path = { $other } has no partner, so the augmenting path is whole: { $path }. Each → becomes a pair and each = is parted, which makes one pair more.
step-pair = { $other } has no partner, so it is paired with { $seat }.
step-move-in = The partner of { $other } has found another, so { $seat } takes its place.
step-fail = { $seat } has no seat left to try, so nothing changes.
step-reach =
    { $starts ->
        [0] Which seats stay empty? The answer starts from the A seats with no partner. Here there are none, so nothing is reached.
       *[other] Which seats stay empty? Start at each A seat with no partner. Go by any clash to a B seat, from there to its partner, and so on. All that is reached is violet.
    }
step-seat = Students (S) take the A seats that were reached, and the B seats that were not. So each pair loses one seat: { $seats } - { $pairs } = { $students }.

## Colours

legend-wall = a broken seat
legend-faint = already asked
legend-placed = just paired
legend-bad = no use
legend-waiting = reached
legend-chosen = a student
legend-line-faint = a clash
legend-line-trail = a pair
legend-line-read = a pair that is asked for
legend-line-waiting = a clash that is followed
