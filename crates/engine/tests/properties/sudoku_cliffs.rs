//! What plain guessing is bad at: hidden shortages, sparse grids, many solutions. Exact cover is the second opinion.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use gridwright_engine::grid::Place;
use gridwright_engine::search::ExactCover;
use gridwright_engine::sudoku::{self, Boxes, Generator, Pattern, Puzzle, Rules};
use gridwright_engine::sudominoku::{self, Domino};

use super::sudoku_variants::{JIGSAW, plain};
use super::*;

fn count_by_exact_cover(puzzle: &Puzzle, limit: u64) -> u64 {
    let (rules, side) = (puzzle.rules(), puzzle.rules().side());
    let units = 3 * side + if rules.has_diagonals() { 2 } else { 0 };
    let mut problem = ExactCover::new(units * side + side * side, 0).unwrap();
    for (cell, &given) in puzzle.cells().iter().enumerate() {
        let (row, column) = (cell / side, cell % side);
        let mut own = vec![
            row,
            side + column,
            2 * side + rules.region_of(Place::new(row, column)),
        ];
        own.extend((row == column).then_some(3 * side));
        own.extend((row + column == side - 1).then_some(3 * side + 1));
        own.retain(|&unit| unit < units);
        for digit in (0..side).filter(|digit| [0, digit + 1].contains(&given.into())) {
            let items = own
                .iter()
                .map(|unit| unit * side + digit)
                .chain([units * side + cell]);
            problem.add_option(&items.collect::<Vec<_>>()).unwrap();
        }
    }
    let mut count = 0;
    let visit = |_: &[usize]| {
        count += 1;
        if count < limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    problem.for_each(&Control::new(), visit).unwrap();
    count
}

/// Minimal puzzles, with their first givens replaced by these digits.
fn damaged(rules: Rules, count: usize, digits: &[u8]) -> Vec<Puzzle> {
    let puzzles =
        Generator::new(rules.clone(), Pattern::Free, None, 9).take(count, &Control::new());
    let damage = |puzzle: Puzzle| {
        let mut cells = puzzle.cells().to_vec();
        let givens = cells.iter_mut().filter(|digit| **digit > 0);
        givens
            .zip(digits)
            .for_each(|(given, &digit)| *given = digit);
        Puzzle::with_rules(rules.clone(), cells).unwrap()
    };
    puzzles.unwrap().into_iter().map(damage).collect()
}

#[test]
fn learning_loses_and_invents_no_solution() {
    // Minimal jigsaws take hundreds of conflicts, so the learner has its turn.
    for digits in [&[][..], &[0], &[5]] {
        for puzzle in damaged(Rules::jigsaw(JIGSAW).unwrap(), 12, digits) {
            let count = sudoku::count(&puzzle, 100, &Control::new());
            assert_eq!(count, Ok(count_by_exact_cover(&puzzle, 100)), "{puzzle:?}");
        }
    }
}

#[test]
fn many_solutions_are_counted_exactly() {
    let mut puzzles = damaged(plain(3, 3), 8, &[0; 4]);
    puzzles.extend(damaged(plain(3, 3).with_diagonals(), 5, &[0; 2]));
    puzzles.extend(damaged(plain(2, 3), 5, &[0; 5]));
    let counts = sudoku::count_each(&puzzles, 20_000, &Control::new()).unwrap();
    for (puzzle, &count) in puzzles.iter().zip(&counts) {
        assert_eq!(count, count_by_exact_cover(puzzle, 20_000), "{puzzle:?}");
    }
    assert!(
        counts
            .iter()
            .filter(|count| (1000..20_000).contains(*count))
            .count()
            > 3,
        "{counts:?}"
    );
    let empty = Puzzle::with_rules(plain(2, 3), vec![0; 36]).unwrap();
    assert_eq!(
        sudoku::count(&empty, u64::MAX, &Control::new()),
        Ok(28_200_960)
    );
}

#[test]
fn digits_with_too_few_cells_are_seen_at_once() {
    for crowded in 2..=4 {
        // These digits stand in three rows of other boxes, so the first box has one row for them, less its givens.
        let mut cells = vec![0; 256];
        for digit in 0..crowded {
            (1..4).for_each(|row| cells[16 * row + 4 * row + digit] = digit as u8 + 1);
        }
        (0..5 - crowded).for_each(|column| cells[column] = 10 + column as u8);
        let puzzle = Puzzle::with_rules(plain(4, 4), cells).unwrap();
        assert_eq!(puzzle.clash(), None);
        assert_eq!(sudoku::solve(&puzzle, &impatient(2000)), Ok(None));
    }
}

#[test]
fn the_first_solution_of_a_sparse_grid_is_the_lowest() {
    let full = damaged(plain(4, 4), 1, &[]).remove(0);
    for spacing in [3, 4, 5] {
        let kept = |(cell, &digit): (usize, &u8)| if cell % spacing == 0 { digit } else { 0 };
        let mut cells: Vec<u8> = full.cells().iter().enumerate().map(kept).collect();
        let first = |cells: &[u8]| {
            let puzzle = Puzzle::with_rules(plain(4, 4), cells.to_vec()).unwrap();
            sudoku::first(&puzzle, &impatient(2000)).unwrap().unwrap()
        };
        let solution = first(&cells);
        assert_eq!(solution.clash(), None);
        // Giving its second half away changes the whole search, but not which solution is lowest.
        cells[128..].copy_from_slice(&solution.cells()[128..]);
        assert_eq!(first(&cells), solution);
    }
}

/// Each domino has two cells and their digits.
fn sudominoku_with(singles: [usize; 9], dominoes: &[([usize; 2], [u8; 2])]) -> sudominoku::Puzzle {
    let place = |cell: usize| Place::new(cell / 9, cell % 9);
    let domino = |&(cells, digits): &([usize; 2], _)| Domino {
        places: cells.map(place),
        digits,
    };
    sudominoku::Puzzle {
        boxes: Boxes::STANDARD,
        dominoes: dominoes.iter().map(domino).collect(),
        singles: singles.map(place).into(),
    }
}

#[test]
fn a_sudominoku_with_few_dominoes_is_solved() {
    let six = [
        ([54, 45], [3, 1]),
        ([65, 64], [6, 4]),
        ([23, 24], [4, 1]),
        ([44, 35], [1, 5]),
        ([22, 31], [9, 1]),
        ([21, 12], [3, 5]),
    ];
    for puzzle in [
        sudominoku_with([21, 3, 75, 27, 32, 26, 6, 76, 42], &[([58, 59], [6, 1])]),
        sudominoku_with([4, 28, 56, 60, 33, 73, 5, 22, 47], &[([10, 11], [1, 5])]),
        sudominoku_with([66, 30, 43, 11, 36, 4, 50, 63, 59], &six[..4]),
        sudominoku_with([66, 30, 43, 11, 36, 4, 50, 63, 59], &six),
    ] {
        let solution = sudominoku::solve(&puzzle, &impatient(200))
            .unwrap()
            .unwrap();
        let digit_at = |place: Place| solution.grid.cells()[9 * place.row + place.column];
        assert!(solution.grid.clash().is_none() && !solution.grid.cells().contains(&0));
        assert!(
            puzzle
                .singles
                .iter()
                .map(|&place| digit_at(place))
                .eq(1..=9)
        );
        let (mut places, mut pairs) = (BTreeSet::from_iter(puzzle.singles), BTreeSet::new());
        for domino in &solution.dominoes {
            assert_eq!(domino.places.map(digit_at), domino.digits);
            assert_eq!(domino.places[0].distance(domino.places[1]), 1);
            places.extend(domino.places);
            pairs.insert(BTreeSet::from(domino.digits));
        }
        assert_eq!(
            (solution.dominoes.len(), pairs.len(), places.len()),
            (36, 36, 81)
        );
        assert!(solution.dominoes.starts_with(&puzzle.dominoes));
    }
}

#[test]
fn a_sudominoku_whose_blanks_have_no_tiling_is_refused_at_once() {
    let all_on_one_colour =
        sudominoku_with([12, 24, 28, 40, 52, 56, 68, 74, 80], &[([0, 1], [1, 2])]);
    assert_eq!(
        sudominoku::solve(&all_on_one_colour, &impatient(2000)),
        Ok(None)
    );
}
