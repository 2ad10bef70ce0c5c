//! Backtracking: each size of sheet on the first uncovered cell, with a cut at the best count so far.

use gridwright_engine::grid::{Grid, Place};

use super::{LARGEST_SHEET, SIDE, STOCK, Sheet};
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::backtrack::{AtSolution, Backtracking, Parts, Search};

pub(crate) struct Covering {
    /// The marked cells, as given.
    pub(super) paper: Grid<bool>,
    pub(super) uncovered: Grid<bool>,
    /// Indexed by size.
    pub(super) used: [usize; LARGEST_SHEET + 1],
    pub(super) best: Option<usize>,
}

pub(super) type SheetSearch<'m> = Search<'m, CornerByCorner>;

pub(crate) struct CornerByCorner {
    pub(super) parts: Parts<Self>,
    /// In the order in which they are tried.
    pub(super) sizes: Vec<usize>,
    pub(super) stock: usize,
    /// Whether a sheet may lie on this cell, which may be off the paper.
    pub(super) is_free: fn(&SheetSearch<'_>, Place) -> bool,
    pub(super) cover: fn(&mut SheetSearch<'_>, &mut Budget) -> Result<bool, OutOfSteps>,
    pub(super) output: fn(Option<usize>) -> Option<i64>,
}

impl CornerByCorner {
    pub(super) fn new() -> Self {
        Self {
            parts: Parts {
                is_complete: |search| first_uncovered(search).is_none(),
                record,
                fits: |search, sheet| is_in_stock(search, sheet) && has_room(search, sheet),
                apply: |search, sheet| {
                    set_uncovered(search, sheet, false);
                    search.state.used[sheet.size] += 1;
                },
                undo: |search, sheet| {
                    set_uncovered(search, sheet, true);
                    search.state.used[sheet.size] -= 1;
                },
                at_solution: AtSolution::GoOn,
            },
            sizes: (1..=LARGEST_SHEET).rev().collect(),
            stock: STOCK,
            is_free: |search, place| search.state.uncovered.get(place) == Some(&true),
            cover: |search, budget| search.explore(budget, &mut |_, _| ()),
            output: |best| Some(best.map_or(-1, |best| best as i64)),
        }
    }

    /// Leaves the search to `cover`, and prints what that found.
    pub(super) fn solve_by(
        &self,
        paper: &Grid<bool>,
        cover: impl FnOnce(&mut SheetSearch<'_>) -> Result<bool, OutOfSteps>,
    ) -> Printed {
        let covering = Covering {
            paper: paper.clone(),
            uncovered: paper.clone(),
            used: Default::default(),
            best: None,
        };
        let mut search = Search::new(self, covering);
        cover(&mut search)?;
        Ok((self.output)(search.state.best).map(|answer| format!("{answer}\n")))
    }
}

pub(super) fn first_uncovered(search: &SheetSearch<'_>) -> Option<Place> {
    let cells = search.state.uncovered.cells();
    let first = cells.iter().position(|&is_uncovered| is_uncovered)?;
    Some(Place::new(first / SIDE, first % SIDE))
}

/// Whether one more sheet would make as many as the best cover has.
pub(super) fn is_hopeless(search: &SheetSearch<'_>) -> bool {
    let sheets = search.path.len() + 1;
    search.state.best.is_some_and(|best| sheets >= best)
}

pub(super) fn is_in_stock(search: &SheetSearch<'_>, sheet: Sheet) -> bool {
    search.state.used[sheet.size] < search.model.stock
}

fn has_room(search: &SheetSearch<'_>, sheet: Sheet) -> bool {
    let is_free = search.model.is_free;
    sheet.cells().all(|place| is_free(search, place))
}

pub(super) fn set_uncovered(search: &mut SheetSearch<'_>, sheet: Sheet, is_uncovered: bool) {
    for place in sheet.cells() {
        search.state.uncovered[place] = is_uncovered;
    }
}

fn record(search: &mut SheetSearch<'_>) {
    let sheets = search.path.len();
    search.state.best = Some(search.state.best.map_or(sheets, |best| best.min(sheets)));
}

impl Backtracking for CornerByCorner {
    type State = Covering;
    type Choice = Sheet;

    fn parts(&self) -> &Parts<Self> {
        &self.parts
    }

    fn choices<'m>(search: &SheetSearch<'m>) -> impl Iterator<Item = Sheet> + use<'m> {
        let sizes = &search.model.sizes;
        let corner = first_uncovered(search).filter(|_| !is_hopeless(search));
        let sheets = move |corner| sizes.iter().map(move |&size| Sheet { corner, size });
        corner.into_iter().flat_map(sheets)
    }
}

impl Model for CornerByCorner {
    type Instance = Grid<bool>;

    fn run(&self, paper: &Grid<bool>, budget: &mut Budget) -> Printed {
        self.solve_by(paper, |search| (self.cover)(search, budget))
    }
}
