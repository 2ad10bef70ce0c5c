//! The tuned solver: fire and runner take free cells by turns, the fire first.
//!
//! Neither needs a cell that the other has taken. Fire that follows the runner can never pass him, so it may as
//! well stop at his trail. The search ends with the runner, however much is left to burn.

use gridwright_engine::grid::Place;

use super::waves::{Ground, Tiling, Wave};
use super::{FIRE, FREE, Maze, start};

pub(super) fn way_out(maze: &Maze) -> Option<Vec<Place>> {
    let tiling = Tiling::of(maze);
    let exits = border(maze, tiling);
    let mut ground = Ground::new(tiling, &tiling.set(maze, |symbol| symbol == FREE));
    let [mut fire, mut runner, mut spare] = [(); 3].map(|()| Wave::empty(tiling));
    let flames = tiling.set(maze, |symbol| symbol == FIRE);
    for (tile, cells) in flames.into_iter().enumerate() {
        fire.add(tile, cells);
    }
    let (tile, bit) = tiling.locate(start(maze));
    runner.add(tile, bit);

    let mut minutes = 0;
    while !runner.is_empty() {
        let at_an_exit = |&(tile, cells): &(usize, u64)| cells & exits[tile] != 0;
        if let Some((tile, cells)) = runner.tiles().find(at_an_exit) {
            let exit = tiling.first_place(tile, cells & exits[tile]);
            return Some(trail(&ground, exit, minutes));
        }
        for wave in [&mut fire, &mut runner] {
            if !wave.is_empty() {
                ground.advance(wave, &mut spare);
                std::mem::swap(wave, &mut spare);
            }
        }
        minutes += 1;
    }
    None
}

fn border(maze: &Maze, tiling: Tiling) -> Vec<u64> {
    let mut words = tiling.empty_set();
    let mut add = |row, column| {
        let (tile, bit) = tiling.locate(Place::new(row, column));
        words[tile] |= bit;
    };
    for row in 0..maze.rows() {
        add(row, 0);
        add(row, maze.columns() - 1);
    }
    for column in 0..maze.columns() {
        add(0, column);
        add(maze.rows() - 1, column);
    }
    words
}

/// The runner's cells from minute 0 to the one at which he is at the exit.
fn trail(ground: &Ground, exit: Place, minutes: usize) -> Vec<Place> {
    let mut trail = vec![exit; minutes + 1];
    for minute in (0..minutes).rev() {
        trail[minute] = ground.before(trail[minute + 1]);
    }
    trail
}
