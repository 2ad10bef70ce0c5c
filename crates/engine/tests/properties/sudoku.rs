use gridwright_engine::sudoku::{self, Boxes, Puzzle};

use super::*;

/// Up to `limit` solutions in reading order, by plain backtracking.
fn backtrack(boxes: Boxes, cells: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
    let side = boxes.side();
    let Some(blank) = cells.iter().position(|&digit| digit == 0) else {
        return found.push(cells.to_vec());
    };
    let units = |cell: usize| {
        (
            cell / side,
            cell % side,
            (cell / side / boxes.rows(), cell % side / boxes.columns()),
        )
    };
    let is_peer = |(row, column, of_box)| {
        row == units(blank).0 || column == units(blank).1 || of_box == units(blank).2
    };
    let taken: Vec<u8> = (0..cells.len())
        .filter(|&cell| is_peer(units(cell)))
        .map(|cell| cells[cell])
        .collect();
    for digit in (1..=side as u8).filter(|digit| !taken.contains(digit)) {
        if found.len() < limit {
            cells[blank] = digit;
            backtrack(boxes, cells, limit, found);
        }
    }
    cells[blank] = 0;
}

/// A patterned solution with some cells blanked, and perhaps one changed.
pub(crate) fn puzzles() -> impl Strategy<Value = Puzzle> {
    let shapes = vec![
        (2, 2, 14),
        (2, 3, 34),
        (3, 2, 34),
        (3, 3, 70),
        (3, 3, 80),
        (3, 4, 90),
        (4, 4, 130),
    ];
    prop::sample::select(shapes).prop_flat_map(|(rows, columns, blanks)| {
        let side = rows * columns;
        let change = prop::option::weighted(0.3, (0..side * side, 1..=side as u8));
        let digits = Just((1..=side as u8).collect::<Vec<_>>()).prop_shuffle();
        (
            digits,
            prop::collection::vec(0..side * side, blanks),
            change,
        )
            .prop_map(move |(digits, blanks, change)| {
                let pattern = |cell: usize| {
                    digits[(cell / side * columns + cell / side / rows + cell) % side]
                };
                let mut cells: Vec<u8> = (0..side * side)
                    .map(|cell| {
                        if blanks.contains(&cell) {
                            0
                        } else {
                            pattern(cell)
                        }
                    })
                    .collect();
                change
                    .into_iter()
                    .for_each(|(cell, digit)| cells[cell] = digit);
                Puzzle::new(Boxes::new(rows, columns).unwrap(), cells).unwrap()
            })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_plain_backtracking(puzzle in puzzles()) {
        let mut expected = Vec::new();
        if puzzle.clash().is_none() {
            backtrack(puzzle.boxes(), &mut puzzle.cells().to_vec(), 50, &mut expected);
        }
        for control in controls() {
            prop_assert_eq!(sudoku::count(&puzzle, 50, &control).unwrap(), expected.len() as u64);
            let first = sudoku::first(&puzzle, &control).unwrap();
            prop_assert_eq!(first.as_ref().map(Puzzle::cells), expected.first().map(Vec::as_slice));
            let any = sudoku::solve(&puzzle, &control).unwrap();
            prop_assert_eq!(any.is_some(), first.is_some());
            if let Some(solution) = any {
                let mut pairs = puzzle.cells().iter().zip(solution.cells());
                prop_assert!(solution.clash().is_none() && pairs.all(|(&given, &digit)| digit != 0 && [0, digit].contains(&given)));
            }
        }
    }

    #[test]
    fn the_count_survives_symmetry(puzzle in puzzles(), symmetry in symmetries()) {
        let (boxes, side) = (puzzle.boxes(), puzzle.boxes().side());
        let (rows, columns) = symmetry.size(boxes.rows(), boxes.columns());
        let cells = Grid::new(side, side, puzzle.cells().to_vec()).unwrap().transformed(symmetry);
        let image = Puzzle::new(Boxes::new(rows, columns).unwrap(), cells.cells().to_vec()).unwrap();
        prop_assert_eq!(sudoku::count(&puzzle, 500, &Control::new()), sudoku::count(&image, 500, &Control::new()));
    }
}

#[test]
fn generated_puzzles_are_unique_minimal_and_repeatable() {
    let solutions = |boxes, cells| {
        sudoku::count(&Puzzle::new(boxes, cells).unwrap(), 2, &Control::new()).unwrap()
    };
    for boxes in
        [(2, 2), (2, 3), (3, 3), (3, 4)].map(|(rows, columns)| Boxes::new(rows, columns).unwrap())
    {
        for pattern in [sudoku::Pattern::Free, sudoku::Pattern::HalfTurn] {
            let puzzles = sudoku::generate(boxes, pattern, 3, 0..3, &Control::new()).unwrap();
            for control in controls() {
                assert_eq!(
                    sudoku::generate(boxes, pattern, 3, 2..3, &control).unwrap(),
                    puzzles[2..]
                );
            }
            for cells in puzzles.iter().map(Puzzle::cells) {
                assert_eq!(solutions(boxes, cells.to_vec()), 1);
                for cell in (0..cells.len()).filter(|&cell| cells[cell] != 0) {
                    let (mut fewer, partner) = (
                        cells.to_vec(),
                        if pattern == sudoku::Pattern::Free {
                            cell
                        } else {
                            cells.len() - 1 - cell
                        },
                    );
                    (fewer[cell], fewer[partner]) = (0, 0);
                    assert!(cells[partner] != 0 && solutions(boxes, fewer) == 2);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_list_gives_what_each_of_its_puzzles_gives(list in prop::collection::vec(puzzles(), 0..150), limit in 0..6u64) {
        let counts: Vec<u64> = list.iter().map(|puzzle| sudoku::count(puzzle, limit, &Control::new()).unwrap()).collect();
        let solutions = sudoku::solve_each(&list, &Control::new()).unwrap();
        for (puzzle, solution) in list.iter().zip(&solutions) {
            prop_assert_eq!(solution.is_some(), sudoku::first(puzzle, &Control::new()).unwrap().is_some());
            let keeps_givens = |solution: &Puzzle| puzzle.cells().iter().zip(solution.cells()).all(|(&given, &digit)| digit != 0 && [0, digit].contains(&given));
            prop_assert!(solution.iter().all(|solution| solution.clash().is_none() && keeps_givens(solution)));
        }
        for control in controls() {
            prop_assert_eq!(&sudoku::count_each(&list, limit, &control).unwrap(), &counts);
            prop_assert_eq!(&sudoku::solve_each(&list, &control).unwrap(), &solutions);
        }
    }
}
