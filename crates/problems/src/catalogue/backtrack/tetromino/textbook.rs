//! Every walk of four cells is a tetromino. The T is no walk, so it is tried apart.

use std::sync::LazyLock;

use super::replay as event;
use super::{FORMS, Shape};
use crate::catalogue::prelude::*;

/// A form may be left out, or have one of its 4 cells typed as any cell of a 4×4 square.
const WAYS_PER_FORM: usize = 1 + 4 * 16;

rules! {
    TRY_THE_T = "no-t";
    T_AT_THE_BORDER = "t-not-at-border";
    T_HAS_THREE_ARMS = "t-with-four-arms";
    /// Either hand of the L, and of the S, may be the one that is kept.
    MIRROR = "no-mirror".ways(4);
    EVERY_FORM = "form-missing".ways(19 * WAYS_PER_FORM);
    /// The last row and column, the row alone, or the column alone.
    LAST_LINES = "last-line-skipped".ways(3);
    ROWS_THEN_COLUMNS = "sides-swapped";
    /// Every mark stays, only that of the first cell, or all until the next start.
    UNDO_THE_MARK = "mark-not-undone".ways(3).ordered();
    SOUND_PRUNING = "unsound-pruning".ordered();
}

pub(super) fn solve(table: &Grid<i64>, run: &mut Run) -> Result<Option<i128>, OutOfSteps> {
    let table = if run.keeps(&ROWS_THEN_COLUMNS) {
        table.clone()
    } else {
        grid_of(table.rows(), table.cells().to_vec())
    };
    let largest = table.cells().iter().copied().max().unwrap_or(0).into();
    let mut search = Search {
        visited: table.map(|_| false),
        table,
        largest,
        walk: Vec::new(),
        best: None,
        best_cells: Vec::new(),
        run,
    };
    for place in search.table.places() {
        search.tell(event::START, &[place]);
        search.grow(place)?;
        search.try_t(place);
    }
    search.tell(event::DONE, &search.best_cells);
    Ok(search.best)
}

pub(super) struct Search<'a> {
    pub(super) table: Grid<i64>,
    pub(super) largest: i128,
    pub(super) visited: Grid<bool>,
    pub(super) walk: Vec<Place>,
    pub(super) best: Option<i128>,
    pub(super) best_cells: Vec<Place>,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    pub(super) fn sum(&self, cells: &[Place]) -> i128 {
        cells.iter().map(|&cell| i128::from(self.table[cell])).sum()
    }

    fn grow(&mut self, place: Place) -> Result<(), OutOfSteps> {
        self.run.step()?;
        self.visited[place] = true;
        self.walk.push(place);
        self.tell(event::GROW, &[place]);
        if let [a, b, c, d] = self.walk[..] {
            self.offer(&mut [a, b, c, d]);
        } else if !self.is_pruned() {
            for next in steps(&self.table, place, self.run.directions()) {
                if !self.visited[next] {
                    self.grow(next)?;
                } else if !self.walk.ends_with(&[next, place]) {
                    self.tell(event::MARKED, &[next]);
                }
            }
        }
        self.walk.pop();
        match (self.run.breaks(&UNDO_THE_MARK), self.walk.is_empty()) {
            (Some(0), _) | (Some(1), true) | (Some(2), false) => {}
            (Some(2), true) => self.visited = self.table.map(|_| false),
            _ => self.visited[place] = false,
        }
        self.tell(
            if self.visited[place] {
                event::NO_UNDO
            } else {
                event::UNDO
            },
            &[place],
        );
        Ok(())
    }

    /// The textbook does not prune. The unsound bound hopes for one cell too few.
    fn is_pruned(&self) -> bool {
        !self.run.keeps(&SOUND_PRUNING)
            && Some(self.sum(&self.walk) + self.largest * (3 - self.walk.len() as i128))
                <= self.best
    }

    fn try_t(&mut self, centre: Place) {
        let mut cells: Vec<Place> = std::iter::once(centre)
            .chain(self.table.neighbours(centre))
            .collect();
        match cells.len() - 1 {
            _ if !self.run.keeps(&TRY_THE_T) => {}
            3 if self.run.keeps(&T_AT_THE_BORDER) => self.offer(&mut cells),
            4 if self.run.keeps(&T_HAS_THREE_ARMS) => {
                (1..=4).for_each(|left_out| {
                    self.offer(&mut [&cells[..left_out], &cells[left_out + 1..]].concat())
                });
            }
            4 => self.offer(&mut cells),
            _ => {}
        }
    }

    fn offer(&mut self, cells: &mut [Place]) {
        if [&LAST_LINES, &MIRROR, &EVERY_FORM]
            .iter()
            .all(|rule| self.run.keeps(rule))
            || self.is_counted(cells)
        {
            let is_best = Some(self.sum(cells)) > self.best;
            if is_best {
                (self.best, self.best_cells) = (Some(self.sum(cells)), cells.to_vec());
            }
            let events = if self.walk.is_empty() {
                [event::TEE, event::BEST_TEE]
            } else {
                [event::SUM, event::BEST]
            };
            self.tell(events[usize::from(is_best)], cells);
        }
    }

    /// Whether a program with a wrong table of forms, or wrong bounds, sees these cells; it may move one.
    fn is_counted(&self, cells: &mut [Place]) -> bool {
        cells.sort_unstable();
        let corner = Place::new(
            cells[0].row,
            cells.iter().map(|cell| cell.column).min().unwrap_or(0),
        );
        let has_form = |form: &Shape| form.at(corner).eq(cells.iter().copied());
        if let Some(way) = self.run.breaks(&LAST_LINES) {
            let in_last = |cell: &Place| {
                [
                    cell.row + 1 == self.table.rows(),
                    cell.column + 1 == self.table.columns(),
                ]
            };
            return !cells
                .iter()
                .map(in_last)
                .any(|[row, column]| row && way != 2 || column && way != 1);
        }
        if let Some(way) = self.run.breaks(&MIRROR) {
            return !LOST_WITHOUT_MIRRORS[way].iter().any(has_form);
        }
        let Some(way) = self
            .run
            .breaks(&EVERY_FORM)
            .filter(|way| has_form(&FORMS[way % 19]))
        else {
            return true;
        };
        let Some(slip) = (way / 19).checked_sub(1) else {
            return false;
        };
        cells[slip % 4] = Place::new(corner.row + slip / 16, corner.column + slip / 4 % 4);
        self.table.contains(cells[slip % 4])
    }
}

static LOST_WITHOUT_MIRRORS: LazyLock<[Vec<Shape>; 4]> =
    LazyLock::new(|| [0, 1, 2, 3].map(lost_without_mirrors));

/// The turns of one L and of one S.
fn lost_without_mirrors(way: usize) -> Vec<Shape> {
    let handed = [
        [(0, 0), (1, 0), (2, 0), (2, 1)],
        [(0, 0), (0, 1), (1, 1), (1, 2)],
    ]
    .into_iter()
    .flat_map(Shape::new);
    let hands = [Symmetry::ALL[4 * (way % 2)], Symmetry::ALL[4 * (way / 2)]];
    handed
        .zip(hands)
        .flat_map(|(shape, hand)| shape.transformed(hand).forms(&Symmetry::TURNS))
        .collect()
}
