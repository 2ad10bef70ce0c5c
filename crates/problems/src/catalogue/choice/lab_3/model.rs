//! Every set of M viruses, with one breadth-first search from all of them.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Tone};

use super::super::virus::{Spreading, Times};
use super::{EMPTY, Sites, VIRUS, WALL, places_of};
use crate::definition::Budget;
use crate::families::choice::replay::Drawn;
use crate::families::choice::{Goal, Menu, Rules, Score};

/// A virus that has been woken. The others stay [`VIRUS`].
pub(super) const ACTIVE: u8 = b'3';

#[derive(Clone)]
pub(crate) struct Outbreak {
    lab: Grid<u8>,
    /// `None` until the virus has spread.
    pub(super) times: Option<Times>,
}

impl Outbreak {
    /// The times of the cells that hold one of these symbols.
    fn times_of(&self, symbols: &[u8]) -> impl Iterator<Item = Option<u32>> {
        let times = self.times.iter().flat_map(Grid::cells);
        let cells = self.lab.cells().iter().zip(times);
        cells.filter_map(|(cell, &time)| symbols.contains(cell).then_some(time))
    }

    pub(super) fn reaches_all(&self, symbols: &[u8]) -> bool {
        self.times_of(symbols).all(|time| time.is_some())
    }

    /// When the last such cell is infected, if any is.
    pub(super) fn latest(&self, symbols: &[u8]) -> Option<i64> {
        self.times_of(symbols).flatten().max().map(i64::from)
    }
}

pub(crate) struct WakeViruses {
    pub(super) spreading: Spreading,
    pub(super) is_complete: fn(&Outbreak) -> bool,
    /// The score of an outbreak that is complete.
    pub(super) time: fn(&Outbreak) -> i64,
    /// The score of any other.
    pub(super) failure: Option<i64>,
}

impl WakeViruses {
    pub(super) fn new() -> Self {
        Self {
            spreading: Spreading::new(),
            is_complete: |outbreak| outbreak.reaches_all(&[EMPTY]),
            time: |outbreak| outbreak.latest(&[EMPTY]).unwrap_or(0),
            failure: None,
        }
    }
}

impl Rules for WakeViruses {
    type Instance = Sites;
    type Pick = Place;
    type State = Outbreak;

    const GOAL: Goal = Goal::Least;

    fn menu(&self, lab: &Sites) -> Menu<Place> {
        Menu::set(lab.picks, places_of(&lab.board, VIRUS))
    }

    fn start(&self, lab: &Sites) -> Outbreak {
        Outbreak {
            lab: lab.board.clone(),
            times: None,
        }
    }

    fn apply(&self, outbreak: &mut Outbreak, virus: Place) {
        outbreak.lab[virus] = ACTIVE;
    }

    fn score(&self, outbreak: &mut Outbreak, budget: &mut Budget) -> Score {
        outbreak.times = Some(self.spreading.times(&outbreak.lab, ACTIVE, budget)?);
        if (self.is_complete)(outbreak) {
            Ok(Some((self.time)(outbreak)))
        } else {
            Ok(self.failure)
        }
    }
}

impl Drawn for WakeViruses {
    fn sides(lab: &Sites) -> (usize, usize) {
        (lab.board.rows(), lab.board.columns())
    }

    fn cell(_: &Sites, outbreak: &Outbreak, place: Place) -> Cell {
        let time = outbreak.times.as_ref().map(|times| times[place]);
        match (outbreak.lab[place], time) {
            (WALL, _) => Tone::Wall.into(),
            (ACTIVE, _) => Cell::new("V", Tone::Chosen),
            (VIRUS, _) => Cell::new("v", Tone::Given),
            (_, Some(Some(time))) => Cell::new(time, Tone::Trail),
            (_, Some(None)) => Tone::Bad.into(),
            (_, None) => Tone::Plain.into(),
        }
    }
}
