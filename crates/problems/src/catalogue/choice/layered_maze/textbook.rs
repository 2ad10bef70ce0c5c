//! Every order and every turn of the plates, with a breadth-first search for each stack.

use std::collections::VecDeque;

use super::replay as event;
use super::{Plates, SIDE};
use crate::catalogue::prelude::*;

/// No route between opposite corners is shorter.
const FEWEST: usize = 3 * (SIDE - 1);

rules! {
    COUNT_MOVES = "cells-counted";
    MINUS_ONE = "no-minus-one";
    REORDER = "no-reordering";
    /// The last turn is missing, the first, or all but the first.
    FOUR_TURNS = "turn-missing".ways(3);
    /// A flip about either diagonal in place of turns, or flips as well.
    NO_FLIPS = "flips".ways(3);
    CHECK_THE_ENTRANCE = "entrance-unchecked";
    GO_BACK_A_LAYER = "never-back-a-layer";
    TRY_ALL_STACKS = "first-success";
}

pub(super) type Plate = [[bool; SIDE]; SIDE];

pub(super) fn solve(plates: &Plates, run: &mut Run) -> Printed {
    let symmetries = match (run.breaks(&FOUR_TURNS), run.breaks(&NO_FLIPS)) {
        (Some(way), _) => Symmetry::TURNS[[0..3, 1..4, 0..1][way].clone()].to_vec(),
        (_, Some(2)) => Symmetry::ALL.to_vec(),
        (_, Some(way)) => vec![Symmetry::ALL[0], Symmetry::ALL[7 - 2 * way]],
        _ => Symmetry::TURNS.to_vec(),
    };
    let as_array = |grid: Grid<bool>| {
        std::array::from_fn(|row| std::array::from_fn(|column| grid[(row, column)]))
    };
    let turns: Vec<Vec<Plate>> = plates
        .iter()
        .map(|plate| {
            symmetries
                .iter()
                .map(|&turn| as_array(plate.transformed(turn)))
                .collect()
        })
        .collect();
    let mut search = Search {
        turns: &turns,
        order: Vec::new(),
        stack: Vec::new(),
        queue: VecDeque::new(),
        moves: Default::default(),
        best: None,
        run,
    };
    search.choose_order()?;
    let best = search
        .best
        .map(|moves| moves + usize::from(!search.run.keeps(&COUNT_MOVES)));
    Ok((best.is_some() || search.run.keeps(&MINUS_ONE))
        .then(|| Answer::or_minus_one(best).output()))
}

pub(super) struct Search<'a> {
    /// Each plate in each of its turns.
    pub(super) turns: &'a [Vec<Plate>],
    pub(super) order: Vec<usize>,
    /// The turn of each layer so far.
    pub(super) stack: Vec<usize>,
    pub(super) queue: VecDeque<[usize; 3]>,
    pub(super) moves: [[[Option<u8>; SIDE]; SIDE]; SIDE],
    pub(super) best: Option<usize>,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    fn is_done(&self) -> bool {
        self.best == Some(FEWEST) || self.best.is_some() && !self.run.keeps(&TRY_ALL_STACKS)
    }

    fn is_open(&self, [layer, row, column]: [usize; 3]) -> bool {
        self.turns[self.order[layer]][self.stack[layer]][row][column]
    }

    fn choose_order(&mut self) -> Result<(), OutOfSteps> {
        if self.order.len() == SIDE {
            self.tell(event::ORDER, None);
            return self.choose_turns();
        }
        for plate in 0..SIDE {
            if !self.order.contains(&plate)
                && !self.is_done()
                && (self.run.keeps(&REORDER) || plate == self.order.len())
            {
                self.order.push(plate);
                self.choose_order()?;
                self.order.pop();
            }
        }
        Ok(())
    }

    fn choose_turns(&mut self) -> Result<(), OutOfSteps> {
        if self.stack.len() == SIDE {
            match self.shortest()? {
                None => self.tell(event::NO_WAY, None),
                Some(moves) if self.best.is_some_and(|best| best <= moves) => {
                    self.tell(event::NO_BETTER, None)
                }
                better => {
                    self.best = better;
                    self.tell(event::BEST, None);
                }
            }
            if self.best == Some(FEWEST) {
                self.tell(event::TWELVE, None);
            }
            return Ok(());
        }
        for turn in 0..self.turns[0].len() {
            if self.is_done() {
                break;
            }
            self.stack.push(turn);
            self.tell(event::TURN, None);
            let corner = match self.stack.len() {
                1 if self.run.keeps(&CHECK_THE_ENTRANCE) => Some([0; 3]),
                SIDE => Some([SIDE - 1; 3]),
                _ => None,
            };
            if corner.is_some_and(|corner| !self.is_open(corner)) {
                self.tell(event::SHUT, corner);
            } else {
                self.choose_turns()?;
            }
            self.stack.pop();
        }
        Ok(())
    }

    fn shortest(&mut self) -> Result<Option<usize>, OutOfSteps> {
        self.moves = Default::default();
        self.moves[0][0][0] = Some(0);
        self.queue.push_back([0; 3]);
        let directions = if self.run.keeps(&GO_BACK_A_LAYER) {
            6
        } else {
            5
        };
        while let Some(cell) = self.queue.pop_front() {
            self.run.step()?;
            for &(axis, step) in &[(0, 1), (1, 1), (2, 1), (1, -1), (2, -1), (0, -1)][..directions]
            {
                let mut next = cell;
                next[axis] = next[axis].wrapping_add_signed(step);
                if next[axis] < SIDE
                    && self.is_open(next)
                    && self.moves[next[0]][next[1]][next[2]].is_none()
                {
                    self.moves[next[0]][next[1]][next[2]] =
                        self.moves[cell[0]][cell[1]][cell[2]].map(|moves| moves + 1);
                    self.queue.push_back(next);
                }
            }
            self.tell(event::TAKE, Some(cell));
        }
        Ok(self.moves[SIDE - 1][SIDE - 1][SIDE - 1].map(usize::from))
    }
}
