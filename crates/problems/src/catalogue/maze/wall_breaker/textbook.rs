//! Breadth-first search over a cell together with whether a wall has been broken.

use std::collections::VecDeque;

use super::replay as event;
use super::{START, goal};
use crate::catalogue::prelude::*;

rules! {
    COUNT_CELLS = "moves-counted";
    /// It prints -1, or 0.
    START_MAY_BE_GOAL = "lone-cell".ways(2);
    PRINT_MINUS_ONE = "no-minus-one";
    MARK_EACH_STATE = "one-visited-array".ordered();
    ONE_WALL_ONLY = "many-walls";
    MAY_BREAK = "never-breaks";
    NEED_NOT_BREAK = "must-break";
    ONE_STATE_IS_ENOUGH = "minimum-with-unreached";
    BREADTH_FIRST = "depth-first".ordered();
    GO_BACK = "right-and-down-only".forgets_up_and_left();
    EVERY_DIRECTION = "direction-missing".forgets_a_direction();
}

/// A cell, and the walls broken on the way to it.
pub(super) type State = (Place, usize);

pub(super) struct Search<'a> {
    pub(super) walls: &'a Grid<bool>,
    /// The cells on a shortest walk to each state, or 0 if it has not been reached.
    pub(super) lengths: Grid<[i32; 2]>,
    pub(super) queue: VecDeque<State>,
    pub(super) run: &'a mut Run,
}

pub(super) fn solve(walls: &Grid<bool>, run: &mut Run) -> Result<i32, OutOfSteps> {
    if let Some(way) = run
        .breaks(&START_MAY_BE_GOAL)
        .filter(|_| goal(walls) == START)
    {
        return Ok([-1, 0][way]);
    }
    Ok(
        match (Search {
            walls,
            lengths: walls.map(|_| [0; 2]),
            queue: VecDeque::new(),
            run,
        })
        .shortest()?
        {
            Some(length) => length - i32::from(!run.keeps(&COUNT_CELLS)),
            None => -i32::from(run.keeps(&PRINT_MINUS_ONE)),
        },
    )
}

impl Search<'_> {
    fn shortest(&mut self) -> Result<Option<i32>, OutOfSteps> {
        let start = (START, self.walls[START].into());
        self.enter(start, 1);
        self.tell(event::START, start);
        while let Some((cell, broken)) = if self.run.keeps(&BREADTH_FIRST) {
            self.queue.pop_front()
        } else {
            self.queue.pop_back()
        } {
            self.run.step()?;
            let length = self.lengths[cell][broken];
            if cell == goal(self.walls) && (broken == 1 || self.run.keeps(&NEED_NOT_BREAK)) {
                self.tell(event::ARRIVE, (cell, broken));
                match self.lengths[cell][1 - broken] {
                    _ if self.run.keeps(&ONE_STATE_IS_ENOUGH) => return Ok(Some(length)),
                    0 => {}
                    other => return Ok(Some(length.min(other))),
                }
            }
            self.tell(event::TAKE, (cell, broken));
            for next in steps(self.walls, cell, self.run.directions()) {
                let is_wall = self.walls[next];
                let state = (next, broken.max(is_wall.into()));
                if is_wall
                    && (broken == 1 && self.run.keeps(&ONE_WALL_ONLY)
                        || !self.run.keeps(&MAY_BREAK))
                {
                    self.tell(event::BLOCKED, state);
                } else if self.is_new(state) {
                    self.enter(state, length + 1);
                    self.tell(if is_wall { event::BREAK } else { event::WALK }, state);
                }
            }
        }
        self.tell(event::FAIL, (goal(self.walls), 1));
        Ok(None)
    }

    fn enter(&mut self, (cell, broken): State, length: i32) {
        self.lengths[cell][broken] = length;
        self.queue.push_back((cell, broken));
    }

    fn is_new(&self, (cell, broken): State) -> bool {
        self.lengths[cell][broken] == 0
            && (self.run.keeps(&MARK_EACH_STATE) || self.lengths[cell][1 - broken] == 0)
    }
}
