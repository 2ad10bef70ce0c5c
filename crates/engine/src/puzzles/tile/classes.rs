//! Tilings that a turn or a mirror of the region maps onto each other form a *class*.
//!
//! A class is represented by its least tiling, so no tiling has to be remembered. Tilings are compared
//! by the place of one piece first, the *pivot*. The search therefore needs the pivot only in the least
//! of each set of symmetric places, which saves up to 47 parts of the work in 48.
//!
//! A mirror turns a left-handed piece into a right-handed one. The image of a tiling is then a tiling
//! only if the set has those pieces too, as the Soma cube does and the Bedlam cube does not.
//!
//! The choice of the pivot and the order of tilings are part of the split `scarcest-1`.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Puzzle;
use super::layout::{Laid, Layout};
use crate::grid::{Motion, Solid, Voxel};

/// A larger region gets no pivot: listing its places would take longer than is saved.
const MOST_CELLS_WITH_PIVOT: usize = 4096;
const NO_TILE: u32 = u32::MAX;

struct Symmetry {
    /// The image of each open cell, and the cell of which it is the image.
    images: Vec<u32>,
    sources: Vec<u32>,
    /// The image of each kind, if there is one.
    kinds: Vec<Option<usize>>,
}

impl Symmetry {
    fn image(&self, layout: &Layout, laid: Laid) -> impl Iterator<Item = usize> {
        layout.cells_of(laid).map(|cell| self.images[cell] as usize)
    }

    fn sorted_image(&self, layout: &Layout, laid: Laid) -> Vec<usize> {
        let mut image: Vec<usize> = self.image(layout, laid).collect();
        image.sort_unstable();
        image
    }

    /// Whether there are pieces for the image of a tiling that uses so many of each kind.
    fn has_pieces(&self, layout: &Layout, used: &[usize]) -> bool {
        let supply = |image: &Option<usize>| image.map_or(0, |kind| layout.kinds[kind].supply);
        self.kinds
            .iter()
            .zip(used)
            .all(|(image, &used)| used <= supply(image))
    }
}

/// Some pieces that are laid beforehand, and the number of symmetric starts that they stand for.
pub(super) struct Start {
    pub(super) tiles: Vec<Laid>,
    pub(super) weight: usize,
}

pub(super) struct Classes {
    /// All but the identity.
    symmetries: Vec<Symmetry>,
    pivot: Option<usize>,
}

impl Classes {
    pub(super) fn new(puzzle: &Puzzle, layout: &Layout) -> Self {
        let mut kind_of: FxHashMap<&Solid, usize> = FxHashMap::default();
        for (index, kind) in layout
            .kinds
            .iter()
            .enumerate()
            .filter(|(_, kind)| !kind.is_gap())
        {
            kind_of.extend(kind.shapes.iter().map(|shape| (shape, index)));
        }
        let symmetry = |motion: Motion| {
            let mut images = vec![0; layout.open.len()];
            let mut sources = images.clone();
            for cell in layout.open_cells() {
                let image = layout.image(cell, motion);
                images[cell] = image as u32;
                sources[image] = cell as u32;
            }
            let kinds = layout.kinds.iter().enumerate().map(|(index, kind)| {
                if kind.is_gap() {
                    return Some(index);
                }
                kind_of.get(&kind.shapes[0].moved(motion)).copied()
            });
            Symmetry {
                images,
                sources,
                kinds: kinds.collect(),
            }
        };
        let motions = Motion::all()
            .skip(1)
            .filter(|&motion| keeps(puzzle, layout, motion));
        let mut classes = Self {
            symmetries: motions.map(symmetry).collect(),
            pivot: None,
        };
        if !classes.symmetries.is_empty() && layout.area <= MOST_CELLS_WITH_PIVOT {
            classes.pivot = (0..layout.kinds.len())
                .filter(|&kind| layout.kinds[kind].is_needed && layout.kinds[kind].supply == 1)
                .min_by_key(|&kind| classes.starts_with(layout, kind).len());
        }
        classes
    }

