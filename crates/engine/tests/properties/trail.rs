use gridwright_engine::grid::Place;
use gridwright_engine::trail;

use super::*;

fn brute_force(labels: &Grid<u8>, at: Place, used: u64) -> usize {
    let label = 1 << labels[at];
    if used & label != 0 {
        return 0;
    }
    1 + labels
        .neighbours(at)
        .map(|next| brute_force(labels, next, used | label))
        .max()
        .unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn is_legal_and_longest(
        labels in (1..20u8).prop_flat_map(|count| grids(sides(), sides(), 64 - count..64)),
        pick: prop::sample::Index,
    ) {
        let start = *pick.get(&labels.places().collect::<Vec<_>>());
        let walk = trail::longest(&labels, start, &Control::new()).unwrap();
        prop_assert_eq!((walk[0], walk.len()), (start, brute_force(&labels, start, 0)));
        prop_assert!(walk.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        prop_assert_eq!(walk.iter().fold(0u64, |all, &at| all | 1 << labels[at]).count_ones() as usize, walk.len());
    }
}

#[test]
fn takes_all_64_labels_and_no_more() {
    let row = |length| Grid::from_fn(1, length, |at| at.column as u8).unwrap();
    assert_eq!(
        trail::longest(&row(64), Place::new(0, 0), &Control::new())
            .unwrap()
            .len(),
        64
    );
    assert!(trail::longest(&row(65), Place::new(0, 0), &Control::new()).is_err());
}
