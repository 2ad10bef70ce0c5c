//! Breadth-first search over poses: the two cells of the robot, in reading order.

use std::collections::VecDeque;

use super::replay as event;
use super::{START, goal};
use crate::catalogue::prelude::*;

rules! {
    /// The mark may be on the first cell, on the second, or on both.
    MARK_POSES = "visited-per-cell".ways(3).ordered();
    BOTH_PIVOTS = "one-pivot".ways(2);
    BREADTH_FIRST = "depth-first".ordered();
    /// For all turns, or for one of the eight.
    CHECK_THE_SWEEP = "sweep-unchecked".ways(9);
    SLIDE_SIDEWAYS = "no-sideways-slide";
    /// For slides alone, or for turns too.
    GO_BACK = "never-up-or-left".ways(2);
    EITHER_WAY_AT_THE_GOAL = "goal-one-way".ways(2);
    EVERY_MOVE = "move-missing".ways(16);
}

pub(super) type Pose = [Place; 2];

/// One of the robot's 16 moves: eight when it lies, and eight when it stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) stands: bool,
    pub(super) direction: Direction,
    /// Which cell stays in a turn; `None` for a slide.
    pub(super) pivot: Option<usize>,
}

impl Move {
    /// The slides, then the turns.
    fn all_for(
        stands: bool,
        directions: impl IntoIterator<Item = Direction> + Clone,
    ) -> impl Iterator<Item = Self> {
        let moves = [None, Some(0), Some(1)].into_iter().flat_map(move |pivot| {
            directions.clone().into_iter().map(move |direction| Self {
                stands,
                direction,
                pivot,
            })
        });
        moves.filter(|action| action.pivot.is_none() || action.is_sideways())
    }

    pub(super) fn numbered(number: usize) -> Option<Self> {
        Self::all_for(number >= 8, Direction::ALL).nth(number % 8)
    }

    fn is_sideways(self) -> bool {
        matches!(self.direction, Direction::Left | Direction::Right) == self.stands
    }

    fn is_known_to(self, run: &Run) -> bool {
        let goes_back = matches!(self.direction, Direction::Up | Direction::Left);
        (self.pivot.is_none() || run.breaks(&BOTH_PIVOTS) != self.pivot)
            && (self.pivot.is_some() || !self.is_sideways() || run.keeps(&SLIDE_SIDEWAYS))
            && !run
                .breaks(&GO_BACK)
                .is_some_and(|way| goes_back && (way == 1 || self.pivot.is_none()))
            && run.breaks(&EVERY_MOVE).and_then(Self::numbered) != Some(self)
    }

    fn checks_its_sweep(self, run: &Run) -> bool {
        run.breaks(&CHECK_THE_SWEEP)
            .is_none_or(|way| way > 0 && Self::spoilt_by(CHECK_THE_SWEEP.broken(way)) != Some(self))
    }

    /// The move that a mistake is about, if it is about just one.
    pub(super) fn spoilt_by(mistake: Mistake) -> Option<Self> {
        match mistake.way.checked_sub(1) {
            _ if mistake.breaks(&EVERY_MOVE) => Self::numbered(mistake.way),
            Some(turn) if mistake.breaks(&CHECK_THE_SWEEP) => {
                Self::numbered(turn / 4 * 8 + 4 + turn % 4)
            }
            _ => None,
        }
    }

    /// The pose after this move, if there is room for it.
    pub(super) fn after(self, open: &Grid<bool>, pose: Pose, checks_sweep: bool) -> Option<Pose> {
        let beside = |cell| steps(open, cell, [self.direction]).find(|&next| open[next]);
        let Some(pivot) = self.pivot else {
            return Some([beside(pose[0])?, beside(pose[1])?]);
        };
        let (end, swept) = (beside(pose[pivot])?, beside(pose[1 - pivot]));
        (swept.is_some() || !checks_sweep).then(|| [pose[pivot].min(end), pose[pivot].max(end)])
    }
}

pub(super) fn stands([first, second]: Pose) -> bool {
    first.column == second.column
}

pub(super) fn solve(open: &Grid<bool>, run: &mut Run) -> Result<Option<usize>, OutOfSteps> {
    let mut search = Search {
        open,
        times: [open.map(|_| None), open.map(|_| None)],
        queue: VecDeque::new(),
        run,
    };
    search.reach(START, 0);
    search.tell(event::BEGIN, START, 0, None);
    search.run_to_goal()
}

pub(super) struct Search<'a> {
    pub(super) open: &'a Grid<bool>,
    /// When each pose was reached, by its first cell: lying, and standing.
    pub(super) times: [Grid<Option<usize>>; 2],
    pub(super) queue: VecDeque<(Pose, usize)>,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    fn run_to_goal(&mut self) -> Result<Option<usize>, OutOfSteps> {
        while let Some((pose, time)) = if self.run.keeps(&BREADTH_FIRST) {
            self.queue.pop_front()
        } else {
            self.queue.pop_back()
        } {
            self.run.step()?;
            self.tell(event::TAKE, pose, time, None);
            if pose.contains(&goal(self.open))
                && self.run.breaks(&EITHER_WAY_AT_THE_GOAL) != Some(stands(pose).into())
            {
                self.tell(event::ARRIVE, pose, time, None);
                return Ok(Some(time));
            }
            for action in Move::all_for(stands(pose), self.run.directions()) {
                let next = action.after(self.open, pose, action.checks_its_sweep(self.run));
                let is_new = next
                    .filter(|_| action.is_known_to(self.run))
                    .map(|next| self.reach(next, time + 1));
                self.tell_move(pose, time, action, is_new);
            }
        }
        Ok(None)
    }

    /// Queues the pose unless it was reached before. Returns whether it is new.
    fn reach(&mut self, pose: Pose, time: usize) -> bool {
        let (table, cells) = match self.run.breaks(&MARK_POSES) {
            None => (usize::from(stands(pose)), &pose[..1]),
            Some(way) => (0, [&pose[..1], &pose[1..], &pose[..]][way]),
        };
        let is_new = cells.iter().any(|&cell| self.times[table][cell].is_none());
        if is_new {
            cells
                .iter()
                .for_each(|&cell| self.times[table][cell] = Some(time));
            self.queue.push_back((pose, time));
        }
        is_new
    }
}