    pub(super) fn has_pivot(&self) -> bool {
        self.pivot.is_some()
    }

    /// Starts from which the least tiling of each class is reached.
    pub(super) fn starts(&self, layout: &Layout) -> Vec<Start> {
        match self.pivot {
            Some(pivot) => self.starts_with(layout, pivot),
            None => vec![Start {
                tiles: Vec::new(),
                weight: 1,
            }],
        }
    }

    fn starts_with(&self, layout: &Layout, pivot: usize) -> Vec<Start> {
        let supplies = layout.supplies();
        let symmetries: Vec<&Symmetry> = self
            .symmetries
            .iter()
            .filter(|symmetry| {
                symmetry.kinds[pivot] == Some(pivot) && symmetry.has_pieces(layout, &supplies)
            })
            .collect();
        let start = |laid: Laid| {
            let own: Vec<usize> = layout.cells_of(laid).collect();
            let mut images = BTreeSet::new();
            for symmetry in &symmetries {
                let image = symmetry.sorted_image(layout, laid);
                if image < own {
                    return None;
                }
                images.insert(image);
            }
            images.insert(own);
            Some(Start {
                tiles: vec![laid],
                weight: images.len(),
            })
        };
        layout.placements_of(pivot).filter_map(start).collect()
    }

    /// Whether no image of the tiling is a lesser tiling.
    pub(super) fn is_least(&self, layout: &Layout, tiles: &[Laid]) -> bool {
        if self.symmetries.is_empty() {
            return true;
        }
        let mut used = vec![0; layout.kinds.len()];
        let mut tile_at = vec![NO_TILE; layout.open.len()];
        for (&laid, index) in tiles
            .iter()
            .zip(0..)
            .filter(|&(&laid, _)| !layout.is_gap(laid))
        {
            used[layout.kind_of(laid)] += 1;
            layout.cells_of(laid).for_each(|cell| tile_at[cell] = index);
        }
        let tile = |cell: usize| tiles.get(tile_at[cell] as usize).copied();
        let by_pivot = |symmetry: &Symmetry| {
            let pivot = self.pivot?;
            let own = tiles.iter().find(|&&laid| layout.kind_of(laid) == pivot)?;
            let source = tiles
                .iter()
                .find(|&&laid| symmetry.kinds[layout.kind_of(laid)] == Some(pivot))?;
            Some(
                symmetry
                    .sorted_image(layout, *source)
                    .into_iter()
                    .cmp(layout.cells_of(*own)),
            )
        };
        // A tiling is known by the first cell of the tile on each cell.
        let by_cells = |symmetry: &Symmetry| {
            let own = layout.open_cells().map(|cell| Some(tile(cell)?.cell));
            let image = |cell: usize| {
                symmetry
                    .image(layout, tile(symmetry.sources[cell] as usize)?)
                    .min()
            };
            layout.open_cells().map(image).cmp(own)
        };
        self.symmetries
            .iter()
            .filter(|symmetry| symmetry.has_pieces(layout, &used))
            .all(|symmetry| {
                by_pivot(symmetry)
                    .unwrap_or(Ordering::Equal)
                    .then_with(|| by_cells(symmetry))
                    .is_ge()
            })
    }
}

/// Whether a motion maps the free cells onto each other, and the laid pieces too.
fn keeps(puzzle: &Puzzle, layout: &Layout, motion: Motion) -> bool {
    let (corner, sides) = (layout.corner, layout.sides);
    // Turning a flat region over is the same as mirroring it.
    if puzzle.region.layers() == 1 && !motion.keeps_upright() || !layout.is_kept_by(motion) {
        return false;
    }
    let laid: FxHashSet<&[Voxel]> = puzzle.laid.iter().map(|laid| &laid.cells[..]).collect();
    let has_image = |cells: &&[Voxel]| {
        let moved = |cell: &Voxel| motion.apply(cell.minus(corner), sides).plus(corner);
        let mut image: Vec<Voxel> = cells.iter().map(moved).collect();
        image.sort_unstable();
        laid.contains(&image[..])
    };
    laid.iter().all(has_image)
}
