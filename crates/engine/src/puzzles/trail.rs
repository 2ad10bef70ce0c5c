//! The longest walk that never meets a label twice.
//!
//! Two ideas cut the depth-first search. Walks that reach one cell with one set of labels have the
//! same future, so only the first goes on. And to beat the best walk by `k` more steps, a walk needs
//! `k` unused labels within `k` steps of its end, which a table answers at once.
//!
//! ```text
//! A B C      A-B-C-D reaches the middle of the last row in three ways: one state.
//! B C D
//! C D E
//! ```

use crate::error::require;
use crate::grid::{Grid, Place};
use crate::search::control::Pacer;
use crate::{Control, Error};

/// A set of labels is one word.
const MAX_LABELS: usize = 64;
/// The most states remembered: 8 MiB. A forgotten state is searched again, which is only slower.
const MAX_STATES: usize = 1 << 19;

/// A longest walk from `start` in four directions on which all labels differ, `start` included.
///
/// Labels are below 64. The time is exponential in their number at worst; only the cells that a walk
/// could reach are read.
///
/// ```
/// use gridwright_engine::grid::{Grid, Place};
/// use gridwright_engine::{Control, trail};
///
/// let labels = Grid::from_rows([[0, 1, 0], [1, 2, 3]])?;
/// assert_eq!(trail::longest(&labels, Place::new(0, 0), &Control::new())?.len(), 4);
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
pub fn longest(labels: &Grid<u8>, start: Place, control: &Control) -> Result<Vec<Place>, Error> {
    require!(labels.contains(start), "the start {start} is off the board");
    let region = Region::around(labels, start)?;
    let mut search = Search {
        region: &region,
        walk: Vec::new(),
        best: Vec::new(),
        seen: vec![(0, 0); 1 << 10],
        states: 0,
        pacer: Pacer::every(1 << 16),
        control,
    };
    search.extend(0, region.cells[0].label, 0.0, 1.0)?;
    Ok(search
        .best
        .iter()
        .map(|&cell| region.cells[cell].place)
        .collect())
}

struct Cell {
    place: Place,
    /// A set of one label.
    label: u64,
    /// The neighbours that have neither this cell's label nor that of the start.
    neighbours: Vec<usize>,
}

/// The cells that a walk might reach, the start first.
struct Region {
    cells: Vec<Cell>,
    /// `within[k][cell]`: the labels at most `k` steps from the cell.
    within: Vec<Vec<u64>>,
}

impl Region {
    fn around(labels: &Grid<u8>, start: Place) -> Result<Self, Error> {
        let cell = |place: Place| {
            let label = labels[place];
            require!(
                usize::from(label) < MAX_LABELS,
                "the label {label} at {place} is not below {MAX_LABELS}"
            );
            Ok(Cell {
                place,
                label: 1 << label,
                neighbours: Vec::new(),
            })
        };
        let mut cells = vec![cell(start)?];
        let mut numbers = std::collections::BTreeMap::new();
        let (mut wave, mut met) = (0..1, cells[0].label);
        // A walk of `steps` steps needs one label more than that, all met within those steps.
        let mut steps = 0;
        while !wave.is_empty() && steps < met.count_ones() as usize {
            for number in wave.clone() {
                let place = cells[number].place;
                let is_new_label =
                    |next: &Place| ![labels[place], labels[start]].contains(&labels[*next]);
                for next in labels.neighbours(place).filter(is_new_label) {
                    let next_number = *numbers.entry(next).or_insert(cells.len());
                    if next_number == cells.len() {
                        cells.push(cell(next)?);
                        met |= cells[next_number].label;
                    }
                    cells[number].neighbours.push(next_number);
                }
            }
            (wave, steps) = (wave.end..cells.len(), steps + 1);
        }
        let widen = |nearer: &Vec<u64>| {
            let around = |cell: &Cell| {
                cell.neighbours
                    .iter()
                    .fold(cell.label, |all, &next| all | nearer[next])
            };
            Some(cells.iter().map(around).collect())
        };
        let own = cells.iter().map(|cell| cell.label).collect();
        let within = std::iter::successors(Some(own), widen)
            .take(met.count_ones() as usize + 1)
            .collect();
        Ok(Self { cells, within })
    }
}

struct Search<'a> {
    region: &'a Region,
    walk: Vec<usize>,
    best: Vec<usize>,
    /// A hash table of (labels, cell), where a newer state replaces an older one.
    seen: Vec<(u64, usize)>,
    states: usize,
    pacer: Pacer,
    control: &'a Control,
}

impl Search<'_> {
    /// Goes on from `cell`. This subtree is the part `done..done + share` of all the work.
    fn extend(&mut self, cell: usize, used: u64, done: f64, share: f64) -> Result<(), Error> {
        if self.pacer.is_due_after(1) {
            self.control.report(done)?;
        }
        self.walk.push(cell);
        if self.walk.len() > self.best.len() {
            self.best.clone_from(&self.walk);
        }
        let Region { cells, within } = self.region;
        let share = share / cells[cell].neighbours.len() as f64;
        for (tried, &next) in cells[cell].neighbours.iter().enumerate() {
            let needed = self.best.len() + 1 - self.walk.len();
            let can_win = (within[needed - 1][next] & !used).count_ones() as usize >= needed;
            let label = cells[next].label;
            if used & label == 0 && can_win && self.is_new((used | label, next)) {
                self.extend(next, used | label, done + share * tried as f64, share)?;
            }
        }
        self.walk.pop();
        Ok(())
    }

    fn is_new(&mut self, state: (u64, usize)) -> bool {
        self.states += 1;
        // Starting small spares an easy board the page faults of a large table.
        if self.states > 2 * self.seen.len() && self.seen.len() < MAX_STATES {
            self.seen = vec![(0, 0); 2 * self.seen.len()];
        }
        let hash =
            (state.0 ^ (state.1 as u64).rotate_right(15)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (hash >> (64 - self.seen.len().ilog2())) as usize;
        std::mem::replace(&mut self.seen[slot], state) != state
    }
}
