//! The known ways to get the escape wrong.

use gridwright_engine::grid::Direction;
use gridwright_engine::spread::Cell;

use super::model::{Escape, NEVER};
use super::{FIRE, Maze, WALL, fuel};
use crate::boards::direction_name;
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::Step;
use crate::families::flood::mistakes::in_the_sources;

fn closing(id: &'static str, closes: fn(u32) -> u32) -> Patch<Escape> {
    mistake(id, move |escape: &mut Escape| escape.closes = closes)
}

fn unreached_burns(unreached: fn(&Maze) -> u32) -> Patch<Escape> {
    mistake("unreached-burns", move |escape: &mut Escape| {
        escape.unreached = unreached
    })
}

/// Without a step in this direction, nobody leaves over that side either, unless the border is tested apart.
fn direction_missing(missing: Direction) -> [Patch<Escape>; 2] {
    let within = mistake("direction-missing", move |escape: &mut Escape| {
        for moves in [&mut escape.fire.search.moves, &mut escape.runner.moves] {
            moves.retain(|&step| step != Step::from(missing));
        }
    });
    let within = within.with_detail(direction_name(missing));
    let out_too = within.and(move |escape| escape.exits.retain(|&side| side != missing));
    [within, out_too]
}

fn side_closed(closed: Direction) -> Patch<Escape> {
    let close = move |escape: &mut Escape| escape.exits.retain(|&side| side != closed);
    mistake("side-closed", close).with_detail(direction_name(closed))
}

pub(super) fn all() -> Vec<Patch<Escape>> {
    let mut all = vec![
        closing("tie-allowed", |burns| burns.saturating_add(1)),
        closing("fire-too-early", |burns| burns.saturating_sub(1)),
        unreached_burns(|_| 0),
        // A maze with no fire is a case of its own, but a fire that is walled off is forgotten.
        unreached_burns(|maze| {
            if maze.cells().contains(&FIRE) {
                0
            } else {
                NEVER
            }
        }),
        // The border is looked for only among the cells that he enters.
        mistake("start-on-border", |escape: &mut Escape| {
            escape.runner.is_goal = |ground, runner| runner.minute > 0 && ground[runner.at].is_exit;
        }),
        mistake("last-step-missing", |escape: &mut Escape| {
            escape.last_step = 0
        }),
        mistake("fire-passes-walls", |escape: &mut Escape| {
            escape.fuel = |symbol| {
                if symbol == WALL {
                    Cell::Open
                } else {
                    fuel(symbol)
                }
            };
        }),
        mistake("wrong-word", |escape: &mut Escape| escape.no_way = "-1"),
    ];
    for patch in in_the_sources() {
        let patch = patch.within(|escape: &mut Escape| &mut escape.fire);
        // A fire that does not spread may still bar its own cell.
        if patch.id == "one-source" {
            all.push(patch.and(|escape| escape.bars = |symbol| symbol == WALL || symbol == FIRE));
        }
        all.push(patch);
    }
    all.extend(Direction::ALL.map(side_closed));
    all.extend(Direction::ALL.into_iter().flat_map(direction_missing));
    all
}
