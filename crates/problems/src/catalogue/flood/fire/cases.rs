//! Mazes in which the race is close.
//!
//! The runner gets out at an exit just if he is nearer to it than every fire is. So a fire that is placed by its
//! distance from an exit decides the answer by one minute, wherever on the way they would meet.

use gridwright_engine::grid::{Place, Symmetry, Voxel};

use super::{FIRE, FREE, Fire, Maze, RUNNER, WALL, burning, is_on_the_border, race, start};
use crate::boards::{all_images, transposed_if_odd};
use crate::cases::Rng;
use crate::cases::corridor::long_corridor;
use crate::definition::{Generator, Testing, large, small};

const FULL: usize = 1000;

fn any_place(rng: &mut Rng, maze: &Maze) -> Place {
    Place::new(rng.below(maze.rows()), rng.below(maze.columns()))
}

fn filled(rng: &mut Rng, (rows, columns): (usize, usize), symbol: u8) -> Maze {
    rng.grid(rows, columns, |_, _| symbol)
}

/// Random walls, thicker on the border so that the way out is long, and the runner well inside if he can be.
fn walled(
    rng: &mut Rng,
    sides: (usize, usize),
    percent_inside: usize,
    percent_on_border: usize,
) -> Maze {
    let mut maze = filled(rng, sides, FREE);
    for at in maze.places() {
        let is_border = is_on_the_border(&maze, at);
        if rng.chance(if is_border {
            percent_on_border
        } else {
            percent_inside
        }) {
            maze[at] = WALL;
        }
    }
    let mut inside = |side: usize| {
        if side > 2 {
            rng.within(1..=side - 2)
        } else {
            rng.below(side)
        }
    };
    maze[(inside(sides.0), inside(sides.1))] = RUNNER;
    maze
}

/// Fires anywhere, even where they are walled in.
fn with_fires(rng: &mut Rng, mut maze: Maze, count: usize) -> Maze {
    for _ in 0..count {
        let at = any_place(rng, &maze);
        if maze[at] != RUNNER {
            maze[at] = FIRE;
        }
    }
    maze
}

/// Adds a fire that comes to the runner's exit `lead` minutes after him, if there is a place for one.
fn with_rival(rng: &mut Rng, mut maze: Maze, lead: usize) -> Maze {
    let Some(way) = race::way_out(&maze) else {
        return maze;
    };
    let minutes = way.len() - 1;
    let mut from_the_exit = maze.map(|&symbol| if symbol == WALL { WALL } else { FREE });
    from_the_exit[way[minutes]] = FIRE;
    let distances = burning(&from_the_exit);
    let fits = |&at: &Place| {
        maze[at] == FREE && distances[Voxel::from(at)] == Some((minutes + lead) as u32)
    };
    let places: Vec<Place> = maze.places().filter(fits).collect();
    if !places.is_empty() {
        maze[rng.pick(&places)] = FIRE;
    }
    maze
}

/// Each rival takes the best exit by a tie, and a last one may just fail to.
fn close_race(rng: &mut Rng, index: usize) -> Maze {
    let sides = (rng.within(4..=6 + index / 8), rng.within(4..=6 + index / 8));
    let mut maze = walled(rng, sides, 10 * (index % 4), 75);
    for _ in 0..index % 3 {
        maze = with_rival(rng, maze, 0);
    }
    let lead = rng.within(0..=2).min(1);
    with_rival(rng, maze, lead)
}

/// The runner on each cell of the rim of 3×3, among cells that are all alike.
fn on_the_border(rng: &mut Rng, index: usize) -> Maze {
    let mut maze = filled(rng, (3, 3), [FREE, WALL, FIRE][index % 3]);
    let rim: Vec<Place> = maze
        .places()
        .filter(|&at| is_on_the_border(&maze, at))
        .collect();
    maze[rim[index / 3]] = RUNNER;
    maze
}

/// One corridor that turns in every direction, with an exit near one end and perhaps a fire at his heels.
fn winding(rng: &mut Rng, index: usize) -> Maze {
    let side = 4 + index / 4;
    let corridor = long_corridor(rng, [1, side, side], Voxel::new(0, 0, index % side));
    let mut maze = filled(rng, (side + 2, side + 2), WALL);
    let cells: Vec<Place> = corridor
        .iter()
        .map(|cell| Place::new(cell.row + 1, cell.column + 1))
        .collect();
    for &at in &cells {
        maze[at] = FREE;
    }
    maze[(0, cells[0].column)] = FREE;
    maze[cells[cells.len() - 2]] = RUNNER;
    maze[cells[cells.len() - 1]] = rng.pick(&[FREE, FIRE]);
    maze.transformed(rng.pick(&Symmetry::ALL))
}

