//! Maps on which the shortest bridge is long, bent, only just the shortest, inside a lake, or along an edge.

use gridwright_engine::grid::{Grid, Place, Symmetry};
use gridwright_text::{Message, say};

use super::{Bridge, TEXTS, islands};
use crate::boards::{all_images, grid_of};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::regions::{EMPTY, LAND};

const FULL: usize = 100;
const LAST: usize = FULL - 1;

fn drawn(side: usize, is_land: impl Fn(Place) -> bool) -> Grid<u8> {
    let places = grid_of(side, vec![(); side * side]).places();
    grid_of(side, places.map(|at| is_land(at).into()).collect())
}

fn turned(rng: &mut Rng, map: &Grid<u8>) -> Grid<u8> {
    map.transformed(rng.pick(&Symmetry::ALL))
}

/// Islands of random shapes, which grow from random cells but keep at least `gap` cells of water between them.
fn archipelago(rng: &mut Rng, side: usize, count: usize, gap: usize, tries: usize) -> Grid<u8> {
    let mut land: Vec<(Place, usize)> = Vec::new();
    let mut map = drawn(side, |_| false);
    for turn in 0..count + tries {
        let (at, island) = if turn < count {
            (Place::new(rng.below(side), rng.below(side)), turn)
        } else {
            let (from, island) = rng.pick(&land);
            (rng.pick(&map.neighbours(from).collect::<Vec<_>>()), island)
        };
        let is_clear =
            |&(other, owner): &(Place, usize)| owner == island || at.distance(other) > gap;
        if map[at] == EMPTY && land.iter().all(is_clear) {
            map[at] = LAND;
            land.push((at, island));
        }
    }
    map
}

/// Two pairs of lone cells, whose bridges differ by one cell. The longer is often found first.
fn close_call(rng: &mut Rng, length: usize) -> Grid<u8> {
    let side = 2 * length + 5;
    let mut pair = |distance: usize| {
        let down = rng.within(0..=distance);
        [Place::new(0, 0), Place::new(down, distance - down)]
    };
    let near = pair(length + 1);
    let far = pair(length + 2).map(|at| Place::new(side - 1 - at.row, side - 1 - at.column));
    turned(
        rng,
        &drawn(side, |at| near.contains(&at) || far.contains(&at)),
    )
}

/// Land all round the map, and a lone cell somewhere in the lake.
fn lake(rng: &mut Rng, side: usize) -> Grid<u8> {
    let islet = Place::new(rng.within(2..=side - 3), rng.within(2..=side - 3));
    drawn(side, |at| {
        at == islet
            || [at.row, at.column]
                .iter()
                .any(|&index| index % (side - 1) == 0)
    })
}

/// Land only at the edges of a full-size map. A step across an edge would be a shortcut.
fn at_the_edges(index: usize) -> Grid<u8> {
    let two = |one: (usize, usize), other: (usize, usize)| {
        drawn(FULL, |at| at == one.into() || at == other.into())
    };
    match index {
        0 => two((0, 0), (LAST, LAST)),
        1 => two((0, LAST), (LAST, 0)),
        2 => two((LAST, 0), (LAST, LAST)),
        3 => two((0, LAST), (LAST, LAST)),
        4 => two((0, LAST), (1, 0)),
        // Each of these hangs together only through an edge.
        5 => drawn(FULL, |at| {
            at.row == LAST || at.column == LAST || at == Place::new(0, 0)
        }),
        _ => drawn(FULL, |at| {
            at.row == 0 || at.column == 0 || at == Place::new(LAST, LAST)
        }),
    }
}

/// More islands than a byte can number, each in the middle of a lake of its own. Only the last is nearer to the shore.
fn lakes() -> Grid<u8> {
    const PERIOD: usize = 6;
    const END: usize = LAST / PERIOD * PERIOD;
    let is_shore = |index: usize| index.is_multiple_of(PERIOD) || index > END;
    let is_middle = |index: usize| index % PERIOD == PERIOD / 2;
    let mut map = drawn(FULL, |at| {
        is_shore(at.row) || is_shore(at.column) || is_middle(at.row) && is_middle(at.column)
    });
    map[(END - PERIOD / 2 + 1, END - PERIOD / 2)] = LAND;
    map
}

/// As many lone cells as fit with two cells of water between any two. One near the end has a second cell.
fn lattice() -> Grid<u8> {
    let second = Place::new(LAST - 1, LAST - 2);
    drawn(FULL, |at| (at.row + 2 * at.column) % 5 == 0 || at == second)
}

/// Two combs back to back, with a strait between them. They have thousands of cells on the coast.
fn combs() -> Grid<u8> {
    const SPINE: usize = 47;
    drawn(FULL, |at| {
        let from_the_edge = at.row.min(LAST - at.row);
        from_the_edge == SPINE || from_the_edge < SPINE && at.column % 2 == 0
    })
}

impl Testing for Bridge {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 24, |problem: &Self, rng, index| {
                problem.random(rng, 2 + index / 8)
            }),
            small("lone-cells", 30, |_, rng, index| {
                archipelago(rng, 3 + index / 3, 2 + index % 3, 1, 0)
            }),
            small("close-call", 32, |_, rng, index| {
                close_call(rng, 1 + index % 4)
            }),
            small("lake", 10, |_, rng, index| lake(rng, 5 + index)),
            small("random", 120, |problem, rng, index| {
                problem.random(rng, 4 + index / 10)
            }),
            large("all-edges", 7, |_, _, index| at_the_edges(index)),
            large("long-close-call", 12, |_, rng, index| {
                close_call(rng, 36 + index)
            }),
            large("many-islands", 3, |problem, rng, index| match index {
                0 => lakes(),
                1 => lattice(),
                _ => problem.largest(rng),
            }),
            large("long-coasts", 4, |_, rng, index| match index {
                0 => combs(),
                1 => drawn(FULL, |at| at.row != FULL / 2),
                2 => drawn(FULL, |at| at.row < LAST - 2 || at == Place::new(LAST, LAST)),
                _ => archipelago(rng, FULL, 6, 9, FULL * FULL),
            }),
        ]
    }

    /// A wide gap makes long bridges. Without one, most maps would have the answer 1.
    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let side = side.max(2);
        first_accepted(|| {
            let count = rng.within(2..=6);
            let gap = rng.within(1..=side.div_ceil(2));
            let tries = rng.within(0..=(2 * side * side).min(1000));
            let map = archipelago(rng, side, count, gap, tries);
            (islands(&map).count() >= 2).then_some(map)
        })
    }

    /// A chessboard has the most islands.
    fn largest(&self, _: &mut Rng) -> Grid<u8> {
        drawn(FULL, |at| (at.row + at.column) % 2 == 0)
    }

    fn images(&self, map: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(map)
    }

    fn violated_constraint(&self, map: &Grid<u8>) -> Option<Message> {
        (islands(map).count() < 2).then(|| say!(TEXTS, "promised-islands"))
    }
}
