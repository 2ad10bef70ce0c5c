//! Mazes in which each key opens its own door only, and the way runs to and fro to fetch them.

use gridwright_engine::grid::Grid;

use super::{EXIT, Keys, START, shortest};
use crate::boards::{all_images, transposed_if_odd};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::maze::cases::{
    ZIGZAG_ROWS, improved, labyrinth, scattered, staircases, zigzag,
};
use crate::families::maze::lettered::{FREE, WALL, shake, strewn};
use crate::families::maze::walk::{moves, through};

const FULL: usize = 50;
const KEYS: [u8; 6] = *b"abcdef";

/// The start, an exit or a few, and keys and doors of this many kinds. One may be there twice, or not at all.
fn letters(rng: &mut Rng, kinds: usize) -> Vec<u8> {
    let mut letters = vec![START, EXIT];
    for &key in &rng.shuffled(KEYS)[..kinds] {
        letters.extend(vec![key; rng.pick(&[0, 1, 1, 1, 2, 3])]);
        letters.extend(vec![
            key.to_ascii_uppercase();
            rng.pick(&[0, 1, 1, 2, 2, 3])
        ]);
    }
    letters.extend(vec![EXIT; rng.pick(&[0, 0, 1, 2])]);
    letters
}

/// One row: the start, a key, a door and the exit, for each key and each door.
fn key_and_door(rng: &mut Rng, index: usize) -> Grid<u8> {
    let row = [
        START,
        KEYS[index / 6],
        KEYS[index % 6].to_ascii_uppercase(),
        EXIT,
    ];
    let maze = rng.grid(1, row.len(), |_, at| row[at.column]);
    all_images(&maze).swap_remove(rng.below(8))
}

/// One row that holds little but keys and doors, so that the way passes them again and again.
fn crowded_row(rng: &mut Rng, index: usize) -> Grid<u8> {
    let letters = letters(rng, 2 + index % 3);
    let row = scattered(rng, (1, letters.len() + 1), 0);
    transposed_if_odd(winding(rng, &row, &letters), index)
}

fn winding(rng: &mut Rng, walls: &Grid<bool>, letters: &[u8]) -> Grid<u8> {
    let maze = strewn(rng, walls, letters);
    improved(rng, maze, shake, |maze| moves(&shortest(maze)))
}

/// The way through these walls, with each key behind the door of the one before, at its two ends by turns.
///
/// ```text
/// c B a . . 0 . . A b C 1
/// ```
fn to_and_fro(rng: &mut Rng, walls: &Grid<bool>, kinds: usize) -> Grid<u8> {
    let mut maze = walls.map(|_| WALL);
    let mut corridor = through(walls).expect("the walls leave a way");
    let mut prize = EXIT;
    for &key in &rng.shuffled(KEYS)[..kinds] {
        for symbol in [prize, key.to_ascii_uppercase()] {
            maze[corridor.remove(0)] = symbol;
        }
        corridor.reverse();
        prize = key;
    }
    maze[corridor.remove(0)] = prize;
    for &place in &corridor {
        maze[place] = FREE;
    }
    maze[rng.pick(&corridor)] = START;
    maze
}

/// Full size and open, with every set of keys within reach. The exit is behind a wall, or behind all six doors.
fn every_key_set(rng: &mut Rng, is_shut: bool) -> Grid<u8> {
    let last_row = if is_shut { b"#BCDEF1" } else { b"ABCDEF1" };
    let mut maze = rng.grid(FULL, FULL, |_, at| {
        match (FULL - at.row, FULL - at.column) {
            (1, left @ ..=7) => last_row[7 - left],
            (2, ..=7) => WALL,
            _ => FREE,
        }
    });
    maze[(1, 6)] = START;
    for (key, column) in KEYS.into_iter().zip((1..).step_by(2)) {
        maze[(0, column)] = key;
    }
    maze
}

impl Testing for Keys {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 12, |problem, rng, index| {
                problem.random(rng, 2 + index / 8)
            }),
            small("key-and-door", 36, |_, rng, index| key_and_door(rng, index)),
            small("crowded", 30, |_, rng, index| crowded_row(rng, index)),
            small("to-and-fro", 12, |_, rng, index| {
                let walls = labyrinth(rng, (7, 8), 0);
                to_and_fro(rng, &walls, 1 + index / 2)
            }),
            small("winding", 50, |_, rng, index| {
                let sides = rng.sides(3, 4 + index / 12);
                let walls = scattered(rng, sides, 20);
                let letters = letters(rng, 1 + index % 6);
                winding(rng, &walls, &letters)
            }),
            small("random", 70, |problem, rng, index| {
                problem.random(rng, 3 + index / 8)
            }),
            small("edges", 6, |_, rng, index| {
                let walls = zigzag(rng, if index < 2 { 1 } else { ZIGZAG_ROWS }, FULL);
                transposed_if_odd(to_and_fro(rng, &walls, KEYS.len()), index)
            }),
            large("long-snake", 1, |_, rng, _| {
                let walls = staircases(rng, FULL);
                to_and_fro(rng, &walls, KEYS.len())
            }),
            large("largest", 3, |_, rng, index| match index {
                0 => {
                    let walls = labyrinth(rng, (FULL, FULL), 10);
                    strewn(
                        rng,
                        &walls,
                        &[b"01".as_slice(), &b"abcdefABCDEFABCDEF".repeat(4)].concat(),
                    )
                }
                _ => every_key_set(rng, index == 2),
            }),
            large("all-edges", 1, |_, rng, _| {
                let walls = zigzag(rng, FULL, FULL);
                to_and_fro(rng, &walls, KEYS.len())
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let sides = rng.sides(1, side.clamp(2, FULL + 15));
        let percent_walls = rng.pick(&[10, 25, 35]);
        let walls = scattered(rng, sides, percent_walls);
        let kinds = rng.within(0..=KEYS.len());
        let letters = letters(rng, kinds);
        strewn(rng, &walls, &letters)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        every_key_set(rng, true)
    }

    fn images(&self, maze: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(maze)
    }
}
