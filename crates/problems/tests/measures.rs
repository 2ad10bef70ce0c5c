//! What a case tells about itself for a diagnosis: its features and its true tables.

mod chosen;

use gridwright_judge::Problem;
use gridwright_problems::{Case, Judged, find};
use gridwright_text::{Lang, Mode};

fn read(problem: &str, input: &str) -> Box<dyn Case> {
    let problem = find(problem).unwrap();
    problem.read(&input.into(), Mode::Tolerant).unwrap().0
}

fn example(problem: &str) -> Box<dyn Case> {
    read(problem, find(problem).unwrap().about().example)
}

/// The sides of the only true table, and its rows with `.` for nothing and `/` between them.
fn table(case: &dyn Case) -> (Vec<usize>, String) {
    let [table] = &case.true_tables()[..] else {
        panic!("not one table");
    };
    assert_ne!(table.name.to(Lang::En), table.name.to(Lang::Ko));
    assert_eq!(table.cells.len(), table.sides.iter().product::<usize>());
    let cell = |cell: &Option<i64>| cell.map_or(".".into(), |value| value.to_string());
    let rows = table.cells.chunks(*table.sides.last().unwrap());
    let rows: Vec<String> = rows.map(|row| row.iter().map(cell).collect()).collect();
    (table.sides.clone(), rows.join("/"))
}

#[test]
fn a_board_has_its_layers_rows_and_columns() {
    let board = |case: Box<dyn Case>| case.features().board;
    assert_eq!(board(example("tomato")), Some([1, 4, 5]));
    assert_eq!(board(example("tomato-3d")), Some([2, 2, 4]));
    assert_eq!(board(example("sudoku")), Some([1, 9, 9]));
    assert_eq!(board(example("robot")), Some([1, 5, 5]));
    assert_eq!(board(read("queens", "6")), Some([1, 6, 6]));
    assert_eq!(board(example("sudominoku")), None);
}

#[test]
fn every_case_of_a_problem_has_the_same_amounts() {
    for problem in chosen::problems() {
        let phrases = |case: &dyn Case| -> Vec<[String; 2]> {
            let amounts = case.features().amounts.into_iter();
            amounts
                .map(|(name, _)| Lang::ALL.map(|lang| name.to(lang)))
                .collect()
        };
        let name = problem.about().name;
        let expected = phrases(&*example(name));
        assert_eq!(phrases(&*problem.generate(0, 0, 1)), expected, "{name}");
        for [english, korean] in expected {
            // A number of the input, such as M, has that name in any language.
            let is_variable = english.trim_matches('`').len() == 1;
            assert_eq!(english == korean, is_variable, "{name}: {english}");
        }
    }
}

#[test]
fn the_judge_gets_features_and_images() {
    let judged = Judged(find("tomato").unwrap());
    let case = example("tomato").into();
    let amounts = judged.features(&case).amounts;
    let counts: Vec<i64> = amounts.iter().map(|&(_, count)| count).collect();
    assert_eq!(counts, [13, 5, 2]);
    let images = judged.images(&case);
    assert!(images.iter().any(|image| image.text() != case.text()));
    for image in &images {
        assert_eq!(judged.expected(image), judged.expected(&case));
    }
}

#[test]
fn a_flood_has_the_day_of_each_cell() {
    let flat = read("tomato", "4 2\n1 0 -1 0\n0 0 0 -1\n");
    assert_eq!(table(&*flat), (vec![2, 4], "01../123.".into()));
    let layered = read("tomato-3d", "2 2 2\n0 -1\n0 0\n0 0\n-1 1\n");
    assert_eq!(table(&*layered), (vec![2, 2, 2], "3./21/21/.0".into()));
    let one_layer = read("tomato-3d", "2 2 1\n1 0\n0 0\n");
    assert_eq!(table(&*one_layer), (vec![1, 2, 2], "01/12".into()));
}

#[test]
fn a_maze_has_a_layer_for_each_state_and_is_searched_past_its_goal() {
    let walls = read("wall-breaker", "2 3\n010\n000\n");
    assert_eq!(table(&*walls), (vec![2, 2, 3], "1.5/234/323/434".into()));
    let robot = read("robot", "[[0,0,1],[0,0,0],[1,0,0]]");
    assert_eq!(
        table(&*robot),
        (vec![2, 3, 3], "0../12./.3./11./.23/...".into())
    );
}

#[test]
fn a_sudoku_has_its_solution_only_if_that_is_unique() {
    let solution = "123456789/456789123/789123456/231564897/564897231/\
                    897231564/312645978/645978312/978312645";
    let without = |digits: &[char]| {
        let rows = solution.replace(digits, "0").replace('/', "\n");
        read("sudoku", &rows)
    };
    assert_eq!(table(&*without(&['1'])), (vec![9, 9], solution.into()));
    // The two missing digits can change places.
    assert!(without(&['1', '2']).true_tables().is_empty());
    assert!(example("tetromino").true_tables().is_empty());
}
