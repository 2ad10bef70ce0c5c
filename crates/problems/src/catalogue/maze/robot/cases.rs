//! Boards whose answer needs one particular move, and boards with long routes.

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_text::{Message, say};

use super::mistakes::{
    actions, goal_one_way, move_missing, sweep_unchecked, turns, visited_per_cell,
};
use super::model::{self, Action, Model, Pose, model};
use super::{Robot, START, TEXTS};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Budget, Generator, Patch, Problem, Testing, large, small};
use crate::families::breadth_first::Point;
use crate::families::maze::cases::zigzag;
use crate::families::maze::walk::goal;

const LEAST: usize = 5;
const FULL: usize = 100;
/// The moves of one way to lie.
const MOVES: usize = 8;

fn seconds(open: &Grid<bool>, model: &Model) -> Option<u32> {
    let mut search = model.search.on(open);
    search
        .run(&[model::START], &mut Budget::unlimited(), |_, _| ())
        .ok()?;
    search.arrival
}

/// Flips cells at random while the route gets no shorter, so that it winds more and more.
fn winding(rng: &mut Rng, side: usize) -> Grid<bool> {
    let right = model();
    let mut open = rng.grid(side, side, |_, _| true);
    let mut longest = 0;
    for _ in 0..200 {
        let place = Place::new(rng.below(side), rng.below(side));
        open[place] = !open[place] || START.contains(&place);
        match seconds(&open, &right).filter(|&length| length >= longest) {
            Some(length) => longest = length,
            None => open[place] = !open[place],
        }
    }
    open
}

/// Walls everywhere but along a random run of moves, which has the wanted one and ends at the goal.
fn carved(rng: &mut Rng, side: usize, wanted: Option<Action>) -> Grid<bool> {
    let open = rng.grid(side, side, |_, _| true);
    let right = model();
    let map = right.search.on(&open).map;
    let actions = actions();
    let mut carved = rng.grid(side, side, |_, place| START.contains(&place));
    let mut pose = model::START;
    let mut near_borders = || {
        let any = rng.below(side);
        rng.pick(&[0, side - 1, any, any])
    };
    let stops = [0; 3].map(|_| Place::new(near_borders(), near_borders()));
    for (leg, stop) in stops.into_iter().chain([goal(&open)]).enumerate() {
        let distance = |pose: Pose| {
            pose.0
                .iter()
                .map(|cell| cell.place().distance(stop))
                .sum::<usize>()
        };
        let mut due = wanted.filter(|_| leg == 2);
        while !pose.0.contains(&stop.into()) {
            let forced = due.take_if(|action| action.stands == pose.stands());
            let any = actions[MOVES * usize::from(pose.stands()) + rng.below(MOVES)];
            let action = forced.unwrap_or(any);
            let next = (action.make)(&map, pose, action);
            if let Some(next) =
                next.filter(|&next| forced.is_some() || distance(next) < distance(pose))
            {
                carve(&mut carved, pose, next);
                pose = next;
            }
        }
    }
    carved
}

/// The rows and the columns of both poses cross in the cells that a move needs.
fn carve(open: &mut Grid<bool>, from: Pose, to: Pose) {
    let cells = [from.0, to.0].concat().into_iter().map(Point::place);
    for (by_row, by_column) in cells
        .clone()
        .flat_map(|first| cells.clone().map(move |second| (first, second)))
    {
        open[(by_row.row, by_column.column)] = true;
    }
}

/// A board that needs the turn, with the cell that it sweeps walled, and others opened until there is a way round.
fn with_turn_blocked(rng: &mut Rng, turn: Action) -> Grid<bool> {
    let right = model();
    let careless = sweep_unchecked(turn).applied_to(model());
    let mut open = needing(rng, turn);
    let cells = rng.shuffled(open.places().skip(START.len()));
    for &cell in &cells {
        let was_open = std::mem::replace(&mut open[cell], false);
        if was_open && seconds(&open, &careless).is_none() {
            open[cell] = true;
        }
    }
    for cell in cells {
        let was_open = std::mem::replace(&mut open[cell], true);
        match seconds(&open, &right).filter(|_| !was_open) {
            Some(time) if seconds(&open, &careless) < Some(time) => break,
            Some(_) => open[cell] = false,
            None => {}
        }
    }
    open
}

