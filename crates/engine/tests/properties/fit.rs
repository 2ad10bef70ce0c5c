use gridwright_engine::fit::{self, Goal, Scanner};
use gridwright_engine::grid::Shape;

use super::*;

fn all_forms(shapes: &[Shape]) -> Vec<Shape> {
    shapes
        .iter()
        .flat_map(|shape| shape.forms(&Symmetry::ALL))
        .collect()
}

fn form_sets() -> impl Strategy<Value = Vec<Shape>> {
    let scattered = prop::collection::vec((0..4usize, 0..4usize), 1..7)
        .prop_map(|cells| Shape::new(cells).unwrap());
    let tetrominoes = all_forms(&Shape::polyominoes(4).unwrap());
    prop_oneof![
        Just(tetrominoes.clone()),
        prop::sample::subsequence(tetrominoes, 5..9),
        prop::collection::vec(scattered, 1..6)
    ]
}

fn tables() -> impl Strategy<Value = Grid<i64>> {
    let extreme =
        prop_oneof![200 => -9..9i64, 1 => Just(i64::MAX), 1 => Just(i64::MIN), 1 => Just(1 << 30)];
    let near_narrow_limit = prop_oneof![Just(-1i64 << 24), Just(1 << 24), Just(1 - (1 << 24))];
    prop_oneof![
        grids(sides(), sides(), -1000..1000i64),
        grids(1..7usize, 1020..1030usize, -1000..0i64),
        grids(sides(), sides(), extreme),
        grids(1..7usize, 1..7usize, near_narrow_limit),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn ranks_like_trying_every_placement(table in tables(), forms in form_sets(), keep in 1..6usize, least: bool) {
        let mut expected = Vec::new();
        for (form, shape) in forms.iter().enumerate() {
            for corner in table.places() {
                let sum: Option<i128> = shape.at(corner).map(|cell| table.get(cell).map(|&value| i128::from(value))).sum();
                let rank = |sum: i128| (if least { sum } else { -sum }, corner.row + shape.rows(), form, corner);
                expected.extend(sum.map(|sum| (rank(sum), sum)));
            }
        }
        expected.sort_unstable();
        let expected: Vec<_> = (expected.into_iter().take(keep))
            .map(|((_, _, form, corner), sum)| (sum, form, forms[form].at(corner).collect::<Vec<_>>()))
            .collect();
        for control in controls() {
            let goal = if least { Goal::Min } else { Goal::Max };
            let mut scanner = Scanner::new(&forms, table.columns(), goal, keep, &control).unwrap();
            table.iter_rows().for_each(|row| scanner.push_row(row).unwrap());
            let found: Vec<_> = scanner.finish().into_iter().map(|best| (best.sum, best.form, best.cells)).collect();
            prop_assert_eq!(&found, &expected);
        }
    }

    #[test]
    fn the_best_sum_survives_symmetry(table in tables(), size in 1..6usize, symmetry in symmetries()) {
        let forms = all_forms(&Shape::polyominoes(size).unwrap());
        let best = |table: &Grid<i64>| fit::best(table, &forms, &Control::new()).unwrap().map(|best| best.sum);
        prop_assert_eq!(best(&table), best(&table.transformed(symmetry)));
    }
}

#[test]
fn polyominoes_have_their_published_counts() {
    let counts = |size| {
        Shape::polyominoes(size)
            .map(|shapes| (shapes.len(), all_forms(&shapes).len()))
            .unwrap()
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(counts),
        [
            (1, 1),
            (1, 2),
            (2, 6),
            (5, 19),
            (12, 63),
            (35, 216),
            (108, 760)
        ]
    );
}
