keys-title = A maze with keys and doors
keys-teaches = a set in the state, as bits
keys-rules =
    Get from the start of a maze to any exit, a step up, down, left or right at a time.
    Stepping on a key picks it up. A door can be entered only with the key of the same
    letter, and a key is never used up. A cell may be walked any number of times.
    Use the fewest moves.
keys-input =
    A line `N M`: the rows and the columns, each from { $N-min } to { $N-max }. Then N lines of
    M characters: `.` is free, `#` is a wall, `a` to `f` are keys, `A` to `F` are doors,
    `0` is the start and `1` is an exit. There is one start and at least one exit.
    A key or a door may occur many times, or not at all.
keys-output = The fewest moves, or -1 if no exit can be reached.

way = Each number is the move that ends on that cell, and each new key begins a new map. @ is the start, and > an exit.
no-way = No exit (>) can be reached from the start (@), whichever keys are fetched.

## In Gridwright

fact-beyond = Sides of up to 500.
fact-json = `answer` is the number of moves. The witness has the `cells` of the way.
fact-replay = Mazes of up to 14×14.
fact-method = A breadth-first search over one flat array of 64 states for each cell.

## Testing

kind-tiny = mazes of up to 3×3
kind-key-and-door = each key in front of each door
kind-crowded = a single lane full of keys and doors, some of them twice
kind-to-and-fro = one to six keys, each behind the door of the one before
kind-random = random mazes of up to 11×11
kind-edges = one side at its largest, and a corridor along the edges that is walked once for each key
kind-largest = full size: a labyrinth, and open mazes in which all 64 sets of keys are reached

mistake-one-visited-array = Your program marks a cell as visited whichever keys are held, so it cannot walk back with a new key. Keep `visited[row][column][keys]`.
mistake-key-leaks = A key that one neighbour holds is also given to the neighbours tried after it. Inside the loop over the directions, put the new set of keys in a variable of its own.
mistake-keys-shared = All ways share one set of keys, so one way opens a door with a key that another found. Put the keys in the queue, with the cell.
mistake-key-added = Your program adds a key's bit with `+`, so a key that is met twice turns into another. Use `keys | bit`.
mistake-key-toggled = Your program loses a key when it meets it again. Use `keys | bit`, not `keys ^ bit`.
mistake-key-used-up = Your program gives up a key at its door. A key opens any number of doors.
mistake-start-closed = Your program never steps on the start again. The `0` is a free cell.
mistake-one-exit = Your program knows only one exit. There may be several, so stop at any cell that holds `1`.
true-table = the fewest moves to each cell, for each set of keys with a as its lowest bit
likely-slow = the keys are copied as lists or strings in which their order counts, or the marks are cleared at every key, so that the search never ends
likely-crash = the visited array has fewer than 64 layers, or a door's bit is worked out from `'a'` instead of `'A'`

## Replay

account =
    One breadth-first search runs over states: a cell, and the keys held. Each set of keys has its own copy
    of the maze, and a new key leads to another copy. Here @ is the start, and > an exit.
code =
    start | put (start, no keys) in the queue, with distance 0
    - | while the queue is not empty:
    take |   take the first state
    arrive |   if it is at an exit: print its distance, and stop
    - |   for each neighbour:
    blocked |     if a wall, or a door without its key: skip
    change |     if a key, and new: add (it, keys | bit)
    walk |     otherwise, if new: add (it, the same keys)
    fail | print -1
plane =
    { $plane ->
        [none] With no key
       *[other] With keys: { $plane }
    }
state =
    { $plane ->
        [none] { $cell } with no key
       *[other] { $cell } with { $plane }
    }
step-change = { $cell } holds the key { $tile }. The way goes on in the map for { $plane }, at distance { $length }.
step-blocked =
    { $tile ->
        [none] { $cell } is a wall.
       *[other] { $cell } is the door { $tile }, and this way does not have its key.
    }
step-arrive = An exit leaves the queue at distance { $length }. Everything nearer has left before, so no way is shorter.
step-fail = The queue is empty, and no exit was reached with any set of keys.

## Colours

legend-given = start, key or exit
legend-faint = a door
key-chosen = start, key, door or exit on the way
