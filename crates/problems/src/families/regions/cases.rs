//! Maps in which each direction, edge and limit decides the regions. A problem turns each into an input of its own.

use std::ops::RangeInclusive;

use gridwright_engine::grid::{Grid, Place, Symmetry};

use super::Touch;
use crate::cases::Rng;
use crate::definition::{Generator, Problem, large, small};

/// A problem whose cases are made from maps of land.
pub(crate) trait OnLand: Problem + Sized {
    /// The judge's range for a side.
    const SIDES: RangeInclusive<usize>;
    const IS_SQUARE: bool;
    const TOUCH: Touch;

    /// An input in which this land makes the regions.
    fn on(&self, rng: &mut Rng, land: &Grid<bool>) -> Self::Instance;
}

/// Whether a cell is land, given the bottom right cell of the map.
type Pattern = fn(Place, Place) -> bool;

/// Each edge decides a region, and a step across an edge would join two.
const AT_THE_EDGES: [Pattern; 6] = [
    // The four corners.
    |at, last| is_end(at.row, last.row) && is_end(at.column, last.column),
    // Two opposite sides.
    |at, last| is_end(at.column, last.column),
    |at, last| is_end(at.row, last.row),
    // Three sides, which hang together only through the corners.
    |at, last| is_end(at.column, last.column) || at.row == last.row,
    // Two combs, one along each end.
    |at, last| is_end(at.column, last.column) || at.row % 2 == 0 && at.column != last.column / 2,
    // Lone cells all round.
    |at, last| is_rim(at, last) && at.distance(last) % 3 == 0,
];

/// The extremes of how many regions there are, how large, and how long.
const REGULAR: [Pattern; 8] = [
    |_, _| false,
    |_, _| true,
    // A chessboard.
    |at, _| (at.row + at.column) % 2 == 0,
    // Lone cells that share not even a corner.
    |at, _| at.row % 2 == 0 && at.column % 2 == 0,
    // A snake.
    |at, last| at.row % 2 == 0 || at.column == if at.row % 4 == 1 { last.column } else { 0 },
    // Two large regions, one twice the other.
    |at, last| at.row != last.row * 2 / 3,
    // Rings within rings.
    |at, last| {
        let inward = [
            at.row,
            at.column,
            last.row - at.row,
            last.column - at.column,
        ];
        inward.into_iter().min().is_some_and(|depth| depth % 2 == 0)
    },
    // Diagonal lines.
    |at, _| (at.row + at.column) % 4 == 0,
];

const UNEVEN_MAPS: usize = 6;

fn is_end(index: usize, last: usize) -> bool {
    index == 0 || index == last
}

fn is_rim(at: Place, last: Place) -> bool {
    is_end(at.row, last.row) || is_end(at.column, last.column)
}

/// Rows and columns.
type Size = (usize, usize);

fn patterned(rng: &mut Rng, (rows, columns): Size, pattern: Pattern) -> Grid<bool> {
    let last = Place::new(rows - 1, columns - 1);
    rng.grid(rows, columns, |_, place| pattern(place, last))
}

fn scattered(rng: &mut Rng, (rows, columns): Size, percent: usize) -> Grid<bool> {
    rng.grid(rows, columns, |rng, _| rng.chance(percent))
}

/// Regions that branch but have no loop, so that every link is needed, whichever way it points.
fn trees(rng: &mut Rng, size: Size, touch: Touch, count: usize) -> Grid<bool> {
    let mut land = scattered(rng, size, 0);
    let steps = touch.steps();
    let neighbours = |place: Place| {
        let moved = steps
            .iter()
            .map(move |step| place.offset(step.rows as isize, step.columns as isize));
        moved
            .flatten()
            .filter(|next| next.row < size.0 && next.column < size.1)
    };
    let mut candidates = Vec::new();
    for _ in 0..count {
        let seed = Place::new(rng.below(size.0), rng.below(size.1));
        land[seed] = true;
        candidates.extend(neighbours(seed));
    }
    while !candidates.is_empty() {
        let place = candidates.swap_remove(rng.below(candidates.len()));
        if !land[place] && neighbours(place).filter(|&next| land[next]).count() == 1 {
            land[place] = true;
            candidates.extend(neighbours(place));
        }
    }
    land
}

fn size<P: OnLand>(rng: &mut Rng, side: usize) -> Size {
    let least = *P::SIDES.start();
    if P::IS_SQUARE {
        (side.max(least), side.max(least))
    } else {
        rng.sides(least, side)
    }
}

fn full_size<P: OnLand>() -> Size {
    (*P::SIDES.end(), *P::SIDES.end())
}