/// A small board on which the mistake changes the answer, with every cell walled that can be.
/// `sample` makes a board to start from, for a side.
fn decided_by(
    rng: &mut Rng,
    mistake: &Patch<Model>,
    sample: impl Fn(&mut Rng, usize) -> Grid<bool>,
) -> Grid<bool> {
    let right = model();
    let wrong = mistake.applied_to(model());
    let is_decided = |open: &Grid<bool>| {
        seconds(open, &right).is_some_and(|time| seconds(open, &wrong) != Some(time))
    };
    let mut open = first_accepted(|| {
        let side = rng.within(5..=9);
        Some(sample(rng, side)).filter(is_decided)
    });
    for place in rng.shuffled(open.places().skip(START.len())) {
        let was_open = std::mem::replace(&mut open[place], false);
        if was_open && !is_decided(&open) {
            open[place] = was_open;
        }
    }
    open
}

/// A board whose answer needs this move.
fn needing(rng: &mut Rng, action: Action) -> Grid<bool> {
    decided_by(rng, &move_missing(action), |rng, side| {
        carved(rng, side, Some(action))
    })
}

fn any_route(rng: &mut Rng, side: usize) -> Grid<bool> {
    carved(rng, side, None)
}

/// Tight routes along the borders, where a wrong bound takes a move away.
fn corridors(_: &Robot, rng: &mut Rng, index: usize) -> Grid<bool> {
    let right = model();
    let boards = (0..12).map(|_| any_route(rng, 6 + index / 20));
    boards
        .max_by_key(|open| seconds(open, &right))
        .expect("there are twelve")
}

/// Lanes that lead to and fro across the board, joined by gaps two cells wide.
fn snake(rng: &mut Rng, side: usize, is_upright: bool) -> Grid<bool> {
    let period = if is_upright { 3 } else { 2 };
    rng.grid(side, side, |_, place| {
        let (lane, along) = if is_upright {
            (place.column, place.row)
        } else {
            (place.row, place.column)
        };
        let is_gap = if lane / period % 2 == 0 {
            along + 2 >= side
        } else {
            along < 2
        };
        lane % period != period - 1 || lane == side - 1 || is_gap
    })
}

/// Just the room to slide through all four corners: the robot's left half follows a zigzag.
fn along_the_edges(rng: &mut Rng) -> Grid<bool> {
    let walls = zigzag(rng, FULL, FULL - 1);
    let mut open = rng.grid(FULL, FULL, |_, _| false);
    for left in walls.places().filter(|&place| !walls[place]) {
        open[left] = true;
        open[(left.row, left.column + 1)] = true;
    }
    open
}

impl Testing for Robot {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("open", 3, |_, rng, index| {
                rng.grid(5 + index, 5 + index, |_, _| true)
            }),
            small("every-move", 32, |_, rng, index| {
                needing(rng, actions()[index % 16])
            }),
            small("blocked-turns", 16, |_, rng, index| {
                let turn = turns()[index % 8];
                decided_by(rng, &sweep_unchecked(turn), |rng, _| {
                    with_turn_blocked(rng, turn)
                })
            }),
            small("arrivals", 4, |_, rng, index| {
                decided_by(rng, &goal_one_way()[index % 2], any_route)
            }),
            small("same-cell", 6, |_, rng, index| {
                decided_by(rng, &visited_per_cell()[index % 3], any_route)
            }),
            small("corridors", 100, corridors),
            small("winding", 40, |_, rng, index| winding(rng, 5 + index / 8)),
            small("random", 72, |problem, rng, index| {
                problem.random(rng, 5 + index / 6)
            }),
            small("edges", 1, |_, rng, _| along_the_edges(rng)),
            large("snake", 2, |_, rng, index| snake(rng, FULL, index == 1)),
            large("largest", 2, |problem, rng, index| match index {
                0 => rng.grid(FULL, FULL, |rng, place| {
                    START.contains(&place) || !rng.chance(15)
                }),
                _ => problem.largest(rng),
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        let side = side.max(LEAST);
        let walls = rng.within(5..=30);
        rng.grid(side, side, |rng, place| {
            START.contains(&place) || !rng.chance(walls)
        })
    }

    fn largest(&self, rng: &mut Rng) -> Grid<bool> {
        rng.grid(FULL, FULL, |_, _| true)
    }

    fn violated_constraint(&self, open: &Grid<bool>) -> Option<Message> {
        (!matches!(self.solve(open, &Control::new()), Ok(Some(_))))
            .then(|| say!(TEXTS, "promised-way"))
    }
}
