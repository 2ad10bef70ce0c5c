//! Breadth-first search, with all ripe tomatoes in the queue at the start.

use std::collections::VecDeque;

use super::replay as event;
use super::{RIPE, Slot, UNRIPE, Volume, Voxel, volume_of};
use crate::catalogue::prelude::*;

rules! {
    /// It prints -1, or 1.
    ALL_RIPE_IS_ZERO = "all-ripe".ways(2);
    /// One too many, or one too few.
    START_ON_DAY_ZERO = "day-off-by-one".ways(2);
    NONE_RIPE_IS_NEVER = "none-ripe";
    LOOK_FOR_LEFTOVERS = "leftovers-unchecked";
    /// Only the first ripe tomato spreads, or only the last.
    EVERY_SOURCE = "one-source".ways(2);
    SOURCES_TOGETHER = "sources-in-turn";
    COLUMNS_THEN_ROWS = "axes-swapped";
    ROWS_ARE_APART = "aliased-rows";
    BREADTH_FIRST = "depth-first".ordered();
    EVERY_DIRECTION = "direction-missing".forgets_a_direction();
    /// Neither up nor down a layer, never down, or never up.
    CHANGE_LAYERS = "layer-move-missing".ways(3);
    LAYERS_ARE_APART = "layers-touch";
    /// The days are kept in 8 or 16 bits, without or with a sign.
    WIDE_COUNTER = "narrow-counter".ways(4);
}

pub(super) fn solve(tomatoes: &Volume<Slot>, run: &mut Run) -> Result<Option<i64>, OutOfSteps> {
    let tomatoes = &if run.keeps(&COLUMNS_THEN_ROWS) {
        tomatoes.clone()
    } else {
        volume_of(
            tomatoes.columns(),
            tomatoes.rows(),
            tomatoes.cells().to_vec(),
        )
    };
    let mut sources: Vec<Voxel> = tomatoes
        .voxels()
        .filter(|&cell| tomatoes[cell] == RIPE)
        .collect();
    match (
        sources.is_empty(),
        tomatoes.cells().contains(&UNRIPE),
        run.breaks(&ALL_RIPE_IS_ZERO),
    ) {
        (_, false, Some(way)) => return Ok([None, Some(1)][way]),
        (true, ..) if !run.keeps(&NONE_RIPE_IS_NEVER) => return Ok(Some(0)),
        _ => {}
    }
    if let Some(way) = run.breaks(&EVERY_SOURCE) {
        sources = [sources.first(), sources.last()][way]
            .into_iter()
            .copied()
            .collect();
    }
    let days = tomatoes.map(|&slot| (slot == RIPE).then_some(0));
    let mut search = Search {
        tomatoes,
        days,
        column_seen: vec![false; tomatoes.columns()],
        queue: VecDeque::new(),
        run,
    };
    for group in sources.chunks(if search.run.keeps(&SOURCES_TOGETHER) {
        usize::MAX
    } else {
        1
    }) {
        search.queue.extend(group);
        search.tell(event::SOURCES, None, None);
        search.spread()?;
    }
    search.tell(event::FINISH, None, None);
    Ok(search.answer())
}

pub(super) struct Search<'a> {
    pub(super) tomatoes: &'a Volume<Slot>,
    pub(super) days: Volume<Option<i32>>,
    /// What a visited array is when all its rows are one list. A correct search has no use for this.
    pub(super) column_seen: Vec<bool>,
    pub(super) queue: VecDeque<Voxel>,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    fn spread(&mut self) -> Result<(), OutOfSteps> {
        let moves = self.moves();
        while let Some(cell) = if self.run.keeps(&BREADTH_FIRST) {
            self.queue.pop_front()
        } else {
            self.queue.pop_back()
        } {
            self.run.step()?;
            self.tell(event::TAKE, Some(cell), None);
            for &step in &moves {
                let next = self.moved(cell, step);
                if self.tomatoes.get(next) == Some(&UNRIPE)
                    && self.days[next].is_none()
                    && !self.column_seen[next.column]
                {
                    self.days[next] = self.days[cell].map(|day| day + 1);
                    self.column_seen[next.column] = !self.run.keeps(&ROWS_ARE_APART);
                    self.queue.push_back(next);
                    self.tell(event::RIPEN, Some(cell), Some(next));
                }
            }
        }
        Ok(())
    }

    /// Changes of layer, row and column.
    fn moves(&self) -> Vec<[isize; 3]> {
        let flat = self.run.directions().map(Direction::offset);
        let layers: &[isize] = self
            .run
            .breaks(&CHANGE_LAYERS)
            .map_or(&[1, -1], |way| [&[][..], &[1], &[-1]][way]);
        flat.map(|(down, right)| [0, down, right])
            .chain(layers.iter().map(|&up| [up, 0, 0]))
            .collect()
    }

    /// It may be off the board.
    fn moved(&self, cell: Voxel, [up, down, right]: [isize; 3]) -> Voxel {
        let (layer, row, rows) = (
            cell.layer.wrapping_add_signed(up),
            cell.row.wrapping_add_signed(down),
            self.tomatoes.rows(),
        );
        let column = cell.column.wrapping_add_signed(right);
        if self.run.keeps(&LAYERS_ARE_APART) {
            return Voxel::new(layer, row, column);
        }
        let line = layer.wrapping_mul(rows).wrapping_add(row);
        Voxel::new(line / rows, line % rows, column)
    }

    fn answer(&self) -> Option<i64> {
        let mut cells = self.tomatoes.cells().iter().zip(self.days.cells());
        if cells.any(|(&slot, day)| slot == UNRIPE && day.is_none())
            && self.run.keeps(&LOOK_FOR_LEFTOVERS)
        {
            return None;
        }
        let as_stored = |&day: &i32| match self.run.breaks(&WIDE_COUNTER) {
            None => i64::from(day),
            Some(way) => [
                (day as u8).into(),
                (day as i8).into(),
                (day as u16).into(),
                (day as i16).into(),
            ][way],
        };
        let last = self
            .days
            .cells()
            .iter()
            .flatten()
            .map(as_stored)
            .max()
            .unwrap_or(0);
        Some(
            last + self
                .run
                .breaks(&START_ON_DAY_ZERO)
                .map_or(0, |way| [1, -1][way]),
        )
    }
}
