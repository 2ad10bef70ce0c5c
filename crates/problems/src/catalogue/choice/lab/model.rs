//! Every three empty cells, with a breadth-first search for each choice.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Tone};

use super::super::sites::places_of;
use super::super::virus::{EMPTY, Spreading, VIRUS, WALL};
use super::NEW_WALLS;
use crate::definition::Budget;
use crate::families::choice::replay::Drawn;
use crate::families::choice::{Goal, Menu, Rules, Score};

pub(crate) struct BuildWalls {
    /// The cells that may get a wall.
    pub(super) candidates: fn(&Grid<u8>) -> Vec<Place>,
    pub(super) build: fn(&mut Grid<u8>, Place),
    pub(super) spreading: Spreading,
    /// Counts the clean cells, once the virus has spread.
    pub(super) count: fn(&Grid<u8>) -> usize,
}

impl BuildWalls {
    pub(super) fn new() -> Self {
        Self {
            candidates: |lab| places_of(lab, EMPTY),
            build: |lab, place| lab[place] = WALL,
            spreading: Spreading::new(),
            count: empty_cells,
        }
    }
}

pub(super) fn empty_cells(lab: &Grid<u8>) -> usize {
    lab.cells().iter().filter(|&&cell| cell == EMPTY).count()
}

impl Rules for BuildWalls {
    type Instance = Grid<u8>;
    type Pick = Place;
    type State = Grid<u8>;

    const GOAL: Goal = Goal::Most;

    fn menu(&self, lab: &Grid<u8>) -> Menu<Place> {
        Menu::set(NEW_WALLS, (self.candidates)(lab))
    }

    fn start(&self, lab: &Grid<u8>) -> Grid<u8> {
        lab.clone()
    }

    fn apply(&self, lab: &mut Grid<u8>, wall: Place) {
        (self.build)(lab, wall);
    }

    fn score(&self, lab: &mut Grid<u8>, budget: &mut Budget) -> Score {
        let times = self.spreading.times(lab, VIRUS, budget)?;
        for place in times.places().filter(|&place| times[place].is_some()) {
            lab[place] = VIRUS;
        }
        Ok(Some((self.count)(lab) as i64))
    }
}

impl Drawn for BuildWalls {
    fn sides(lab: &Grid<u8>) -> (usize, usize) {
        (lab.rows(), lab.columns())
    }

    fn cell(given: &Grid<u8>, lab: &Grid<u8>, place: Place) -> Cell {
        match (given[place], lab[place]) {
            (WALL, _) => Tone::Wall.into(),
            (VIRUS, _) => Cell::new("V", Tone::Given),
            (_, WALL) => Cell::new("W", Tone::Chosen),
            (_, VIRUS) => Cell::new("v", Tone::Trail),
            _ => Tone::Plain.into(),
        }
    }
}
