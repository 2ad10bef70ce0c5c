use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::textbook::{
    self, MARK_GIVEN_DOMINOES, PAIRS_ARE_UNORDERED, RULES, STOP_AT_THE_FIRST, UNDO, USE_DOMINOES,
};
use super::{Boxes, DOMINOES, Domino, Puzzle, Sudominoku, TEXTS, sudominoku};
use crate::catalogue::prelude::*;

/// So few calls that plain backtracking passes in any language. The judge promises no bound.
const FEW_CALLS: u64 = 4000;

/// A tiled grid found by search, as a puzzle in which all 36 dominoes are given.
fn search_for_tiling(rng: &mut Rng) -> Puzzle {
    // Some starts take very long, so a slow one is dropped at its first report.
    let impatient = Control::new().with_observer(|_| ControlFlow::Break(()));
    loop {
        // Dominoes cover both colours alike, so the singles take the one extra cell of the first.
        let [even, odd] = [0, 1].map(|colour| rng.shuffled((colour..81).step_by(2)));
        let singles = rng.shuffled(
            even[..5]
                .iter()
                .chain(&odd[..4])
                .map(|cell| Place::new(cell / 9, cell % 9)),
        );
        let start = Puzzle {
            boxes: Boxes::STANDARD,
            dominoes: Vec::new(),
            singles,
        };
        if let Ok(Some(solution)) = sudominoku::solve(&start, &impatient) {
            return Puzzle {
                dominoes: solution.dominoes,
                ..start
            };
        }
    }
}

/// Finding a tiled grid takes a tenth of a second, so a few are found once, and then turned,
/// mirrored and relabelled.
fn random_tiling(rng: &mut Rng) -> Puzzle {
    static FOUND: [OnceLock<Puzzle>; 6] = [const { OnceLock::new() }; 6];
    let choice = rng.below(FOUND.len());
    let found = FOUND[choice].get_or_init(|| search_for_tiling(&mut Rng::new(choice as u64)));
    let (symmetry, labels) = (rng.pick(&Symmetry::ALL), rng.shuffled(1..=9));
    let image = |place| symmetry.apply(place, 9, 9);
    let mut singles = found.singles.clone();
    found
        .singles
        .iter()
        .zip(&labels)
        .for_each(|(&place, &label)| singles[usize::from(label) - 1] = image(place));
    let domino = |domino: &Domino| {
        let order = rng.pick(&[[0, 1], [1, 0]]);
        let digits = order.map(|half| labels[usize::from(domino.digits[half]) - 1]);
        Domino {
            places: order.map(|half| image(domino.places[half])),
            digits,
        }
    };
    let dominoes: Vec<Domino> = found.dominoes.iter().map(domino).collect();
    Puzzle {
        boxes: found.boxes,
        dominoes: rng.shuffled(dominoes),
        singles,
    }
}

fn grids(puzzle: &Puzzle) -> usize {
    sudominoku::solutions(puzzle, 2, &Control::new()).map_or(0, |solutions| solutions.len())
}

/// A puzzle with one grid of digits: `least` dominoes of a tiling, and as many more as that takes.
pub(super) fn random_puzzle(rng: &mut Rng, least: usize) -> Puzzle {
    let tiled = random_tiling(rng);
    let mut puzzle = Puzzle {
        dominoes: tiled.dominoes[..least].to_vec(),
        ..tiled.clone()
    };
    while grids(&puzzle) > 1 {
        puzzle.dominoes.push(tiled.dominoes[puzzle.dominoes.len()]);
    }
    puzzle
}

fn puzzle_within(rng: &mut Rng, least: usize, calls: u64) -> Puzzle {
    loop {
        let puzzle = random_puzzle(rng, least);
        if textbook::solve(std::slice::from_ref(&puzzle), &mut Run::new(None, calls)).is_ok() {
            return puzzle;
        }
    }
}

impl Testing for Sudominoku {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("one-missing", 36, |_, rng, index| {
                let mut puzzle = random_tiling(rng);
                puzzle.dominoes.sort_by_key(|domino| {
                    (
                        domino.digits[0].min(domino.digits[1]),
                        domino.digits[0].max(domino.digits[1]),
                    )
                });
                puzzle.dominoes.remove(index);
                vec![Puzzle {
                    dominoes: rng.shuffled(puzzle.dominoes),
                    ..puzzle
                }]
            }),
            small("random", 42, |_, rng, index| {
                vec![puzzle_within(rng, 34 - index / 2, FEW_CALLS)]
            }),
            small("several", 4, |_, rng, index| {
                (0..[2, 3, 5, 12][index])
                    .map(|_| puzzle_within(rng, 24, FEW_CALLS))
                    .collect()
            }),
            small("dominoes-decide", 14, |problem, rng, index| {
                let (way, rule) = (
                    index / 7,
                    [&USE_DOMINOES, &PAIRS_ARE_UNORDERED, &MARK_GIVEN_DOMINOES][index % 7 / 2 % 3],
                );
                let mistake = if index % 7 == 6 {
                    UNDO.broken(0)
                } else {
                    rule.broken(way)
                };
                exposing(problem, mistake, 5 * FEW_CALLS, || {
                    vec![random_puzzle(rng, *DOMINOES.start())]
                })
            }),
            small("two-tilings", 2, |problem, rng, _| {
                exposing(problem, STOP_AT_THE_FIRST.broken(0), FEW_CALLS, || {
                    vec![random_puzzle(rng, 14)]
                })
            }),
            large("hardest", 2, |_, rng, _| {
                (0..3)
                    .map(|_| puzzle_within(rng, *DOMINOES.start(), 10 * FEW_CALLS))
                    .collect()
            }),
        ]
    }

    /// Drops puzzles, and reveals dominoes.
    fn simpler<'a>(
        &self,
        puzzles: &'a Vec<Puzzle>,
    ) -> impl Iterator<Item = Candidate<'a, Vec<Puzzle>>> + Send {
        let fewer = cuts(puzzles.len(), 1).map(move |cut| {
            candidate(move || [&puzzles[..cut.start], &puzzles[cut.end..]].concat())
        });
        let revealed = puzzles.iter().enumerate().flat_map(move |(index, puzzle)| {
            let solution = sudominoku::solve(puzzle, &Control::new()).ok().flatten();
            let hidden = solution.map_or(Vec::new(), |mut solution| {
                solution.dominoes.split_off(puzzle.dominoes.len())
            });
            cuts(hidden.len(), 1).map(move |cut| {
                let shown = hidden[cut].to_vec();
                candidate(move || {
                    let mut changed = puzzles.clone();
                    changed[index].dominoes.extend(shown);
                    changed
                })
            })
        });
        fewer.chain(revealed)
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES.to_vec()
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
