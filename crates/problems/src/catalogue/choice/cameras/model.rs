//! Every turn of every camera. Each marks what it sees on a copy of the office.

use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_picture::{Cell, Tone};

use super::aim::{Aim, KINDS, Turn, turns};
use super::{EMPTY, WALL, is_camera};
use crate::boards::steps;
use crate::definition::Budget;
use crate::families::choice::replay::Drawn;
use crate::families::choice::{Goal, Menu, Rules, Score};

/// An empty cell that a camera sees.
pub(super) const SEEN: u8 = 7;

#[derive(Clone)]
pub(crate) struct Watch {
    pub(super) office: Grid<u8>,
    aims: Vec<Aim>,
}

pub(crate) struct TurnCameras {
    pub(super) cameras: fn(&Grid<u8>) -> Vec<Place>,
    /// The turns that are tried, indexed by the kind less one.
    pub(super) turns: Vec<Vec<Turn>>,
    /// Whether the view of a camera of some kind ends at some cell.
    pub(super) is_stopped: fn(u8, u8) -> bool,
    pub(super) count: fn(&Grid<u8>) -> Option<usize>,
}

impl TurnCameras {
    pub(super) fn new() -> Self {
        Self {
            cameras,
            turns: (1..=KINDS).map(|kind| turns(kind).to_vec()).collect(),
            is_stopped: |_, cell| cell == WALL,
            count: |office| Some(unseen(office)),
        }
    }
}

pub(super) fn cameras(office: &Grid<u8>) -> Vec<Place> {
    let places = office.places();
    places.filter(|&at| is_camera(office[at])).collect()
}

pub(super) fn unseen(office: &Grid<u8>) -> usize {
    office.cells().iter().filter(|&&cell| cell == EMPTY).count()
}

/// The cells that a camera's views pass, each up to where `is_stopped` ends it.
pub(super) fn in_view(office: &Grid<u8>, aim: Aim, is_stopped: impl Fn(u8) -> bool) -> Vec<Place> {
    let mut passed = Vec::new();
    for direction in aim.directions() {
        let mut place = aim.at;
        while let Some(next) = steps(office, place, [direction]).next()
            && !is_stopped(office[next])
        {
            passed.push(next);
            place = next;
        }
    }
    passed
}

impl Rules for TurnCameras {
    type Instance = Grid<u8>;
    type Pick = Aim;
    type State = Watch;

    const GOAL: Goal = Goal::Least;

    fn menu(&self, office: &Grid<u8>) -> Menu<Aim> {
        let aims = |at: Place| {
            let turns = &self.turns[usize::from(office[at]) - 1];
            turns.iter().map(|&turn| Aim { at, turn }).collect()
        };
        Menu::sequence((self.cameras)(office).into_iter().map(aims).collect())
    }

    fn start(&self, office: &Grid<u8>) -> Watch {
        Watch {
            office: office.clone(),
            aims: Vec::new(),
        }
    }

    fn apply(&self, watch: &mut Watch, aim: Aim) {
        watch.aims.retain(|earlier| earlier.at != aim.at);
        watch.aims.push(aim);
        let kind = watch.office[aim.at];
        for place in in_view(&watch.office, aim, |cell| (self.is_stopped)(kind, cell)) {
            if watch.office[place] == EMPTY {
                watch.office[place] = SEEN;
            }
        }
    }

    fn score(&self, watch: &mut Watch, _: &mut Budget) -> Score {
        Ok((self.count)(&watch.office).map(|count| count as i64))
    }
}

/// A cell's text is ASCII.
fn plain_arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Right => '>',
        Direction::Down => 'v',
        Direction::Left => '<',
    }
}

impl Drawn for TurnCameras {
    fn sides(office: &Grid<u8>) -> (usize, usize) {
        (office.rows(), office.columns())
    }

    fn cell(_: &Grid<u8>, watch: &Watch, place: Place) -> Cell {
        if let Some(aim) = watch.aims.iter().find(|aim| aim.at == place) {
            let arrows: String = aim.directions().map(plain_arrow).collect();
            return Cell::new(arrows, Tone::Chosen);
        }
        match watch.office[place] {
            EMPTY => Tone::Plain.into(),
            WALL => Tone::Wall.into(),
            SEEN => Cell::new("+", Tone::Trail),
            kind => Cell::new(kind, Tone::Given),
        }
    }
}