/// A fire runs along the last row and up the last column, and comes to the only exit `lead` minutes after him.
/// All other fires are walled in.
///
/// ```text
/// ########
/// #J......
/// #######.
/// FFFFFF#.
/// #######.
/// .....F..
/// ```
fn along_the_edges(rng: &mut Rng, (rows, columns): (usize, usize), lead: usize) -> Maze {
    let mut maze = rng.grid(rows, columns, |_, at| match at.row {
        0 => WALL,
        row if row == 1 || row == rows - 1 || at.column == columns - 1 => FREE,
        row if row == 2 || row == rows - 2 || at.column == columns - 2 => WALL,
        _ => FIRE,
    });
    maze[(1, 0)] = WALL;
    maze[(1, 1)] = RUNNER;
    maze[(rows - 1, rows - 1 - lead)] = FIRE;
    maze
}

/// One corridor to and fro through the whole maze, with the runner at its head and the exit beside `exit_row`.
fn snake(rng: &mut Rng, side: usize, exit_row: usize) -> Maze {
    let inside = 1..side - 1;
    let is_open = |at: Place| match at.row % 4 {
        _ if !inside.contains(&at.row) || !inside.contains(&at.column) => false,
        2 => at.column == side - 2,
        0 => at.column == 1,
        _ => true,
    };
    let mut maze = rng.grid(side, side, |_, at| if is_open(at) { FREE } else { WALL });
    maze[(1, 1)] = RUNNER;
    maze[(exit_row, 0)] = FREE;
    maze
}

/// A way through the whole snake with no fire, and then races from both its ends: lost by a tie, and won.
fn long_way(rng: &mut Rng, side: usize, index: usize) -> Maze {
    if index == 0 {
        return snake(rng, side, side - 3);
    }
    // The rows that the corridor fills are the odd ones.
    let maze = snake(rng, side, (side / 2 - 5) | 1);
    with_rival(rng, maze, index - 1)
}

/// A full-size room with a wall all round.
fn room(rng: &mut Rng, percent_walls: usize) -> Maze {
    let mut maze = walled(rng, (FULL, FULL), percent_walls, 100);
    let first = start(&maze);
    maze[first] = FREE;
    for at in maze.neighbours(Place::new(FULL / 2, FULL / 2)) {
        maze[at] = FREE;
    }
    maze[(FULL / 2, FULL / 2)] = RUNNER;
    maze
}

/// The longest queues: the runner's over the whole room, the fire's over it, and a fire on every cell.
fn crowded(rng: &mut Rng, index: usize) -> Maze {
    let mut maze = room(rng, 0);
    match index {
        0 => maze[(FULL - 1, FULL - 2)] = FREE,
        1 => maze = with_fires(rng, maze, FULL),
        _ => maze = maze.map(|&symbol| if symbol == RUNNER { RUNNER } else { FIRE }),
    }
    maze
}

impl Testing for Fire {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 24, |_, rng, index| {
                let sides = rng.sides(1, 1 + index / 6);
                let maze = walled(rng, sides, 20, 40);
                with_fires(rng, maze, index % 3)
            }),
            small("on-the-border", 24, |_, rng, index| {
                on_the_border(rng, index)
            }),
            small("close-race", 80, |_, rng, index| close_race(rng, index)),
            small("winding", 24, |_, rng, index| winding(rng, index)),
            small("random", 80, |problem: &Self, rng, index| {
                problem.random(rng, 4 + index / 8)
            }),
            small("many-fires", 8, |_, rng, index| {
                along_the_edges(rng, (20, 20), 0).transformed(Symmetry::ALL[index])
            }),
            small("thin", 4, |_, rng, index| {
                let maze = walled(rng, (1 + index / 2, FULL), 0, 20);
                transposed_if_odd(with_fires(rng, maze, 3), index)
            }),
            small("snake", 3, |_, rng, index| long_way(rng, 40, index)),
            small("edges", 16, |_, rng, index| {
                along_the_edges(rng, (4, FULL), index % 2).transformed(Symmetry::ALL[index / 2])
            }),
            large("long-snake", 3, |_, rng, index| long_way(rng, FULL, index)),
            large("crowded", 3, |_, rng, index| crowded(rng, index)),
            large("largest", 1, |problem: &Self, rng, _| problem.largest(rng)),
            large("all-edges", 2, |_, rng, index| {
                along_the_edges(rng, (FULL, FULL), index)
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Maze {
        let sides = rng.sides(side.min(3), side);
        let percent_inside = rng.pick(&[0, 15, 30, 40]);
        let percent_on_border = rng.pick(&[40, 70, 85]);
        let maze = walled(rng, sides, percent_inside, percent_on_border);
        let fires = rng.pick(&[0, 1, 1, 2, 3, 5]);
        with_fires(rng, maze, fires)
    }

    /// There is no way out, so every cell is taken by him or by the fire.
    fn largest(&self, rng: &mut Rng) -> Maze {
        let mut maze = room(rng, 20);
        maze[(1, 1)] = FIRE;
        maze
    }

    fn images(&self, maze: &Maze) -> Vec<Maze> {
        all_images(maze)
    }
}
