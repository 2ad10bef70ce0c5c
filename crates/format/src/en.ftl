named = `{ $name }`

## What can be counted in an input

amount-symbol = the number of `{ $symbol }` cells
amount-distinct = the number of different symbols
amount-largest = the largest value
amount-highest = the highest value of { $of }
amount-cases = the number of cases
amount-records = the number of `{ $name }` lines
amount-in = { $amount } in `{ $name }`

## Mistakes in a description

expected = expected { $what }, but found `{ $found }`
expected-more = the line ends before { $what }
a-name = a name
a-number = a whole number or the name of one
some-symbols = symbols in quotes, such as "0 1"
the-line-end = the end of the line
quote-open = this quote is never closed
unknown-keyword = no line starts with `{ $found }`: write line, table, board, repeat, end, blank, function, size, argument, or a rule (has, first, last, border, cell, distinct, rising)
unknown-name = `{ $name }` is not the name of an earlier number, or that number is inside a repeat that has ended
name-taken = the name `{ $name }` is taken: choose another
no-values = this describes no values: add a `line` or a `table`
end-missing = this `repeat` has no `end`
end-without-repeat = this `end` has no `repeat`
line-too-long = a line of a description has at most { $most } words and marks
too-many-lines = a description has at most { $most } lines besides its comments
too-deep = repeats may be nested at most { $most } deep
may-overflow = this can be too large for 64 bits
bad-divisor = only a positive constant may stand after `/`
empty-range = this range is empty: write its lower end first
list-shape = a list on a line has one length, as in `A[N]`: use `table` for rows and columns
table-shape = give one to three sizes, as in `[N][M]` for N rows and M columns
bad-symbol = `{ $found }` is not a symbol: write one ASCII character other than a comma or a semicolon, -1 to -9, or a run such as a..z, with spaces between them
bad-terminator = a closing line has ASCII words with spaces between them, and no commas or semicolons
symbols-clash = `{ $symbol }` cannot be told from the earlier `{ $other }`
too-many-symbols = there may be at most { $most } symbols
foreign-cell = the table cannot hold `{ $cell }`
one-cell = give just one value here
constant-cells = the cells in a rule must be constants
cell-place = give the row and the column from 0, as in `cell[0][1]`
rule-without-table = this rule must stand right below its table
rule-without-repeat = this rule must stand in a `repeat`, and name single values of that repeat
function-not-first = `function` comes once, before everything else
not-in-function = the input of a function is described with `size` and `argument`
only-in-function = this needs a line such as `function solution` at the top
argument-shape = an argument is a number, or a table of numbers with rows and columns
size-unused = the next `argument` must have this size as its rows or its columns
size-without-row = the next line must be a table of one row with this length, as in `table word[L] in "a..z" glued`
size-below-one = a size that is not written is at least 1
after-the-end = nothing can follow a repeat that goes on `until end`
end-within-repeat = only an outermost repeat can go on `until end`

## Mistakes in an input

bad-word = expected { $sets } for { $what }, but found `{ $value }`
negative-size = this makes a size of { $size }, but a size cannot be negative
illegal-size = { $what } is { $side }, but must be from { $least } to { $most }
wrong-sides = the table is { $rows } by { $columns } (rows by columns), but must be { $expected_rows } by { $expected_columns }
blank-missing = the judge has a blank line here
first-differs = the first cell must be `{ $cell }`
last-differs = the last cell must be `{ $cell }`
border-differs = every cell on the border must be `{ $cell }`
cell-differs = row { $row }, column { $column } (from 0) must be on the board and be `{ $cell }`
too-few-of = too few cells are `{ $cells }`: found { $found }, but there must be at least { $least }
too-many-of = too many cells are `{ $cells }`: found { $found }, but the limit is { $most }
not-distinct = `{ $names }` must differ each time, but this was given before
not-rising = `{ $names }` must be greater than the time before
too-few-records = too few of `{ $name }`: found { $found }, but there must be at least { $least }
too-many-records = too many of `{ $name }`: the limit is { $most }
empty-record = with these sizes, the part that repeats here has no values
no-terminator = the input ends without its last line `{ $line }`
