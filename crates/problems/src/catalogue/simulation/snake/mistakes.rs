//! How learners get the snake wrong.

use gridwright_engine::grid::{Direction, Place};

use super::model::{Play, Rules, tick};
use crate::definition::Patch;
use crate::families::simulation::{Outcome, Simulation};

type Model = Simulation<Play>;

pub(super) fn all() -> Vec<Patch<Model>> {
    vec![
        Model::ruling("tail-leaves-first", |rules| {
            rules.is_body = |play, cell| play.body.iter().rev().skip(1).any(|&part| part == cell);
        }),
        Model::replacing("apple-stays", "eat", eat_and_leave_the_apple),
        Model::moving("turns-early", "turn", "advance"),
        Model::ruling("turns-swapped", |rules| rules.turned.reverse()),
        Model::ruling("d-as-down", |rules| rules.turned[1] = |_| Direction::Down),
        Model::starting("seconds-as-durations", add_up_the_seconds),
        Model::replacing("stops-at-last-turn", "tick", tick_while_turns_are_left),
        Model::starting("apples-transposed", |play| {
            let transposed = |apple: &Place| Place::new(apple.column, apple.row);
            play.apples = play.apples.iter().map(transposed).collect();
        }),
        Model::starting("apples-from-zero", |play| {
            let shifted = |apple: &Place| apple.offset(1, 1);
            play.apples = play.apples.iter().filter_map(shifted).collect();
        }),
        Model::answering("last-second-not-counted", |play| play.second - 1),
    ]
}

fn eat_and_leave_the_apple(play: &mut Play, _: &Rules) -> Outcome {
    if !play.apples.contains(&play.body[0]) {
        play.body.pop_back();
    }
    Outcome::Quiet
}

fn add_up_the_seconds(play: &mut Play) {
    let mut total = 0;
    for turn in &mut play.turns {
        total = turn.second.saturating_add(total);
        turn.second = total;
    }
}

fn tick_while_turns_are_left(play: &mut Play, rules: &Rules) -> Outcome {
    if play.turns.is_empty() && play.second > 0 {
        return Outcome::Ended("wall");
    }
    tick(play, rules)
}
