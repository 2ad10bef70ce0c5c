use std::collections::BTreeSet;

use gridwright_engine::grid::{Place, Shape};
use gridwright_engine::tile::{self, Obstacle, Pieces};

use super::*;

fn rectangle(rows: usize, columns: usize) -> Grid<bool> {
    Grid::from_fn(rows, columns, |_| true).unwrap()
}

fn polyominoes(size: usize) -> Pieces {
    Pieces::new(Shape::polyominoes(size).unwrap())
}

#[test]
fn counts_are_the_published_ones() {
    let holed = Grid::from_fn(8, 8, |at| {
        !((3..5).contains(&at.row) && (3..5).contains(&at.column))
    })
    .unwrap();
    let regions = [
        rectangle(6, 10),
        rectangle(5, 12),
        rectangle(15, 4),
        rectangle(3, 20),
        holed,
    ];
    for control in controls() {
        let counts = regions
            .each_ref()
            .map(|region| tile::count_unique(region, &polyominoes(5), &control).unwrap());
        assert_eq!(counts, [2339u32, 1010, 368, 2, 65].map(Into::into));
        assert_eq!(
            tile::count(&regions[0], &polyominoes(5), &control).unwrap(),
            9356u32.into()
        );
    }
    let dominoes = |side| {
        tile::count(
            &rectangle(side, side),
            &polyominoes(2).with_repeats(true),
            &Control::new(),
        )
        .unwrap()
    };
    assert_eq!(
        [8, 12].map(|side| dominoes(side).to_string()),
        ["12988816", "53060477521960000"]
    );
    assert_eq!(
        dominoes(18).to_string(),
        "548943583215388338077567813208427340288"
    );
}

#[test]
fn areas_and_colours_are_checked_before_any_search() {
    let mutilated = Grid::from_fn(100, 100, |at| {
        at.row + at.column != 0 && at.row + at.column != 198
    })
    .unwrap();
    assert_eq!(
        tile::obstacle(&mutilated, &polyominoes(2).with_repeats(true)),
        Some(Obstacle::Colours)
    );
    assert_eq!(
        tile::obstacle(&rectangle(14, 15), &polyominoes(6)),
        Some(Obstacle::Colours)
    );
    assert_eq!(
        tile::obstacle(&rectangle(100, 100), &polyominoes(3).with_repeats(true)),
        Some(Obstacle::Area)
    );
    assert_eq!(
        tile::obstacle(&rectangle(8, 8), &polyominoes(5)),
        Some(Obstacle::Area)
    );
}

type Tiling = BTreeSet<BTreeSet<Place>>;

fn brute_force(free: &BTreeSet<Place>, forms: &[Vec<Shape>], repeats: bool) -> BTreeSet<Tiling> {
    let Some(first) = free.first() else {
        return (repeats || forms.is_empty())
            .then(Tiling::new)
            .into_iter()
            .collect();
    };
    let mut tilings = BTreeSet::new();
    for (piece, form) in forms
        .iter()
        .enumerate()
        .flat_map(|(piece, forms)| forms.iter().map(move |form| (piece, form)))
    {
        let Some(corner) = first.offset(0, -(form.cells()[0].column as isize)) else {
            continue;
        };
        let cells: BTreeSet<Place> = form.at(corner).collect();
        if cells.is_subset(free) {
            let rest = [&forms[..piece], &forms[piece + usize::from(!repeats)..]].concat();
            tilings.extend(
                brute_force(&(free - &cells), &rest, repeats)
                    .into_iter()
                    .map(|tiling| &tiling | &Tiling::from([cells.clone()])),
            );
        }
    }
    tilings
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// The pieces are cut from the region, so that there is often a tiling.
    #[test]
    fn agrees_with_listing_every_tiling(
        labels in (2..7u8).prop_flat_map(|pieces| grids(1..5usize, 1..5usize, prop_oneof![1 => Just(0), 9 => 1..=pieces])),
        flips: bool,
        repeats in prop::bool::weighted(0.2),
        moved in symmetries(),
    ) {
        let region = labels.map(|&label| label != 0);
        let cut = |label: u8| Some(Shape::new(labels.places().filter(|&at| labels[at] == label)).ok()?.transformed(moved));
        let shapes: Vec<Shape> = (1..7).filter_map(cut).collect();
        prop_assume!(!repeats || labels.cells().len() <= 9);
        let forms: Vec<Vec<Shape>> = shapes.iter().map(|shape| shape.forms(&Symmetry::ALL[..if flips { 8 } else { 4 }])).collect();
        let free: BTreeSet<Place> = region.places().filter(|&at| region[at]).collect();
        let (tilings, pieces) = (brute_force(&free, &forms, repeats), Pieces::new(shapes).with_flips(flips).with_repeats(repeats));
        prop_assert_eq!(tile::count(&region, &pieces, &Control::new()).unwrap(), tilings.len().into());

        let found = tile::find(&region, &pieces, &Control::new()).unwrap();
        prop_assert_eq!(found.is_some(), !tilings.is_empty());
        if let Some(tiles) = found {
            prop_assert!(tilings.contains(&tiles.iter().map(|tile| tile.cells.iter().copied().collect()).collect()));
            prop_assert!(tiles.iter().all(|tile| forms[tile.piece].contains(&Shape::new(tile.cells.clone()).unwrap())));
        }
        if !repeats {
            let least_image = |tiling: &Tiling| {
                let image = |symmetry: Symmetry| -> Tiling {
                    let turned = |at: &Place| symmetry.apply(*at, 4, 4);
                    let least = |of: fn(&Place) -> usize| free.iter().map(turned).map(|at| of(&at)).min().unwrap_or(0);
                    let (top, left) = (least(|at| at.row), least(|at| at.column));
                    tiling.iter().map(|cells| cells.iter().map(turned).map(|at| Place::new(at.row - top, at.column - left)).collect()).collect()
                };
                Symmetry::ALL.map(image).into_iter().min()
            };
            // A mirror is a symmetry only if it keeps the set of pieces, and then it maps every tiling onto one.
            let classes: BTreeSet<_> = tilings.iter().map(least_image).collect();
            prop_assert_eq!(tile::count_unique(&region, &pieces, &Control::new()).unwrap(), classes.len().into());
        }
    }
}
