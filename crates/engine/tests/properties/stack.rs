use gridwright_engine::grid::{Volume, Voxel};
use gridwright_engine::{path, stack};

use super::*;

fn stacked(layers: &[Grid<bool>]) -> Volume<bool> {
    let side = layers[0].rows();
    Volume::new(
        layers.len(),
        side,
        side,
        layers.iter().flat_map(Grid::cells).copied().collect(),
    )
    .unwrap()
}

fn brute_force(chosen: &[Grid<bool>], rest: &[Grid<bool>]) -> Option<usize> {
    if rest.is_empty() {
        let (open, last) = (stacked(chosen), chosen[0].rows() - 1);
        let exit = Voxel::new(chosen.len() - 1, last, last);
        let walk = || {
            path::walk(
                &open,
                Voxel::default(),
                &[exit],
                path::Moves::Rook,
                &Control::new(),
            )
            .unwrap()
        };
        return open.cells()[0]
            .then(walk)
            .flatten()
            .map(|walk| walk.moves());
    }
    let choices = (0..rest.len()).flat_map(|plate| Symmetry::TURNS.map(|turn| (plate, turn)));
    let best = |(plate, turn): (usize, Symmetry)| {
        brute_force(
            &[chosen, &[rest[plate].transformed(turn)]].concat(),
            &[&rest[..plate], &rest[plate + 1..]].concat(),
        )
    };
    choices.filter_map(best).min()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn finds_the_best_of_all_stacks(
        mut plates in (1..9usize).prop_flat_map(|side| {
            prop::collection::vec(grids(Just(side), Just(side), prop::bool::weighted(0.55)), 1..4)
        }),
        with_twin in prop::bool::weighted(0.25),
    ) {
        if with_twin {
            plates.push(plates[0].transformed(Symmetry::TURNS[1]));
        }
        let found = stack::shortest(&plates, &Control::new()).unwrap();
        prop_assert_eq!(found.as_ref().map(|stack| stack.route.len() - 1), brute_force(&[], &plates));
        if let Some(stack) = found {
            let turned = |layer: &stack::Layer| plates[layer.plate].transformed(Symmetry::TURNS[layer.quarter_turns]);
            let open = stacked(&stack.layers.iter().map(turned).collect::<Vec<_>>());
            prop_assert!((0..plates.len()).all(|plate| stack.layers.iter().any(|layer| layer.plate == plate)));
            prop_assert_eq!([stack.route.first().copied(), stack.route.last().copied()], [open.voxels().next(), open.voxels().last()]);
            prop_assert!(stack.route.iter().all(|&cell| open[cell]));
            prop_assert!(stack.route.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        }
    }
}
