//! The robot's rules as the statement has them, one quarter turn at a time.

use gridwright_engine::grid::{Direction, Grid, Place};

use super::Room;
use crate::families::simulation::heading::{ahead, left_of, opposite_of};
use crate::families::simulation::{Outcome, Phase, World};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tile {
    Dirty,
    Clean,
    Wall,
}

pub(crate) struct Robot {
    pub(super) tiles: Grid<Tile>,
    pub(super) at: Place,
    pub(super) heading: Direction,
    pub(super) cleaned: Vec<Place>,
}

pub(crate) struct Rules {
    pub(super) turned: fn(Direction) -> Direction,
    pub(super) stops_at: fn(Tile) -> bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            turned: left_of,
            stops_at: |behind| behind == Tile::Wall,
        }
    }
}

impl Robot {
    pub(super) fn neighbour(&self, direction: Direction) -> Place {
        ahead(self.at, direction).expect("the border is wall")
    }

    pub(super) fn faces_dirt(&self) -> bool {
        self.tiles[self.neighbour(self.heading)] == Tile::Dirty
    }

    fn is_near_dirt(&self) -> bool {
        let mut neighbours = self.tiles.neighbours(self.at);
        neighbours.any(|cell| self.tiles[cell] == Tile::Dirty)
    }
}

impl World for Robot {
    type Instance = Room;
    type Rules = Rules;
    type Answer = usize;

    const PHASES: &[(&str, Phase<Self>)] = &[("clean", clean), ("back", back), ("turn", turn)];

    fn start(room: &Room) -> Self {
        let tile = |&is_wall: &bool| if is_wall { Tile::Wall } else { Tile::Dirty };
        Self {
            tiles: room.walls.map(tile),
            at: room.start,
            heading: room.heading,
            cleaned: Vec::new(),
        }
    }

    fn answer(&self) -> usize {
        self.cleaned.len()
    }
}

fn clean(robot: &mut Robot, _: &Rules) -> Outcome {
    if robot.tiles[robot.at] != Tile::Dirty {
        return Outcome::Quiet;
    }
    robot.tiles[robot.at] = Tile::Clean;
    robot.cleaned.push(robot.at);
    Outcome::Did("clean")
}

fn back(robot: &mut Robot, rules: &Rules) -> Outcome {
    if robot.is_near_dirt() {
        return Outcome::Quiet;
    }
    let behind = robot.neighbour(opposite_of(robot.heading));
    if (rules.stops_at)(robot.tiles[behind]) {
        return Outcome::Ended("stop");
    }
    robot.at = behind;
    Outcome::Did("back")
}

pub(super) fn turn(robot: &mut Robot, rules: &Rules) -> Outcome {
    if !robot.is_near_dirt() {
        return Outcome::Quiet;
    }
    robot.heading = (rules.turned)(robot.heading);
    if !robot.faces_dirt() {
        return Outcome::Did("turn");
    }
    robot.at = robot.neighbour(robot.heading);
    Outcome::Did("advance")
}
