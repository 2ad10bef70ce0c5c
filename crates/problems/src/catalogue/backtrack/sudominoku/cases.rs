//! The test cases, which are tiled grids with dominoes taken away.

use std::sync::Arc;

use std::ops::ControlFlow;
use std::sync::OnceLock;

use gridwright_engine::Control;
use gridwright_engine::grid::Symmetry;
use gridwright_engine::sudoku::Boxes;
use gridwright_engine::sudominoku::{self, Domino, Puzzle};
use gridwright_format::{Candidate, cuts};
use gridwright_text::{Message, Mode, Text, say};

use super::model::DominoByDomino;
use super::{DOMINOES, FULL_SET, Sudominoku, TEXTS, mistakes, sorted_digits};
use crate::cases::{Rng, first_accepted};
use crate::catalogue::backtrack::sudoku::sheet::{CELLS, DIGITS, SIDE, place_of};
use crate::definition::{
    Budget, Candidates, Generator, Model, Patch, Problem, Testing, exposing, large, small,
};

/// So few calls that plain backtracking passes in any language. The judge promises no bound.
const FEW_CALLS: u64 = 4000;
/// With fewer dominoes given, the model is not always quick.
const FEWEST_RANDOM_DOMINOES: usize = 15;

/// A tiled grid found by search, as a puzzle in which all 36 dominoes are given.
fn search_for_tiling(rng: &mut Rng) -> Puzzle {
    // Some starts take very long, so a slow one is dropped at its first report.
    let impatient = Control::new().with_observer(|_| ControlFlow::Break(()));
    first_accepted(|| {
        // Dominoes cover both colours alike, so the singles take the one extra cell of the first.
        let even = rng.shuffled((0..CELLS).step_by(2));
        let odd = rng.shuffled((1..CELLS).step_by(2));
        let cells = even[..SIDE.div_ceil(2)].iter().chain(&odd[..SIDE / 2]);
        let start = Puzzle {
            boxes: Boxes::STANDARD,
            dominoes: Vec::new(),
            singles: rng.shuffled(cells.copied().map(place_of)),
        };
        let solution = sudominoku::solve(&start, &impatient).ok()??;
        Some(Puzzle {
            dominoes: solution.dominoes,
            ..start
        })
    })
}

/// Finding a tiled grid takes a tenth of a second, so a few are found once, and then turned,
/// mirrored and relabelled.
fn random_tiling(rng: &mut Rng) -> Puzzle {
    const TILINGS: usize = 6;
    static FOUND: [OnceLock<Puzzle>; TILINGS] = [const { OnceLock::new() }; TILINGS];
    let choice = rng.below(TILINGS);
    let found = FOUND[choice].get_or_init(|| search_for_tiling(&mut Rng::new(choice as u64)));
    let symmetry = rng.pick(&Symmetry::ALL);
    let labels = rng.shuffled(DIGITS);
    let image = |place| symmetry.apply(place, SIDE, SIDE);

    let mut singles = found.singles.clone();
    for (&place, &label) in found.singles.iter().zip(&labels) {
        singles[usize::from(label) - 1] = image(place);
    }
    let domino = |domino: &Domino| {
        let order = rng.pick(&[[0, 1], [1, 0]]);
        Domino {
            places: order.map(|half| image(domino.places[half])),
            digits: order.map(|half| labels[usize::from(domino.digits[half]) - 1]),
        }
    };
    let dominoes: Vec<Domino> = found.dominoes.iter().map(domino).collect();
    Puzzle {
        boxes: found.boxes,
        dominoes: rng.shuffled(dominoes),
        singles,
    }
}

/// How many grids of digits solve the puzzle; 2 stands for more too.
fn grids(puzzle: &Puzzle) -> usize {
    sudominoku::solutions(puzzle, 2, &Control::new()).map_or(0, |solutions| solutions.len())
}

/// A puzzle with one grid of digits: `least` dominoes of a tiling, and as many more as that takes.
fn random_puzzle(rng: &mut Rng, least: usize) -> Puzzle {
    let mut puzzle = random_tiling(rng);
    for spare in puzzle.dominoes.split_off(least) {
        if grids(&puzzle) <= 1 {
            break;
        }
        puzzle.dominoes.push(spare);
    }
    puzzle
}

/// `count` such puzzles, each of which the model solves within `most_calls`.
fn quick_puzzles(rng: &mut Rng, count: usize, least: usize, most_calls: u64) -> Vec<Puzzle> {
    let model = DominoByDomino::new();
    let is_quick = |input: &Vec<Puzzle>| model.run(input, &mut Budget::new(most_calls)).is_ok();
    let mut sample = || Some(vec![random_puzzle(rng, least)]).filter(is_quick);
    (0..count)
        .flat_map(|_| first_accepted(&mut sample))
        .collect()
}

fn one_missing(rng: &mut Rng, missing: usize) -> Puzzle {
    let mut puzzle = random_tiling(rng);
    puzzle.dominoes.sort_by_key(sorted_digits);
    puzzle.dominoes.remove(missing);
    puzzle.dominoes = rng.shuffled(puzzle.dominoes);
    puzzle
}

