//! Backtracking, a row at a time, with an array for the columns and one for each family of diagonals.

use crate::definition::{Budget, Model, Printed};
use crate::families::backtrack::{AtSolution, Backtracking, Event, Parts, Search};

/// The lines along which a queen can attack another row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attack {
    Column,
    /// The diagonal on which `row + column` stays the same.
    Sum,
    /// The diagonal on which `row - column` stays the same.
    Difference,
}

impl Attack {
    pub(super) const ALL: [Self; 3] = [Self::Column, Self::Sum, Self::Difference];
}

pub(crate) struct Tally {
    pub(super) side: usize,
    /// For each [`Attack`], which of its lines have a queen.
    pub(super) taken: [Vec<bool>; 3],
    pub(super) ways: u64,
}

impl Tally {
    /// The index of the line through a cell.
    pub(super) fn line(&self, attack: Attack, row: usize, column: usize) -> usize {
        [column, row + column, self.side - 1 + row - column][attack as usize]
    }

    pub(super) fn is_taken(&self, attack: Attack, row: usize, column: usize) -> bool {
        self.taken[attack as usize][self.line(attack, row, column)]
    }
}

/// The path has the column of the queen in each row so far.
pub(super) type QueenSearch<'m> = Search<'m, RowByRow>;

pub(crate) struct RowByRow {
    pub(super) parts: Parts<Self>,
    /// What is checked before a queen is placed.
    pub(super) attacks: Vec<Attack>,
    /// How many columns the next row tries.
    pub(super) columns: fn(&QueenSearch<'_>) -> usize,
    pub(super) answer: fn(&Tally) -> u64,
}

impl RowByRow {
    pub(super) fn new() -> Self {
        Self {
            parts: Parts {
                is_complete: |search| search.path.len() == search.state.side,
                record: |search| search.state.ways += 1,
                fits: is_safe,
                apply: |search, column| set_marks(search, column, &Attack::ALL, true),
                undo: |search, column| set_marks(search, column, &Attack::ALL, false),
                at_solution: AtSolution::GoOn,
            },
            attacks: Attack::ALL.into(),
            columns: |search| search.state.side,
            answer: |tally| tally.ways,
        }
    }

    pub(super) fn count(
        &self,
        side: usize,
        budget: &mut Budget,
        mut observe: impl FnMut(&QueenSearch<'_>, Event<usize>),
    ) -> Printed {
        let diagonals = 2 * side - 1;
        let tally = Tally {
            side,
            taken: [side, diagonals, diagonals].map(|lines| vec![false; lines]),
            ways: 0,
        };
        let mut search = Search::new(self, tally);
        search.explore(budget, &mut observe)?;
        Ok(Some(format!("{}\n", (self.answer)(&search.state))))
    }
}

fn is_safe(search: &QueenSearch<'_>, column: usize) -> bool {
    let row = search.path.len();
    let is_taken = |&attack: &Attack| search.state.is_taken(attack, row, column);
    !search.model.attacks.iter().any(is_taken)
}

/// Marks or clears lines through this column of the next row.
#[inline]
pub(super) fn set_marks(
    search: &mut QueenSearch<'_>,
    column: usize,
    attacks: &[Attack],
    is_taken: bool,
) {
    let row = search.path.len();
    for &attack in attacks {
        let line = search.state.line(attack, row, column);
        search.state.taken[attack as usize][line] = is_taken;
    }
}

impl Backtracking for RowByRow {
    type State = Tally;
    /// A column.
    type Choice = usize;

    fn parts(&self) -> &Parts<Self> {
        &self.parts
    }

    fn choices<'m>(search: &QueenSearch<'m>) -> impl Iterator<Item = usize> + use<'m> {
        0..(search.model.columns)(search)
    }
}

impl Model for RowByRow {
    type Instance = usize;

    fn run(&self, &side: &usize, budget: &mut Budget) -> Printed {
        self.count(side, budget, |_, _| {})
    }
}
