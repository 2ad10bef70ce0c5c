//! How learners get the robot wrong.

use gridwright_engine::grid::Direction::{Left, Right};

use super::model::{Robot, Rules, Tile, turn};
use crate::definition::Patch;
use crate::families::simulation::groups::{SIDES, gather};
use crate::families::simulation::heading::{opposite_of, right_of};
use crate::families::simulation::{Outcome, Simulation};

type Model = Simulation<Robot>;

pub(super) fn all() -> Vec<Patch<Model>> {
    vec![
        Model::replacing("looks-ahead-first", "turn", look_ahead_first),
        Model::ruling("turns-right", |rules| rules.turned = right_of),
        Model::starting("headings-swapped", |robot| {
            if matches!(robot.heading, Left | Right) {
                robot.heading = opposite_of(robot.heading);
            }
        }),
        Model::ruling("clean-floor-as-wall", |rules| rules.stops_at = |_| true),
        Model::answering("goes-on-after-the-stop", |robot| {
            let mut is_marked = robot.tiles.map(|&tile| tile == Tile::Wall);
            gather(&mut is_marked, robot.at, SIDES, |_, _| true).len()
        }),
        Model::answering("start-not-counted", |robot| robot.cleaned.len() - 1),
    ]
}

fn look_ahead_first(robot: &mut Robot, rules: &Rules) -> Outcome {
    if !robot.faces_dirt() {
        return turn(robot, rules);
    }
    robot.at = robot.neighbour(robot.heading);
    Outcome::Did("advance")
}
