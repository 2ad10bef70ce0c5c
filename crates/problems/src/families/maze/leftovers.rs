//! Searches that start on what the case before left behind: its marks, or its queue.

use std::collections::BTreeSet;

use super::Maze;
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Board, Point, State, Step};

/// The cells that any case so far has marked.
pub(crate) type Marks = BTreeSet<Point>;

/// The cells that still waited when a search met its goal, with their distances.
pub(crate) type Waiting = Vec<(Point, u32)>;

impl<B: Board> Maze<B, Point, Step> {
    /// The output of a program that never clears its visited array.
    pub(crate) fn run_on_old_marks(
        &self,
        board: &B,
        marks: &mut Marks,
        budget: &mut Budget,
    ) -> Printed {
        let mut search = self.search.on(board);
        for cell in search.map.points().filter(|cell| marks.contains(cell)) {
            search.tables.set_visited(cell.entry());
        }
        search.run(&[(self.start)(&search.map)], budget, |_, _| ())?;
        let cells = search.map.points();
        marks.extend(cells.filter(|cell| search.tables.is_visited(cell.entry())));
        Ok(self.output(&search))
    }

    /// The output of a program that never empties its queue.
    pub(crate) fn run_on_old_queue(
        &self,
        board: &B,
        waiting: &mut Waiting,
        budget: &mut Budget,
    ) -> Printed {
        let mut search = self.search.on(board);
        // What a program does with a cell outside the new board depends on its arrays.
        waiting.retain(|&(cell, _)| search.map.sides.contains(cell));
        search.queue.extend(waiting.drain(..));
        search.run(&[(self.start)(&search.map)], budget, |_, _| ())?;
        waiting.extend(&search.queue);
        Ok(self.output(&search))
    }
}
