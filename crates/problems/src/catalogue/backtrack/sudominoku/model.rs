//! Backtracking: on the first empty cell, try each unused domino, lying and standing, both ways round.

use gridwright_engine::grid::{Direction, Place};
use gridwright_engine::sudominoku::{Domino, Puzzle};
use gridwright_text::Layout;

use super::header;
use crate::catalogue::backtrack::sudoku::lines;
use crate::catalogue::backtrack::sudoku::sheet::{
    BLANK, DIGITS, SIDE, Sheet, cell_at, place_of, units,
};
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::backtrack::{AtSolution, Backtracking, Parts, Search};

/// Whether the domino with these two digits is on the grid.
pub(super) type Used = [[bool; SIDE + 1]; SIDE + 1];

const NONE_USED: Used = [[false; SIDE + 1]; SIDE + 1];

pub(crate) struct Tiling {
    pub(super) sheet: Sheet,
    pub(super) used: Used,
    /// The output so far, of earlier puzzles too.
    pub(super) printed: String,
}

pub(super) type DominoSearch<'m> = Search<'m, DominoByDomino>;

pub(crate) struct DominoByDomino {
    pub(super) parts: Parts<Self>,
    /// Where a domino's second half may lie. All cells before its first are covered.
    pub(super) directions: Vec<Direction>,
    /// The cell beside another, after the check of the bounds.
    pub(super) neighbour: fn(Place, Direction) -> Option<Place>,
    /// The digits of a domino's first and second half.
    pub(super) pairs: Vec<[u8; 2]>,
    pub(super) set_used: fn(&mut Used, [u8; 2], bool),
    /// Readies the state for the next puzzle.
    pub(super) reset: fn(&mut Tiling),
    pub(super) header: fn(usize) -> String,
    pub(super) lay_given: fn(&mut DominoSearch<'_>, Domino),
    /// Covers the empty cells, once what is given is laid.
    pub(super) fill: fn(&mut DominoSearch<'_>, &mut Budget) -> Result<bool, OutOfSteps>,
}

impl DominoByDomino {
    pub(super) fn new() -> Self {
        let pairs = DIGITS.flat_map(|first| DIGITS.map(move |second| [first, second]));
        Self {
            parts: Parts {
                is_complete: |search| search.state.sheet.next_blank(0).is_none(),
                record: print,
                fits,
                apply: lay,
                undo: lift,
                at_solution: AtSolution::Stop,
            },
            directions: vec![Direction::Right, Direction::Down],
            neighbour,
            pairs: pairs.filter(|[first, second]| first != second).collect(),
            set_used: set_both_ways_round,
            reset,
            header,
            lay_given: lay,
            fill: |search, budget| search.explore(budget, &mut |_, _| {}),
        }
    }

    /// Lays what each puzzle gives, and leaves the rest to `fill`, which is told the puzzle's index.
    ///
    /// The judge promises solutions. A puzzle without one gets its header and no grid.
    pub(super) fn solve_by(
        &self,
        puzzles: &[Puzzle],
        mut fill: impl FnMut(&mut DominoSearch<'_>, usize) -> Result<bool, OutOfSteps>,
    ) -> Printed {
        let mut tiling = Tiling {
            sheet: Sheet::EMPTY,
            used: NONE_USED,
            printed: String::new(),
        };
        for (index, puzzle) in puzzles.iter().enumerate() {
            (self.reset)(&mut tiling);
            tiling.printed += &(self.header)(index);
            let mut search = Search::new(self, tiling);
            if lay_givens(&mut search, puzzle) {
                fill(&mut search, index)?;
            }
            tiling = search.state;
        }
        Ok(Some(tiling.printed))
    }
}

pub(super) fn neighbour(from: Place, direction: Direction) -> Option<Place> {
    let (down, right) = direction.offset();
    from.offset(down, right)
        .filter(|next| next.row < SIDE && next.column < SIDE)
}

fn reset(tiling: &mut Tiling) {
    tiling.sheet = Sheet::EMPTY;
    tiling.used = NONE_USED;
}

/// Returns whether they all fit.
fn lay_givens(search: &mut DominoSearch<'_>, puzzle: &Puzzle) -> bool {
    for (&place, digit) in puzzle.singles.iter().zip(DIGITS) {
        search.state.sheet.write(cell_at(place), digit);
    }
    for &domino in &puzzle.dominoes {
        if !fits(search, domino) {
            return false;
        }
        (search.model.lay_given)(search, domino);
    }
    true
}

/// The cell and the digit of each half.
fn halves(domino: Domino) -> [(usize, u8); 2] {
    [0, 1].map(|half| (cell_at(domino.places[half]), domino.digits[half]))
}

fn fits(search: &DominoSearch<'_>, domino: Domino) -> bool {
    let Tiling { sheet, used, .. } = &search.state;
    let [first, second] = domino.digits.map(usize::from);
    let is_free = |&(cell, digit): &(usize, u8)| {
        units(cell)
            .iter()
            .all(|&unit| !sheet.is_marked(unit, digit))
    };
    !used[first][second] && halves(domino).iter().all(is_free)
}

fn set_both_ways_round(used: &mut Used, digits: [u8; 2], is_used: bool) {
    let [first, second] = digits.map(usize::from);
    used[first][second] = is_used;
    used[second][first] = is_used;
}

pub(super) fn write_digits(search: &mut DominoSearch<'_>, domino: Domino) {
    for (cell, digit) in halves(domino) {
        search.state.sheet.write(cell, digit);
    }
}

pub(super) fn erase_digits(search: &mut DominoSearch<'_>, domino: Domino) {
    for (cell, digit) in halves(domino) {
        search.state.sheet.erase(cell, digit);
    }
}

fn lay(search: &mut DominoSearch<'_>, domino: Domino) {
    write_digits(search, domino);
    (search.model.set_used)(&mut search.state.used, domino.digits, true);
}

fn lift(search: &mut DominoSearch<'_>, domino: Domino) {
    erase_digits(search, domino);
    (search.model.set_used)(&mut search.state.used, domino.digits, false);
}

fn print(search: &mut DominoSearch<'_>) {
    search.state.printed += &lines(&search.state.sheet.cells, Layout::Glued);
}

impl Backtracking for DominoByDomino {
    type State = Tiling;
    type Choice = Domino;

    fn parts(&self) -> &Parts<Self> {
        &self.parts
    }

    fn choices<'m>(search: &DominoSearch<'m>) -> impl Iterator<Item = Domino> + use<'m> {
        let model = search.model;
        let cells = search.state.sheet.cells;
        let empty = search.state.sheet.next_blank(0);
        let first = place_of(empty.expect("a full grid is complete"));
        let empty_neighbour = move |direction: &Direction| {
            (model.neighbour)(first, *direction).filter(|&second| cells[cell_at(second)] == BLANK)
        };
        let dominoes = move |second| {
            let places = [first, second];
            model
                .pairs
                .iter()
                .map(move |&digits| Domino { places, digits })
        };
        model
            .directions
            .iter()
            .filter_map(empty_neighbour)
            .flat_map(dominoes)
    }
}

impl Model for DominoByDomino {
    type Instance = Vec<Puzzle>;

    fn run(&self, puzzles: &Vec<Puzzle>, budget: &mut Budget) -> Printed {
        self.solve_by(puzzles, |search, _| (self.fill)(search, budget))
    }
}
