//! Fields on which a single tree decides a slide or a turn, and ways along every edge.

use gridwright_engine::grid::{Grid, Place};
use gridwright_text::Message;

use super::model::Pose;
use super::{FREE, GOAL, LOG, Log, TREE, crooked, shortest};
use crate::boards::all_images;
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::maze::cases::{any_place, improved};
use crate::families::maze::walk::moves;

const LEAST: usize = 4;
const FULL: usize = 50;

fn forest(
    rng: &mut Rng,
    side: usize,
    mut is_tree: impl FnMut(&mut Rng, Place) -> bool,
) -> Grid<u8> {
    rng.grid(
        side,
        side,
        |rng, at| if is_tree(rng, at) { TREE } else { FREE },
    )
}

fn lay(field: &mut Grid<u8>, letter: u8, middle: (usize, usize), stands: bool) {
    for cell in Pose::new(Place::from(middle).into(), stands).cells() {
        field[cell.place()] = letter;
    }
}

/// Random trees, with the log and its goal anywhere.
fn scattered(rng: &mut Rng, side: usize, percent_trees: usize) -> Grid<u8> {
    first_accepted(|| {
        let mut field = forest(rng, side, |rng, _| rng.chance(percent_trees));
        for letter in [LOG, GOAL] {
            let (along, across) = (rng.within(1..=side - 2), rng.below(side));
            let stands = rng.chance(50);
            let middle = if stands {
                (along, across)
            } else {
                (across, along)
            };
            lay(&mut field, letter, middle, stands);
        }
        crooked(&field).is_none().then_some(field)
    })
}

/// A way that is as long as could be found, with each turn worth several slides.
fn winding(rng: &mut Rng, side: usize) -> Grid<u8> {
    let plant_or_fell = |rng: &mut Rng, field: &mut Grid<u8>| {
        let place = any_place(rng, field);
        field[place] = match field[place] {
            FREE => TREE,
            TREE => FREE,
            letter => letter,
        };
    };
    let score = |field: &Grid<u8>| {
        let poses = shortest(field)?;
        let turns = poses.windows(2).filter(|two| two[0].1 != two[1].1);
        Some(poses.len() + 3 * turns.count())
    };
    let open = scattered(rng, side, 0);
    improved(rng, open, plant_or_fell, score)
}

/// A field with one more tree, which makes the way longer, or shuts it if it may.
fn one_tree_more(rng: &mut Rng, side: usize, may_shut: bool) -> Grid<u8> {
    first_accepted(|| {
        let mut field = scattered(rng, side, 8);
        let before = moves(&shortest(&field))?;
        let place = Some(any_place(rng, &field)).filter(|&place| field[place] == FREE)?;
        field[place] = TREE;
        let has_changed = moves(&shortest(&field)).map_or(may_shut, |after| after > before);
        has_changed.then_some(field)
    })
}

/// The only room to turn has a tree on one of its nine cells, or none.
fn one_room(rng: &mut Rng, index: usize) -> Grid<u8> {
    let mut field = forest(rng, 6, |_, at| at.row.max(at.column) > 2);
    lay(&mut field, [LOG, GOAL][index % 2], (1, 4), false);
    lay(&mut field, [GOAL, LOG][index % 2], (4, 1), true);
    if index / 2 < 9 {
        field[(index / 6, index / 2 % 3)] = TREE;
    }
    field
}

/// The only room to turn is around the log or around its goal, so the turn is the first move or the last.
fn turn_at_an_end(rng: &mut Rng, index: usize) -> Grid<u8> {
    let mut field = forest(rng, 6, |_, at| at.row.max(at.column) > 2);
    lay(&mut field, [LOG, GOAL][index % 2], (1, 4), false);
    lay(&mut field, [GOAL, LOG][index % 2], (1, 1), true);
    all_images(&field).swap_remove(index / 2)
}

/// A lane along all four edges, with room to turn in three corners. The goal is just below the start.
fn ring(rng: &mut Rng, side: usize, image: usize) -> Grid<u8> {
    let from_the_edge = |line: usize| line.min(side - 1 - line);
    let mut field = forest(rng, side, |_, at| {
        let (rows, columns) = (from_the_edge(at.row), from_the_edge(at.column));
        let is_room = rows.max(columns) < 3 && at.row.max(at.column) > 2;
        rows.min(columns) > 0 && !is_room
    });
    lay(&mut field, LOG, (0, 1), false);
    lay(&mut field, GOAL, (2, 0), true);
    all_images(&field).swap_remove(image)
}

/// A lane in every second row, joined by gaps that are just as wide as the log.
fn long_snake(rng: &mut Rng, image: usize) -> Grid<u8> {
    let mut field = forest(rng, FULL, |_, at| match at.row % 4 {
        1 => at.column < FULL - 3,
        3 => at.column > 2,
        _ => false,
    });
    lay(&mut field, LOG, (0, 1), false);
    lay(&mut field, GOAL, (FULL - 1, FULL - 2), false);
    all_images(&field).swap_remove(image)
}

/// Open, between opposite corners. Two trees may shut the goal in.
fn open(rng: &mut Rng, is_shut: bool) -> Grid<u8> {
    let trees = [
        Place::new(FULL - 2, FULL - 2),
        Place::new(FULL - 1, FULL - 4),
    ];
    let mut field = forest(rng, FULL, |_, at| is_shut && trees.contains(&at));
    lay(&mut field, LOG, (1, 0), true);
    lay(&mut field, GOAL, (FULL - 1, FULL - 2), false);
    field
}

impl Testing for Log {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("open", 30, |_, rng, index| {
                scattered(rng, LEAST + index / 15, 0)
            }),
            small("turn-at-an-end", 16, |_, rng, index| {
                turn_at_an_end(rng, index)
            }),
            small("one-room", 20, |_, rng, index| one_room(rng, index)),
            small("one-tree-more", 60, |_, rng, index| {
                one_tree_more(rng, LEAST + index / 15, index < 15 || index % 3 == 0)
            }),
            small("winding", 50, |_, rng, index| winding(rng, 5 + index / 8)),
            small("random", 50, |problem, rng, index| {
                problem.random(rng, LEAST + index / 6)
            }),
            small("edges", 12, |_, rng, index| {
                ring(rng, if index < 4 { 9 } else { FULL }, index % 8)
            }),
            large("long-snake", 2, |_, rng, index| long_snake(rng, index)),
            large("largest", 3, |_, rng, index| match index {
                0 => scattered(rng, FULL, 8),
                _ => open(rng, index == 2),
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let percent_trees = rng.pick(&[3, 8, 14, 20]);
        scattered(rng, side.max(LEAST), percent_trees)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        open(rng, true)
    }

    fn images(&self, field: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(field)
    }

    fn violated_constraint(&self, field: &Grid<u8>) -> Option<Message> {
        crooked(field)
    }
}
