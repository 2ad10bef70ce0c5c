paper-squares-title = Cover marked cells with the fewest squares
paper-squares-teaches = why greed fails, and cutting at the best so far
paper-squares-rules =
    Some cells of a 10×10 paper are marked. You have five square sheets of each size
    from 1×1 to 5×5. Cover every marked cell, and no other. Sheets follow the grid, stay
    on the paper and do not overlap. Use as few as possible.
paper-squares-input = Ten lines of ten values: 1 is a marked cell, and 0 is not.
paper-squares-output = The fewest sheets: 0 if no cell is marked, and -1 if there is no cover.

covered = Each sheet is outlined, and its cells show its size. Sheets used: { $sheets }.
no-cover = The sheets in stock cannot cover these marked cells.

## In Gridwright

fact-beyond = Nothing: the paper is always 10×10.
fact-json = `answer` is the number of sheets. The witness has the `sheets`, each with its top left `corner` and its `size`.
fact-replay = Every paper.
fact-method = The paper is one bit mask. A branch is left once the largest sheets in stock could not beat the best cover.

## Testing

kind-blank = no marked cell
kind-corners = one sheet of each size in each corner
kind-edges = halves of a square on opposite edges
kind-stock = four, five and six squares of one size
kind-nearly-square = a square of each size, without each of its cells in turn
kind-rectangle = each rectangle from 2×2 to 8×8
kind-random = 2 to 15 sheets at random places
kind-one-cell-off = random sheets, with one cell more or less
kind-many-sheets = papers that need nearly all the small sheets
kind-holes = all cells marked, but for up to eleven
kind-largest = all cells marked, or all but up to three

mistake-greedy = Your program lays the largest sheet that fits, and never takes it back. A smaller one may leave a better rest: 6×6 needs four sheets of 3×3. Try every size.
mistake-first-cover = Your program stops at the first cover that it finds. A later one may have fewer sheets.
mistake-stock-unchecked = Your program uses any number of sheets. There are only five of each size.
mistake-stock-of-four = Your program uses at most four sheets of a size. There are five.
mistake-stock-of-six = Your program uses up to six sheets of a size. There are only five.
mistake-size-missing = Your program never lays a sheet of 5×5. Check where the loop over the sizes ends.
mistake-sheets-overlap = Your sheets overlap. A cell that is covered already must count as 0 for the next sheet.
mistake-last-line-refused = Your sheets never reach the last row or column. A sheet fits as long as `row + size <= 10`.
mistake-blank-paper = Your program prints -1 for a paper with no marked cell. That needs no sheet, so the answer is 0.
mistake-no-minus-one = Your program does not print -1 when there is no cover.
mistake-no-undo = Your program does not take a sheet off again. After the recursive call, set its cells back to 1 and return it to the stock.
mistake-stock-not-returned = Your program takes a sheet off, but does not return it to the stock. Undo the count too.
likely-slow = the search goes on past a marked cell that it could not cover, in place of returning, or it is not cut once it has as many sheets as the best cover
likely-crash = a sheet's cells are read before it is known to lie on the paper, or the search runs past the last row

## Replay

account =
    The first uncovered cell in reading order must be the top left corner of a sheet, so backtracking tries
    each size there. A ? is a marked cell that is still uncovered, and a sheet's cells show its size.
code =
    - | cover():
    covered |   if no 1 is left: best = sheets laid; return
    cut |   if sheets laid + 1 >= best: return
    corner |   cell = the first 1
    - |   for size in 5, 4, 3, 2, 1:
    no-stock |     if none of this size is left: skip
    no-room |     if it would not lie on 1s only: skip
    lay |     lay it, and take it from the stock
    - |     cover()
    undo no-undo |     take it off, and return it to the stock
stock = Stock (fewest sheets so far: { $best })
left = left
step-corner = { $cell } is the first uncovered cell. All before it is done, so its sheet must have its top left corner here.
step-cut = { $cell } needs one more sheet, and then this cover could not beat { $best }. Return.
step-no-stock = All five sheets of { $size } are in use.
step-no-room = A sheet of { $size } at { $cell } would cover a 0 or another sheet, or leave the paper.
step-lay = Lay a sheet of { $size } at { $cell }.
step-covered = Every marked cell is covered. Sheets laid: { $sheets }, the fewest so far.
step-undo = All that follows from { $size } at { $cell } has been tried. Take it off and return it to the stock, since a smaller sheet may do better.
step-no-undo = The correct search takes the { $size } at { $cell } off here. This one leaves its cells covered, though it no longer counts the sheet.

## Colours

legend-given = still to be covered
legend-trail = under a sheet
legend-placed = just laid
key-bad = to be covered