/// The input for this land, turned or mirrored at random.
fn turned<P: OnLand>(problem: &P, rng: &mut Rng, land: &Grid<bool>) -> P::Instance {
    let land = land.transformed(rng.pick(&Symmetry::ALL));
    problem.on(rng, &land)
}

pub(crate) fn random<P: OnLand>(problem: &P, rng: &mut Rng, side: usize) -> P::Instance {
    let size = size::<P>(rng, side);
    // Near the share at which one region starts to span the map, regions have the most varied shapes.
    let critical = match P::TOUCH {
        Touch::Side => 58,
        Touch::SideOrCorner => 40,
    };
    let percent = rng.pick(&[15, critical - 12, critical, critical, critical + 15]);
    let land = scattered(rng, size, percent);
    problem.on(rng, &land)
}

/// Full size, with half of the cells land. So is the rim, which a reset between cases is likeliest to miss.
pub(crate) fn largest<P: OnLand>(problem: &P, rng: &mut Rng) -> P::Instance {
    let (rows, columns) = full_size::<P>();
    let last = Place::new(rows - 1, columns - 1);
    let land = rng.grid(rows, columns, |rng, at| is_rim(at, last) || rng.chance(50));
    problem.on(rng, &land)
}

fn branching<P: OnLand>(problem: &P, rng: &mut Rng, index: usize) -> P::Instance {
    let size = size::<P>(rng, 4 + index / 3);
    let land = trees(rng, size, P::TOUCH, 1 + index % 3);
    problem.on(rng, &land)
}

fn small_pattern<P: OnLand>(problem: &P, rng: &mut Rng, index: usize) -> P::Instance {
    let patterns = [&REGULAR[..], &AT_THE_EDGES[..]].concat();
    let size = size::<P>(rng, 4 + 3 * (index / patterns.len()));
    let land = patterned(rng, size, patterns[index % patterns.len()]);
    turned(problem, rng, &land)
}

/// One side at its largest, and the other short. Not for a square.
fn thin<P: OnLand>(problem: &P, rng: &mut Rng, index: usize) -> P::Instance {
    let mut size = (*P::SIDES.end(), 1 + index / 2 % 4);
    if index % 2 == 1 {
        size = (size.1, size.0);
    }
    let land = match AT_THE_EDGES.get(index / 2) {
        Some(&pattern) => patterned(rng, size, pattern),
        None => scattered(rng, size, 50),
    };
    problem.on(rng, &land)
}

fn all_edges<P: OnLand>(problem: &P, rng: &mut Rng, index: usize) -> P::Instance {
    let land = patterned(rng, full_size::<P>(), AT_THE_EDGES[index]);
    problem.on(rng, &land)
}

/// Solid land, the two patterns with the most regions, the snake, two large regions, and a tree.
fn extreme<P: OnLand>(problem: &P, rng: &mut Rng, index: usize) -> P::Instance {
    let land = match REGULAR[1..6].get(index) {
        Some(&pattern) => patterned(rng, full_size::<P>(), pattern),
        None => trees(rng, full_size::<P>(), P::TOUCH, 1),
    };
    problem.on(rng, &land)
}

/// One large region beside many small ones. Its part of the map grows with the index.
fn uneven<P: OnLand>(problem: &P, rng: &mut Rng, index: usize) -> P::Instance {
    let (rows, columns) = full_size::<P>();
    let shore = rows * (1 + index) / (UNEVEN_MAPS + 2);
    let land = rng.grid(rows, columns, |rng, at| {
        at.row < shore || ((at.row + at.column) % 2 == 0) != rng.chance(10)
    });
    turned(problem, rng, &land)
}

pub(crate) fn generators<P: OnLand>() -> Vec<Generator<P>> {
    let mut all = vec![
        small("tiny", 20, |problem: &P, rng, index| {
            random(problem, rng, P::SIDES.start() + index / 7)
        }),
        small(
            "patterns",
            2 * (REGULAR.len() + AT_THE_EDGES.len()),
            small_pattern,
        ),
        small("branching", 30, branching),
        small("random", 80, |problem, rng, index| {
            random(problem, rng, 3 + index / 7)
        }),
        large("all-edges", AT_THE_EDGES.len(), all_edges),
        large("extremes", 6, extreme),
        large("uneven", UNEVEN_MAPS, uneven),
        large("largest", 2, |problem, rng, _| largest(problem, rng)),
    ];
    if !P::IS_SQUARE {
        all.push(small("edges", 2 * AT_THE_EDGES.len() + 8, thin));
    }
    all.sort_by_key(|generator| generator.kind.is_large);
    all
}
