//! Each second spreads the dust from a copy of the room, and then shifts it along two lists of cells.

use gridwright_engine::grid::{Direction, Grid, Place};

use super::{PURIFIER, Room};
use crate::families::simulation::heading::{ahead, left_of, right_of};
use crate::families::simulation::{Outcome, Phase, World};

pub(crate) struct Air {
    pub(super) dust: Grid<i64>,
    /// The dust as this second began.
    pub(super) before: Grid<i64>,
    /// The upper and the lower loop, in the order of the wind and without the purifier.
    pub(super) loops: [Vec<Place>; 2],
    pub(super) second: usize,
    seconds: usize,
}

pub(crate) struct Rules {
    /// What a cell gives to each neighbour.
    pub(super) share: fn(&Air, Place) -> i64,
    /// How many shares it loses.
    pub(super) shares_lost: fn(&Air, Place) -> usize,
    /// What the wind puts on the first cell of a loop.
    pub(super) blown_out: fn(&Air, &[Place]) -> i64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            share: |air, cell| air.before[cell] / 5,
            shares_lost: |air, cell| air.receivers(cell).count(),
            blown_out: |_, _| 0,
        }
    }
}

impl Air {
    pub(super) fn is_purifier(&self, cell: Place) -> bool {
        self.before[cell] == i64::from(PURIFIER)
    }

    pub(super) fn receivers(&self, cell: Place) -> impl Iterator<Item = Place> {
        self.dust
            .neighbours(cell)
            .filter(|&next| !self.is_purifier(next))
    }
}

/// Follows the wind from one half of the purifier until it is back, with a turn at each wall.
fn wind(room: &Room, row: usize, turned: fn(Direction) -> Direction) -> Vec<Place> {
    let mut cells = Vec::new();
    let mut at = Place::new(row, 0);
    let mut heading = Direction::Right;
    loop {
        match ahead(at, heading).filter(|&next| room.dust.contains(next)) {
            None => heading = turned(heading),
            Some(next) if room.dust[next] == PURIFIER => return cells,
            Some(next) => {
                cells.push(next);
                at = next;
            }
        }
    }
}

impl World for Air {
    type Instance = Room;
    type Rules = Rules;
    type Answer = i64;

    const PHASES: &[(&str, Phase<Self>)] = &[("tick", tick), ("spread", spread), ("blow", blow)];

    fn start(room: &Room) -> Self {
        let dust = room.dust.map(|&amount| i64::from(amount));
        let upper_row = room.upper_row();
        Self {
            before: dust.clone(),
            dust,
            loops: [
                wind(room, upper_row, left_of),
                wind(room, upper_row + 1, right_of),
            ],
            second: 0,
            seconds: room.seconds,
        }
    }

    fn answer(&self) -> i64 {
        self.dust.cells().iter().filter(|&&amount| amount > 0).sum()
    }

    fn steps_per_turn(&self) -> usize {
        self.dust.cells().len()
    }
}

fn tick(air: &mut Air, _: &Rules) -> Outcome {
    if air.second == air.seconds {
        return Outcome::Ended("total");
    }
    air.second += 1;
    Outcome::Quiet
}

fn spread(air: &mut Air, rules: &Rules) -> Outcome {
    air.before = air.dust.clone();
    for cell in air.dust.places() {
        let share = (rules.share)(air, cell);
        if share == 0 {
            continue;
        }
        air.dust[cell] -= share * (rules.shares_lost)(air, cell) as i64;
        for next in air.dust.neighbours(cell) {
            if !air.is_purifier(next) {
                air.dust[next] += share;
            }
        }
    }
    Outcome::Did("spread")
}

fn blow(air: &mut Air, rules: &Rules) -> Outcome {
    for cells in &air.loops {
        let mut carried = (rules.blown_out)(air, cells);
        for &cell in cells {
            std::mem::swap(&mut carried, &mut air.dust[cell]);
        }
    }
    Outcome::Did("blow")
}
