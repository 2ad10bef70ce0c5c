//! The tuned solver: fire and runner take free cells by turns, the fire first.
//!
//! Neither needs a cell that the other has taken. Fire that follows the runner can never pass him, so it may as
//! well stop at his trail. One byte a cell is then enough, and on his trail it holds the step that led there.
//! The search ends with the runner, however much is left to burn.

use gridwright_engine::grid::Place;

use super::{FIRE, FREE, Maze, start};

/// The symbol of the frame.
const OUTSIDE: u8 = b'O';

/// A maze in a frame, so that every neighbour is a fixed offset away.
struct Framed {
    /// A symbol, or the index of an offset.
    cells: Vec<u8>,
    width: usize,
    offsets: [isize; 4],
    /// Room for the next front.
    spare: Vec<u32>,
}

impl Framed {
    fn new(maze: &Maze) -> Self {
        // One cell of the frame serves the end of a row and the start of the next.
        let width = maze.columns() + 1;
        let mut cells = vec![OUTSIDE; (maze.rows() + 2) * width];
        for (framed, row) in cells[width..].chunks_mut(width).zip(maze.iter_rows()) {
            framed[..row.len()].copy_from_slice(row);
        }
        Self {
            cells,
            width,
            offsets: [1, width as isize, -1, -(width as isize)],
            spare: Vec::new(),
        }
    }

    fn index(&self, place: Place) -> u32 {
        ((place.row + 1) * self.width + place.column) as u32
    }

    fn place(&self, index: u32) -> Place {
        let width = self.width as u32;
        Place::new((index / width - 1) as usize, (index % width) as usize)
    }

    /// Replaces a front by the free cells beside it, and takes those. Returns a cell of the old front that is on
    /// the border, if any is.
    fn advance(&mut self, front: &mut Vec<u32>) -> Option<u32> {
        let cells = &mut self.cells[..];
        let mut exit = None;
        self.spare.clear();
        for &cell in front.iter() {
            for (offset, step) in self.offsets.into_iter().zip(0..) {
                let next = (cell as usize).wrapping_add_signed(offset);
                if cells[next] == FREE {
                    cells[next] = step;
                    self.spare.push(next as u32);
                } else if cells[next] == OUTSIDE {
                    exit = Some(cell);
                }
            }
        }
        std::mem::swap(front, &mut self.spare);
        exit
    }

    /// The runner's cells from minute 0 to the one at which he is at `end`.
    fn trail(&self, end: u32, minutes: usize) -> Vec<Place> {
        let mut trail = vec![self.place(end); minutes + 1];
        let mut cell = end as usize;
        for place in trail[..minutes].iter_mut().rev() {
            cell = cell.wrapping_add_signed(-self.offsets[usize::from(self.cells[cell])]);
            *place = self.place(cell as u32);
        }
        trail
    }
}

pub(super) fn way_out(maze: &Maze) -> Option<Vec<Place>> {
    let mut framed = Framed::new(maze);
    let numbered = framed.cells.iter().zip(0..);
    let mut fire: Vec<u32> = numbered
        .filter(|&(&cell, _)| cell == FIRE)
        .map(|(_, at)| at)
        .collect();
    let mut runner = vec![framed.index(start(maze))];
    let mut minutes = 0;
    while !runner.is_empty() {
        framed.advance(&mut fire);
        if let Some(exit) = framed.advance(&mut runner) {
            return Some(framed.trail(exit, minutes));
        }
        minutes += 1;
    }
    None
}
