//! The snake as a deque of cells: the head is added at the front, and the tail is taken from the back.

use std::collections::{BTreeSet, VecDeque};

use gridwright_engine::grid::{Direction, Place};

use super::{Game, START, Turn};
use crate::families::simulation::heading::{ahead, left_of, right_of};
use crate::families::simulation::{Outcome, Phase, World};

pub(crate) struct Play {
    pub(super) side: usize,
    pub(super) apples: BTreeSet<Place>,
    /// Those still to come.
    pub(super) turns: VecDeque<Turn>,
    pub(super) body: VecDeque<Place>,
    pub(super) heading: Direction,
    pub(super) second: usize,
}

pub(crate) struct Rules {
    pub(super) is_body: fn(&Play, Place) -> bool,
    /// The heading after an `L`, and after a `D`.
    pub(super) turned: [fn(Direction) -> Direction; 2],
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            is_body: |play, cell| play.body.contains(&cell),
            turned: [left_of, right_of],
        }
    }
}

impl Play {
    /// The cell before the head, if that is on the board.
    pub(super) fn next_cell(&self) -> Option<Place> {
        ahead(self.body[0], self.heading).filter(|cell| cell.row.max(cell.column) < self.side)
    }
}

impl World for Play {
    type Instance = Game;
    type Rules = Rules;
    type Answer = usize;

    const PHASES: &[(&str, Phase<Self>)] = &[
        ("tick", tick),
        ("advance", advance),
        ("eat", eat),
        ("turn", turn),
    ];

    fn start(game: &Game) -> Self {
        Self {
            side: game.side,
            apples: game.apples.iter().copied().collect(),
            turns: game.turns.iter().copied().collect(),
            body: [START].into(),
            heading: Direction::Right,
            second: 0,
        }
    }

    fn answer(&self) -> usize {
        self.second
    }
}

pub(super) fn tick(play: &mut Play, _: &Rules) -> Outcome {
    play.second += 1;
    Outcome::Quiet
}

fn advance(play: &mut Play, rules: &Rules) -> Outcome {
    match play.next_cell() {
        None => Outcome::Ended("wall"),
        Some(cell) if (rules.is_body)(play, cell) => Outcome::Ended("bite"),
        Some(cell) => {
            play.body.push_front(cell);
            Outcome::Did("advance")
        }
    }
}

fn eat(play: &mut Play, _: &Rules) -> Outcome {
    if play.apples.remove(&play.body[0]) {
        return Outcome::Did("eat");
    }
    play.body.pop_back();
    Outcome::Did("follow")
}

fn turn(play: &mut Play, rules: &Rules) -> Outcome {
    let Some(turn) = play.turns.pop_front_if(|turn| turn.second == play.second) else {
        return Outcome::Quiet;
    };
    play.heading = rules.turned[usize::from(turn.is_right)](play.heading);
    Outcome::Did("turn")
}
