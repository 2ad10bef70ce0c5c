//! How learners get the cheese wrong.

use super::model::{Plate, let_air_in};
use crate::definition::Patch;
use crate::families::simulation::groups::{SIDES, SIDES_AND_CORNERS};
use crate::families::simulation::{Outcome, Simulation};

type Model = Simulation<Plate>;

pub(super) fn all() -> Vec<Patch<Model>> {
    vec![
        Model::replacing("holes-melt", "air", |plate, ()| {
            plate.is_air = plate.cheese.map(|&is_cheese| !is_cheese);
            Outcome::Quiet
        }),
        // Air that goes on through what it has just melted gets everywhere.
        Model::replacing("air-runs-on", "air", |plate, ()| {
            plate.is_air = plate.cheese.map(|_| true);
            Outcome::Quiet
        }),
        Model::replacing("holes-stay-sealed", "air", find_the_air_only_once),
        Model::replacing("air-passes-corners", "air", |plate, ()| {
            let_air_in(plate, SIDES_AND_CORNERS)
        }),
        Model::answering("counted-after-melting", |plate| match plate.hour {
            1 => "1\n0".to_owned(),
            hours => format!("{hours}\n{}", plate.last),
        }),
        Model::answering("empty-hour-counted", |plate| {
            format!("{}\n{}", plate.hour + 1, plate.last)
        }),
        Model::answering("lines-swapped", |plate| {
            format!("{}\n{}", plate.last, plate.hour)
        }),
    ]
}

/// After the first hour, only melted cheese becomes air.
fn find_the_air_only_once(plate: &mut Plate, (): &()) -> Outcome {
    if plate.hour == 1 {
        return let_air_in(plate, SIDES);
    }
    for cell in plate.cheese.places() {
        plate.is_air[cell] |= plate.melted_in[cell] > 0;
    }
    Outcome::Quiet
}
