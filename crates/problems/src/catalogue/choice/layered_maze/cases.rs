//! Stacks that are built around one route, and then taken apart.

use gridwright_engine::grid::{Symmetry, Voxel};
use gridwright_engine::{Control, stack};

use super::{ENTRANCE, EXIT, LayeredMaze, Plates, SIDE, plates_of};
use crate::cases::corridor::corridor;
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};

fn random_plates(rng: &mut Rng, percents_open: [usize; SIDE]) -> Plates {
    rng.shuffled(percents_open)
        .into_iter()
        .map(|open| rng.grid(SIDE, SIDE, |rng, _| rng.chance(open)))
        .collect()
}

fn moves(plates: &Plates) -> Option<usize> {
    stack::shortest(plates, &Control::new())
        .ok()
        .flatten()
        .map(|stack| stack.route.len() - 1)
}

fn carved(cells: &[Voxel]) -> Plates {
    let open: Vec<bool> = (0..SIDE.pow(3))
        .map(|at| cells.contains(&Voxel::new(at / SIDE / SIDE, at / SIDE % SIDE, at % SIDE)))
        .collect();
    plates_of(&open)
}

/// A route of at least `least` moves, which no other stack of its plates beats.
fn only_route(rng: &mut Rng, least: usize, is_wanted: impl Fn(&[Voxel]) -> bool) -> Vec<Voxel> {
    first_accepted(|| {
        let mut cells = corridor(rng, [SIDE; 3], ENTRANCE);
        let exit = cells.iter().position(|&cell| cell == EXIT)?;
        cells.truncate(exit + 1);
        let is_sound =
            cells.len() > least && is_wanted(&cells) && moves(&carved(&cells)) == Some(exit);
        is_sound.then_some(cells)
    })
}

fn scrambled(rng: &mut Rng, plates: Plates) -> Plates {
    rng.shuffled(plates)
        .iter()
        .map(|plate| plate.transformed(rng.pick(&Symmetry::TURNS)))
        .collect()
}

/// A route that must step back along each of the three axes.
fn backtracking(rng: &mut Rng) -> Plates {
    let goes_back = |cells: &[Voxel], axis: usize| {
        cells
            .windows(2)
            .any(|pair| <[usize; 3]>::from(pair[1])[axis] < <[usize; 3]>::from(pair[0])[axis])
    };
    let route = only_route(rng, 18, |cells| (0..3).all(|axis| goes_back(cells, axis)));
    scrambled(rng, carved(&route))
}

/// A long route among stray open cells, which give other stacks routes of other lengths.
fn with_rivals(rng: &mut Rng, percent: usize) -> Plates {
    let plates = carved(&only_route(rng, 16, |_| true));
    let plates = plates
        .iter()
        .map(|plate| plate.map(|&is_open| is_open || rng.chance(percent)))
        .collect();
    scrambled(rng, plates)
}

/// A route with one flaw, after which no stack has any.
fn spoilt(rng: &mut Rng, index: usize) -> Plates {
    first_accepted(|| {
        let mut route = only_route(rng, 12, |_| true);
        match index % 4 {
            0 => _ = route.remove(0),
            1 => _ = route.pop(),
            2 => _ = route.remove(rng.below(route.len())),
            _ => {
                let layer = rng.below(SIDE);
                route
                    .iter_mut()
                    .filter(|cell| cell.layer == layer)
                    .for_each(|cell| *cell = Voxel::new(layer, cell.column, cell.row));
            }
        }
        let plates = carved(&route);
        moves(&plates).is_none().then(|| scrambled(rng, plates))
    })
}

/// A route that a step past the end of an axis would shorten. That step lands at the start of the
/// same line in even cases, and of the next line in odd ones.
fn across_an_edge(rng: &mut Rng, index: usize) -> Plates {
    let axis = index / 2;
    let next_line = [1, 0, 1][axis];
    let has_shortcut = |cells: &[Voxel]| {
        cells.iter().enumerate().any(|(position, &cell)| {
            let mut landing = <[usize; 3]>::from(cell);
            let is_at_the_end = landing[axis] == SIDE - 1;
            landing[axis] = 0;
            landing[next_line] += index % 2;
            let [layer, row, column] = landing;
            is_at_the_end && cells[position..].contains(&Voxel::new(layer, row, column))
        })
    };
    carved(&only_route(rng, 12, has_shortcut))
}

impl Testing for LayeredMaze {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("plain", 2, |_, _, index| {
                plates_of(&[index == 0; SIDE.pow(3)])
            }),
            small("as-given", 2, |_, rng, index| {
                carved(&only_route(rng, 12 + 8 * index, |_| true))
            }),
            small("every-turn", 15, |_, rng, index| {
                let mut plates = carved(&only_route(rng, 14, |_| true));
                plates[index / 3] = plates[index / 3].transformed(Symmetry::TURNS[1 + index % 3]);
                plates
            }),
            small("one-order", 20, |_, rng, index| {
                let mut plates = carved(&only_route(rng, 14, |_| true));
                // Each plate at each other position, with the rest in order.
                let moved = plates.remove(index / 4);
                plates.insert((index / 4 + 1 + index % 4) % SIDE, moved);
                plates
            }),
            small("back-a-layer", 12, |_, rng, _| backtracking(rng)),
            small("no-route", 12, |_, rng, index| spoilt(rng, index)),
            small("long-route", 2, |_, rng, _| {
                let route = only_route(rng, 36, |_| true);
                scrambled(rng, carved(&route))
            }),
            small("rivals", 24, |_, rng, index| {
                with_rivals(rng, 6 + index / 2)
            }),
            small("random", 18, |_, rng, index| {
                random_plates(rng, [26 + 2 * index; SIDE])
            }),
            small("edges", 6, |_, rng, index| across_an_edge(rng, index)),
            large("hardest", 2, |problem, rng, _| problem.largest(rng)),
        ]
    }

    fn random(&self, rng: &mut Rng, _side: usize) -> Plates {
        let open = rng.within(25..=55);
        random_plates(rng, [open; SIDE])
    }

    /// Large floods, and no way through that would end the search early.
    fn largest(&self, rng: &mut Rng) -> Plates {
        first_accepted(|| {
            Some(random_plates(rng, [93, 93, 93, 10, 10])).filter(|plates| moves(plates).is_none())
        })
    }

    fn images(&self, plates: &Plates) -> Vec<Plates> {
        Symmetry::ALL
            .map(|symmetry| {
                plates
                    .iter()
                    .rev()
                    .map(|plate| plate.transformed(symmetry))
                    .collect()
            })
            .into()
    }
}
