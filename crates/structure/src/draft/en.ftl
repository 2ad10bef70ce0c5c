heading =
    The input of this problem, guessed from its samples. Check it against the statement.
    Each range and each set of symbols is only what the samples showed. Put in the
    statement's limits, such as 1..100 or "a..z", and then remove that line's TODO.
    Promises go below their table or line: has 1 of "S", border is "#", distinct A, B.
guess-function = The samples look like the arguments of a function, which is taken to be `solution`.
guess-repeat = These lines seem to come { $count } times.
guess-closing = The last line seems to end the input.
guess-end = No number seems to count these, so they go on to the end of the input.
guess-row = This seems to be a row of { $columns } values.
guess-square = This seems to be a square of { $rows } rows. If it need not be square, give the columns their own size.
guess-table = This seems to be { $rows } rows of { $columns } cells.
guess-layers = This seems to be { $layers } layers, each with { $rows } rows of { $columns } cells.
guess-position = Value { $position } of the next line was never above { $size }, and is taken for a position within it.
fill-ranges = the ranges
fill-records = how many there may be
fill-length = how long it may be
fill-cells = the range of a cell
fill-symbols = any other symbols
fill-rule = true of every input?
indescribable = a description cannot yet express lines like `{ $line }`
draft-fails = the best guess does not read the samples ({ $cause })
