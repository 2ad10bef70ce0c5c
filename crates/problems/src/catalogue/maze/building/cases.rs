//! Buildings whose only way winds through all three dimensions.

use gridwright_engine::grid::{Grid, Volume, Voxel};

use super::{Building, Model, mistakes};
use crate::boards::volume_of;
use crate::cases::Rng;
use crate::cases::corridor::long_corridor;
use crate::definition::{Generator, Patch, large, small};
use crate::families::maze::cases::{ZIGZAG_ROWS, staircases, zigzag};
use crate::families::maze::lettered::{END, FREE, START, WALL, strewn};
use crate::families::maze::walk::through;
use crate::families::several_cases::{InTurn, OneCase};

const FULL: usize = 30;

fn filled([layers, rows, columns]: [usize; 3], symbol: u8) -> Volume<u8> {
    volume_of(rows, columns, vec![symbol; layers * rows * columns])
}

/// Random walls, with the start and the exit anywhere.
fn scattered(
    rng: &mut Rng,
    [layers, rows, columns]: [usize; 3],
    percent_walls: usize,
) -> Volume<u8> {
    let walls = rng.grid(layers * rows, columns, |rng, _| rng.chance(percent_walls));
    volume_of(
        rows,
        columns,
        strewn(rng, &walls, &[START, END]).cells().into(),
    )
}

/// Solid but for this way.
fn carved(sides: [usize; 3], way: &[Voxel]) -> Volume<u8> {
    let mut building = filled(sides, WALL);
    for &cell in way {
        building[cell] = FREE;
    }
    building[way[0]] = START;
    building[way[way.len() - 1]] = END;
    building
}

/// A single corridor. Every fourth is shut by one wall.
fn corridor(rng: &mut Rng, index: usize) -> Volume<u8> {
    let sides = [(); 3].map(|()| rng.within(2..=3 + index / 12));
    let [layer, row, column] = sides.map(|side| rng.below(side));
    let way = long_corridor(rng, sides, Voxel::new(layer, row, column));
    let mut building = carved(sides, &way);
    if index % 4 == 3 {
        building[rng.pick(&way[1..way.len() - 1])] = WALL;
    }
    building
}

/// Every second floor has this plan, and the stairs are at its two ends by turns. An odd `index` walks it backwards.
fn stacked(plan: &Grid<bool>, layers: usize, index: usize) -> Volume<u8> {
    let mut across = through(plan).expect("the plan has a way");
    let mut way = Vec::new();
    for layer in 0..layers {
        let is_stairs = layer % 2 == 1;
        if is_stairs {
            across.reverse();
        }
        let places = &across[..if is_stairs { 1 } else { across.len() }];
        way.extend(places.iter().map(|at| Voxel::new(layer, at.row, at.column)));
    }
    if index % 2 == 1 {
        way.reverse();
    }
    carved([layers, plan.rows(), plan.columns()], &way)
}

/// Full size, from one corner to the opposite one, which may be walled in.
fn open(is_trapped: bool) -> Volume<u8> {
    let exit = Voxel::new(FULL - 1, FULL - 1, FULL - 1);
    let mut building = filled([FULL; 3], FREE);
    for cell in building
        .voxels()
        .filter(|cell| is_trapped && cell.distance(exit) == 1)
    {
        building[cell] = WALL;
    }
    building[Voxel::new(0, 0, 0)] = START;
    building[exit] = END;
    building
}

impl OneCase for Building {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 18, |_, rng, index| {
                let (length, percent_walls) = [(2, 0), (3, 0), (3, 100)][index / 6];
                let mut sides = [1; 3];
                sides[index % 3] = length;
                scattered(rng, sides, percent_walls)
            }),
            small("corridors", 48, |_, rng, index| corridor(rng, index)),
            small("random", 70, |problem, rng, index| {
                problem.random(rng, 2 + index / 10)
            }),
            small("edges", 6, |_, rng, index| {
                let [layers, rows, columns] =
                    [[FULL, ZIGZAG_ROWS, 3], [3, FULL, 3], [3, ZIGZAG_ROWS, FULL]][index / 2];
                stacked(&zigzag(rng, rows, columns), layers, index)
            }),
            large("long-snake", 1, |_, rng, _| {
                stacked(&staircases(rng, FULL), FULL, 0)
            }),
            large("largest", 3, |_, rng, index| match index {
                0 => scattered(rng, [FULL; 3], 55),
                _ => open(index == 2),
            }),
            large("all-edges", 2, |_, rng, index| {
                stacked(&zigzag(rng, FULL, FULL), FULL, index)
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Volume<u8> {
        let (rows, columns) = rng.sides(1, side.clamp(2, FULL + 3));
        let sides = rng.shuffled([rows, columns, side.clamp(1, 4)]);
        let percent_walls = rng.pick(&[10, 30, 45, 55]);
        scattered(rng, [sides[0], sides[1], sides[2]], percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Volume<u8> {
        open(rng.chance(50))
    }

    fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<Model>>> {
        mistakes::between_cases()
    }
}
