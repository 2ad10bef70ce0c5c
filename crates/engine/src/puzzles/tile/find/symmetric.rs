//! Looks for a tiling that some turns or mirrors of the region map onto itself.
//!
//! Such a group of motions folds the region: the cells that it maps onto each other count as one, and a piece is laid
//! together with all its images. The search then has a half, a quarter or less of the cells, and its time is
//! exponential in those. If it finds nothing, that proves nothing.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::{Outcome, order};
use crate::grid::Motion;
use crate::search::ExactCover;
use crate::tile::layout::{Laid, Layout};
use crate::tile::meter::{Meter, Stop};

/// Each group has a table of them.
const MOST_PLACEMENTS: usize = 1 << 18;
/// In the meter's steps: what the search is charged for each option that it tries.
const OPTION_COST: u64 = 1000;
/// A solid has more and larger groups, and the other methods seldom do well in it.
const BUDGETS_FOR_A_SOLID: u64 = 8;

/// For each motion of a group, the image of each open cell.
type Images = Vec<Vec<usize>>;

pub(super) fn find(layout: &Layout, round: u64, meter: &mut Meter<'_>) -> Outcome {
    let most_placements = layout.area.saturating_mul(layout.forms.len());
    if !layout.is_unlimited() || most_placements > MOST_PLACEMENTS {
        return Err(Stop::OutOfBudget);
    }
    if layout.is_solid() {
        meter.budget = meter.budget.saturating_mul(BUDGETS_FOR_A_SOLID);
    }
    meter.spend(2000 * layout.forms.len())?;
    let motions = symmetries(layout);
    meter.spend(1000 * motions.len().pow(2))?;
    let groups = Motion::groups(&motions);
    let order = order(layout, round);
    // How far one folded search has come says nothing of the whole.
    let outer = meter.control.clone();
    let control = meter.control.with_beat(move || outer.report(0.0));
    for (done, group) in groups.iter().enumerate() {
        meter.spend(most_placements * (60 + 10 * group.len()))?;
        let images: Images = group.iter().map(|&motion| images(layout, motion)).collect();
        let Some((cover, placements)) = folded(layout, &images, &order) else {
            continue;
        };
        let share = meter.budget / (groups.len() - done) as u64;
        let mut found = None;
        let keep = |options: &[usize]| {
            found = Some(options.to_vec());
            ControlFlow::Break(())
        };
        let has_ended = cover.search(share / OPTION_COST, &control, keep);
        if !has_ended.map_err(|_| Stop::Cancelled)? {
            meter.spend(share as usize)?;
        }
        if let Some(options) = found {
            let laid = options.into_iter().map(|option| placements[option]);
            return Ok(Some(unfolded(layout, &images, laid)));
        }
    }
    Err(Stop::OutOfBudget)
}

fn images(layout: &Layout, motion: Motion) -> Vec<usize> {
    let mut images = vec![0; layout.open.len()];
    for cell in layout.open_cells() {
        images[cell] = layout.image(cell, motion);
    }
    images
}

/// The motions that map the region onto itself, and each form onto a form.
fn symmetries(layout: &Layout) -> Vec<Motion> {
    let shapes = || layout.kinds.iter().flat_map(|kind| &kind.shapes);
    let known: FxHashSet<_> = shapes().collect();
    let is_symmetry = |&motion: &Motion| {
        (0..3).all(|axis| layout.sides[axis] > 1 || motion.keeps_axis(axis))
            && layout.is_kept_by(motion)
            && shapes().all(|shape| known.contains(&shape.moved(motion)))
    };
    Motion::all().filter(is_symmetry).collect()
}

/// The exact cover of the folded region, with a placement for each option. `None` if it is past a limit.
fn folded(layout: &Layout, images: &Images, order: &[usize]) -> Option<(ExactCover, Vec<Laid>)> {
    let (mut item_of, mut items) = (vec![None; layout.open.len()], 0);
    for cell in layout.open_cells() {
        if item_of[cell].is_none() {
            images
                .iter()
                .for_each(|image| item_of[image[cell]] = Some(items));
            items += 1;
        }
    }
    let (mut cover, mut placements) = (ExactCover::new(items, 0).ok()?, Vec::new());
    let (mut known, mut own) = (FxHashSet::default(), Vec::new());
    for &form in order {
        for laid in layout.open_cells().map(|cell| Laid { form, cell }) {
            if !layout.fits(laid, &layout.open) {
                continue;
            }
            own.clear();
            own.extend(layout.cells_of(laid).filter_map(|cell| item_of[cell]));
            own.sort_unstable();
            own.dedup();
            if !known.contains(&own) && !meets_an_image(layout, images, laid) {
                cover.add_option(&own).ok()?;
                placements.push(laid);
                known.insert(own.clone());
            }
        }
    }
    Some((cover, placements))
}

/// Whether one of its images overlaps it, and is not the same.
fn meets_an_image(layout: &Layout, images: &Images, laid: Laid) -> bool {
    let cells = layout.cells_of(laid);
    images.iter().any(|image| {
        let stays = |cell: usize| cells.clone().any(|own| own == image[cell]);
        cells.clone().any(stays) && !cells.clone().all(stays)
    })
}

/// The placements with all their images.
fn unfolded(layout: &Layout, images: &Images, laid: impl Iterator<Item = Laid>) -> Vec<Laid> {
    let mut tiles = BTreeSet::new();
    for laid in laid {
        for image in images {
            tiles.insert(layout.laid_on(layout.cells_of(laid).map(|cell| image[cell])));
        }
    }
    tiles.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;
    use crate::grid::{Shape, Solid, Volume, Voxel};
    use crate::search::random::Shuffler;
    use crate::tile::Puzzle;

    #[test]
    fn what_it_finds_covers_each_cell_once() {
        let flat = (3..=5).flat_map(|size| Shape::polyominoes(size).unwrap());
        let mut shapes: Vec<Solid> = flat.map(|shape| Solid::from(&shape)).collect();
        // Its mirror image is another piece.
        let screw = [[0, 0, 0], [0, 0, 1], [0, 1, 1], [1, 1, 1]];
        shapes.push(
            Solid::new(screw.map(|[layer, row, column]| Voxel::new(layer, row, column))).unwrap(),
        );
        let (control, mut found) = (Control::new(), 0);
        for seed in 0..200 {
            let mut random = Shuffler::new(0, seed);
            let layers = 1 + random.below(4);
            let [rows, columns] = [(); 2].map(|()| 3 + random.below(3));
            let mut cells = vec![true; layers * rows * columns];
            let (hole, last) = (random.below(cells.len()), cells.len() - 1);
            (cells[hole], cells[last - hole]) = (seed % 4 > 0, seed % 4 > 0);
            let region = Volume::new(layers, rows, columns, cells).unwrap();
            let pieces = random.shuffled(shapes.clone()).into_iter().take(2);
            let puzzle = Puzzle::new(region, pieces).with_repeats(true);
            let layout = Layout::new(&puzzle.with_flips(seed % 3 > 0));
            match find(&layout, seed, &mut Meter::new(1 << 22, &control)) {
                Ok(Some(tiles)) => {
                    let cells = tiles.iter().flat_map(|&laid| layout.cells_of(laid));
                    let mut cells = Vec::from_iter(cells);
                    cells.sort_unstable();
                    assert_eq!(cells, Vec::from_iter(layout.open_cells()), "{seed}");
                    found += 1;
                }
                outcome => assert!(outcome.err() == Some(Stop::OutOfBudget), "{seed}"),
            }
        }
        assert!(found > 30, "{found}");
    }
}