/// Two rounds through the mistakes. The second is for programs that try a standing domino first.
fn dominoes_decide(problem: &Sudominoku, rng: &mut Rng, index: usize) -> Vec<Puzzle> {
    const CASES_PER_ROUND: usize = 7;
    let in_round = |patch: Patch<DominoByDomino>| {
        if index < CASES_PER_ROUND {
            patch
        } else {
            patch.and(mistakes::try_standing_first)
        }
    };
    let mistake = match index % CASES_PER_ROUND {
        0 | 1 => mistakes::dominoes_ignored(),
        2 | 3 => in_round(mistakes::ordered_pairs()),
        4 | 5 => in_round(mistakes::givens_not_marked()),
        _ => mistakes::domino_not_freed(),
    };
    exposing(problem, &mistake, 5 * FEW_CALLS, || {
        vec![random_puzzle(rng, *DOMINOES.start())]
    })
}

/// A puzzle that gets a wrong grid if a domino may lie over the end of one row and the start of
/// the next, as in a flat array. The second is for programs that try a standing domino first.
/// Sampling takes many seconds to find one, so they are stored.
fn across_the_edge(problem: &Sudominoku, index: usize) -> Vec<Puzzle> {
    let stored = Text::from(include_str!("edges.in"));
    let read = stored.read(Mode::Strict, |reader| problem.read(reader));
    let (mut puzzles, _) = read.expect("the stored puzzles are legal");
    vec![puzzles.swap_remove(index)]
}

/// The input with more dominoes given in one of its puzzles, many at first.
fn revealing(
    puzzles: Arc<[Puzzle]>,
    index: usize,
) -> impl Iterator<Item = Candidate<'static>> + Send {
    let given = puzzles[index].dominoes.len();
    let solution = sudominoku::solve(&puzzles[index], &Control::new())
        .ok()
        .flatten();
    let hidden = solution.map_or(Vec::new(), |mut solution| {
        solution.dominoes.split_off(given)
    });
    cuts(hidden.len(), 1).map(move |cut| -> Candidate<'static> {
        let puzzles = Arc::clone(&puzzles);
        let shown = hidden[cut].to_vec();
        Box::new(move || {
            let mut changed = puzzles.to_vec();
            changed[index].dominoes.extend(shown);
            Some(Sudominoku.values(&changed))
        })
    })
}

impl Testing for Sudominoku {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("one-missing", FULL_SET, |_, rng, index| {
                vec![one_missing(rng, index)]
            }),
            small("random", 42, |_, rng, index| {
                let least = 34 - index / 2;
                quick_puzzles(rng, 1, least, FEW_CALLS)
            }),
            small("several", 4, |_, rng, index| {
                let count = [2, 3, 5, 12][index];
                let least = 24;
                quick_puzzles(rng, count, least, FEW_CALLS)
            }),
            small("dominoes-decide", 14, dominoes_decide),
            small("two-tilings", 2, |problem, rng, _| {
                let least = 14;
                exposing(problem, &mistakes::goes_on(), FEW_CALLS, || {
                    vec![random_puzzle(rng, least)]
                })
            }),
            small("edges", 2, |problem, _, index| {
                across_the_edge(problem, index)
            }),
            large("hardest", 2, |_, rng, _| {
                let count = 3;
                quick_puzzles(rng, count, *DOMINOES.start(), 10 * FEW_CALLS)
            }),
        ]
    }

    /// Drops puzzles, and reveals dominoes of the solutions.
    fn simpler(&self, puzzles: &Vec<Puzzle>) -> Candidates {
        let all: Arc<[Puzzle]> = puzzles.as_slice().into();
        let revealed = (0..all.len()).flat_map(move |index| revealing(Arc::clone(&all), index));
        Box::new(self.values(puzzles).fewer("puzzles").chain(revealed))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Vec<Puzzle> {
        let most = *DOMINOES.end();
        let fewest = most.saturating_sub(3 * side).max(FEWEST_RANDOM_DOMINOES);
        let least = rng.within(fewest..=most);
        let count = rng.within(1..=2);
        (0..count).map(|_| random_puzzle(rng, least)).collect()
    }

    fn largest(&self, rng: &mut Rng) -> Vec<Puzzle> {
        const PUZZLES: usize = 4;
        (0..PUZZLES)
            .map(|_| random_puzzle(rng, *DOMINOES.start()))
            .collect()
    }

    fn violated_constraint(&self, puzzles: &Vec<Puzzle>) -> Option<Message> {
        puzzles
            .iter()
            .zip(1usize..)
            .find_map(|(puzzle, number)| match grids(puzzle) {
                0 => Some(say!(TEXTS, "no-tiling", number)),
                1 => None,
                _ => Some(say!(TEXTS, "several-grids", number)),
            })
    }
}

#[cfg(test)]
mod tests {
    use gridwright_engine::grid::{Direction, Place};

    use super::super::model::neighbour;
    use super::*;
    use crate::catalogue::backtrack::sudoku::sheet::cell_at;

    fn neighbour_in_a_flat_array(from: Place, direction: Direction) -> Option<Place> {
        let next = cell_at(from) + 1;
        match direction {
            Direction::Right => (next < CELLS).then(|| place_of(next)),
            _ => neighbour(from, direction),
        }
    }

    #[test]
    fn a_domino_across_the_edge_gives_a_wrong_grid() {
        for index in 0..2 {
            let puzzles = across_the_edge(&Sudominoku, index);
            let run = |model: &DominoByDomino| {
                model
                    .run(&puzzles, &mut Budget::new(5 * FEW_CALLS))
                    .unwrap()
            };
            let mut model = DominoByDomino::new();
            let right = run(&model);
            model.neighbour = neighbour_in_a_flat_array;
            if index == 1 {
                mistakes::try_standing_first(&mut model);
            }
            assert_ne!(run(&model), right);
        }
    }
}
