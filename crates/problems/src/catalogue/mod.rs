//! The problems: a folder for each, or for each family that differs only in format.

mod alphabet;
mod layered_maze;
mod placement;
mod queens;
mod robot;
mod sudoku;
mod sudominoku;
mod tetromino;
mod tomato;
mod wall_breaker;

pub(crate) static PROBLEMS: &[&dyn crate::Entry] = &[
    &tetromino::Tetromino,
    &robot::Robot,
    &placement::BISHOPS,
    &placement::BISHOPS_WALLS,
    &placement::ROOKS_WALLS,
    &placement::ROOKS_PITS,
    &queens::Queens,
    &sudoku::Sudoku,
    &sudominoku::Sudominoku,
    &alphabet::Alphabet,
    &layered_maze::LayeredMaze,
    &tomato::FLAT,
    &tomato::LAYERED,
    &wall_breaker::WallBreaker,
];

/// What every problem's folder uses.
mod prelude {
    pub(super) use std::ops::RangeInclusive;

    pub(super) use gridwright_engine::Control;
    pub(super) use gridwright_engine::grid::{Direction, Grid, Place, Symmetry};
    pub(super) use gridwright_picture::{Board, Cell, Line, Panel, Scene, Tone};
    pub(super) use gridwright_text::{
        Field, Lang, Layout, Message, ReadError, Reader, Size, Symbols, json, say, texts,
    };
    pub(super) use serde::Serialize;

    pub(super) use crate::boards::*;
    pub(super) use crate::corridor::*;
    pub(super) use crate::explaining::{Explaining, queue_panel, spot, stack_panel};

    pub(super) use crate::problem::Problem;
    pub(super) use crate::rules::{Rule, rules};
    pub(super) use crate::simpler::*;
    pub(super) use crate::testing::{Generator, Testing, exposing, large, lines_of, small};
    pub(super) use crate::trace::{Event, events};
    pub(super) use crate::witness;
    pub(super) use crate::{About, Answer, Mistake, OutOfSteps, Printed, Rng, Run, Unsolved};
}
