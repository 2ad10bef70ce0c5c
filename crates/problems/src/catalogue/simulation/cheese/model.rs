//! Each hour the air is found afresh, and only then does anything melt.

use gridwright_engine::grid::{Grid, Place};

use crate::families::simulation::groups::{Offsets, SIDES, gather};
use crate::families::simulation::{Outcome, Phase, World};

pub(crate) struct Plate {
    pub(super) cheese: Grid<bool>,
    pub(super) is_air: Grid<bool>,
    /// The hour in which each cell has melted, or 0.
    pub(super) melted_in: Grid<u32>,
    pub(super) hour: u32,
    /// The cells that melted in the latest hour.
    pub(super) last: usize,
}

impl World for Plate {
    type Instance = Grid<bool>;
    type Rules = ();
    type Answer = String;

    const PHASES: &[(&str, Phase<Self>)] = &[
        ("check", check),
        ("air", |plate, ()| let_air_in(plate, SIDES)),
        ("melt", melt),
    ];

    fn start(cheese: &Grid<bool>) -> Self {
        Self {
            cheese: cheese.clone(),
            is_air: cheese.map(|_| false),
            melted_in: cheese.map(|_| 0),
            hour: 0,
            last: 0,
        }
    }

    fn answer(&self) -> String {
        format!("{}\n{}", self.hour, self.last)
    }

    fn steps_per_turn(&self) -> usize {
        self.cheese.cells().len()
    }

    fn true_table(&self) -> Option<Grid<Option<i64>>> {
        Some(
            self.melted_in
                .map(|&hour| (hour > 0).then_some(hour.into())),
        )
    }
}

fn check(plate: &mut Plate, (): &()) -> Outcome {
    if !plate.cheese.cells().contains(&true) {
        return Outcome::Ended("gone");
    }
    plate.hour += 1;
    Outcome::Quiet
}

pub(super) fn let_air_in(plate: &mut Plate, offsets: &Offsets) -> Outcome {
    plate.is_air = plate.cheese.map(|_| false);
    let is_open = |_, to: Place| !plate.cheese[to];
    gather(&mut plate.is_air, Place::new(0, 0), offsets, is_open);
    Outcome::Did("air")
}

fn melt(plate: &mut Plate, (): &()) -> Outcome {
    plate.last = 0;
    for cell in plate.cheese.places() {
        if plate.cheese[cell] && plate.cheese.neighbours(cell).any(|next| plate.is_air[next]) {
            plate.cheese[cell] = false;
            plate.melted_in[cell] = plate.hour;
            plate.last += 1;
        }
    }
    Outcome::Did("melt")
}
