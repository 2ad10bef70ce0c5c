use super::textbook::{REVISIT_CELLS, RULES, UNDO};
use super::{Alphabet, SIDE, START};
use crate::catalogue::prelude::*;

const FULL: usize = *SIDE.end();

/// Different letters along a path; everywhere else the first letter, which no walk can enter.
fn along(rng: &mut Rng, rows: usize, columns: usize, path: &[Place]) -> Grid<u8> {
    let letters = rng.shuffled(0..26);
    rng.grid(rows, columns, |_, place| {
        letters[path
            .iter()
            .take(26)
            .position(|&cell| cell == place)
            .unwrap_or(0)]
    })
}

fn winding(rng: &mut Rng, side: usize) -> Grid<u8> {
    let path: Vec<Place> = long_corridor(rng, [1, side, side], START.into())
        .into_iter()
        .map(|cell| cell.place())
        .collect();
    along(rng, side, side, &path)
}

/// Two rows, in which every walk of full length needs the letter, or would meet it twice.
fn around_letter(rng: &mut Rng, letter: u8, is_repeated: bool) -> Grid<u8> {
    let mut row = rng.shuffled((0..26).filter(|&other| other != letter))[..5].to_vec();
    row[rng.below(2)] = letter;
    row[3] = if is_repeated { letter } else { row[3] };
    grid_of(5, [row.clone(), vec![row[0]; 5]].concat())
}

/// Each step away from the start has a letter of its own, up to `last`; a few cells have another.
fn staircase(rng: &mut Rng, side: usize, last: usize, percent_noise: usize) -> Grid<u8> {
    let letters = rng.shuffled(0..26);
    rng.grid(side, side, |rng, place| {
        if rng.chance(percent_noise) {
            rng.pick(&letters)
        } else {
            letters[place.distance(START).min(last)]
        }
    })
}

impl Testing for Alphabet {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("stuck", 4, |_, rng, index| {
                along(rng, 1 + index % 2, 1 + index / 2, &[])
            }),
            small("every-letter", 52, |_, rng, index| {
                around_letter(rng, index as u8 / 2, index % 2 == 1)
            }),
            small("winding", 24, |_, rng, index| winding(rng, 3 + index / 3)),
            small("second-way", 20, |problem, rng, index| {
                let mistake = [&UNDO, &REVISIT_CELLS][index % 2].broken(0);
                exposing(problem, mistake, u64::MAX, || {
                    problem.random(rng, 3 + index / 10)
                })
            }),
            small("random", 150, |problem, rng, index| {
                problem.random(rng, 2 + index / 25)
            }),
            small("crossing-walks", 40, |_, rng, index| {
                staircase(rng, 4 + index / 10, 25, 25)
            }),
            small("far-edge", 4, |_, rng, index| {
                let path = (0..FULL)
                    .map(|along| (0, along))
                    .chain((1..7).map(|across| (across, FULL - 1)));
                let path: Vec<Place> = path
                    .map(|(a, b)| if index % 2 == 0 { (a, b) } else { (b, a) }.into())
                    .collect();
                let (rows, columns) = [(1, FULL), (FULL, 1), (FULL, FULL), (FULL, FULL)][index];
                along(rng, rows, columns, &path)
            }),
            large("largest", 2, |_, rng, _| {
                rng.grid(FULL, FULL, |rng, _| rng.below(26) as u8)
            }),
            large("staircase", 2, |problem, rng, index| {
                if index == 0 {
                    staircase(rng, 12, 20, 0)
                } else {
                    problem.largest(rng)
                }
            }),
        ]
    }

    fn simpler<'a>(
        &self,
        board: &'a Grid<u8>,
    ) -> impl Iterator<Item = Candidate<'a, Grid<u8>>> + Send {
        // Letters renamed A, B, C... in order of appearance.
        let mut order: Vec<u8> = Vec::new();
        board
            .cells()
            .iter()
            .for_each(|letter| order.extend((!order.contains(letter)).then_some(letter)));
        let renamed =
            board.map(|letter| order.iter().take_while(|&other| other != letter).count() as u8);
        let renamed = (renamed != *board).then(|| candidate(move || renamed));
        smaller_grids(board, 1)
            .chain(renamed)
            .chain(plainer_grids(board, |letter| (0..letter).collect()))
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES.to_vec()
    }
}
