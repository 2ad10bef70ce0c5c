map-word = the word `{ $word }`
map-header = expected `{ $word }` in the header of a map, but found `{ $value }`
needs-one-cell = { $count } cells are marked S, but only a one-cell piece moves as a king or a knight, or through layers (a blank line starts a layer)
not-in-a-shape = `{ $value }` means nothing here: draw a shape in one letter or in `#`, with `.` or a space for an empty cell
two-letters = this shape has two letters: put a blank line between shapes
shape-too-large = a shape is past the limit of { $most } cells on a side
shapes-too-many = the shapes together are past the limit of { $most } cells
shape-in-parts = the cells of shape { $number } do not all touch; it moves as one piece (a blank line separates shapes)
no-shapes = the file has no shape

## Sudoku lists

title-skipped = skipped the title "{ $title }"
not-a-puzzle = `{ $value }` is not a puzzle; start a comment with #
several-puzzles = too many values: this line has more than one puzzle; put each on a line of its own
not-a-symbol = `{ $value }` means nothing here: a cell is 1-9 or A-G, or `.` or 0 for a blank
symbol-too-large = a { $side }×{ $side } puzzle has no symbol { $symbol }
cell-count = too few or too many values: { $found } cells are neither a row nor a puzzle (a 9×9 puzzle has 81)
box-mismatch = too few or too many values: { $found } cells do not make the { $side }×{ $side } puzzle that --box asks for
row-length = ragged row: { $found } cells in place of { $side }
rows-short = too few values: the grid ends after { $rows } of its { $side } rows

## Captions

best-placement = The marked cells add up to { $sum }.
layer = Layer { $layer }
route = Each number is the move at which the piece first covers that cell.
placed = Pieces placed: { $count }. No more fit: as many groups, which each hold one piece at most, cover all open cells.
placed-on-lines = Pieces placed: { $count }. No more fit, since as many lines cover all open cells.
