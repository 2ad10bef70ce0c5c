use super::textbook::RULES;
use super::{ENTRANCE, EXIT, LayeredMaze, Plates, SIDE, Voxel, plates_of, random_plates, stack};
use crate::catalogue::prelude::*;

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
    loop {
        let mut cells = corridor(rng, [SIDE; 3], ENTRANCE);
        cells.truncate(
            cells
                .iter()
                .position(|&cell| cell == EXIT)
                .map_or(0, |exit| exit + 1),
        );
        if cells.len() > least
            && is_wanted(&cells)
            && moves(&carved(&cells)) == Some(cells.len() - 1)
        {
            return cells;
        }
    }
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
    loop {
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
        if moves(&carved(&route)).is_none() {
            return scrambled(rng, carved(&route));
        }
    }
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
            large("hardest", 2, |problem, rng, _| problem.largest(rng)),
        ]
    }

    /// Closes cells, until only what the failure needs is open.
    fn simpler<'a>(
        &self,
        plates: &'a Plates,
    ) -> impl Iterator<Item = Candidate<'a, Plates>> + Send {
        plates.iter().enumerate().flat_map(move |(index, plate)| {
            let closed = plainer_grids(plate, |is_open| if is_open { vec![false] } else { vec![] });
            converted(closed, move |plate| {
                [&plates[..index], &[plate], &plates[index + 1..]].concat()
            })
        })
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES.to_vec()
    }
}
