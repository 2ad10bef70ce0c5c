//! Cuts a large box into slabs, and those into blocks that are small enough to search.
//!
//! If slabs 4 and 6 thick can be tiled, so can any box whose side is a sum of fours and sixes. A slab is
//! a box too, and is cut along another axis. Each size of block is searched once, and then copied.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Outcome, by_cover, by_sweep};
use crate::grid::Voxel;
use crate::tile::BigUint;
use crate::tile::layout::{Laid, Layout};
use crate::tile::meter::{Meter, Stop};
use crate::tile::obstacle::sums;

const THICKEST_SLAB: usize = 40;
/// The most cells in a block that is searched.
const LARGEST_BLOCK: usize = 400;
/// The search of one block may take this part of the budget.
const SHARES: u64 = 16;
/// A solid has more sizes of block, so it gets more budget for as much per block.
const BUDGETS_FOR_A_SOLID: u64 = 4;

type Sides = [usize; 3];

/// How a box is tiled.
enum Recipe {
    /// By these tiles, when it lies in the first corner of the region.
    Tiles(Vec<Laid>),
    /// By slabs of these thicknesses, one after another along an axis.
    Slabs(usize, Vec<usize>),
}

struct Cutter<'a, 'b> {
    layout: &'a Layout,
    round: u64,
    meter: &'a mut Meter<'b>,
    budget_per_block: u64,
    /// As bits, the areas that pieces can make up.
    areas: BigUint,
    /// `None` where no way was found.
    recipes: FxHashMap<Sides, Option<Recipe>>,
    /// The sorted sides of the blocks that were searched in vain. They are not tried again another way up.
    fruitless: FxHashSet<Sides>,
}

pub(super) fn find(layout: &Layout, round: u64, meter: &mut Meter<'_>) -> Outcome {
    if !layout.is_unlimited() || layout.area != layout.sides.iter().product() {
        return Err(Stop::OutOfBudget);
    }
    let budget_per_block = meter.budget / SHARES;
    if layout.is_solid() {
        meter.budget = meter.budget.saturating_mul(BUDGETS_FOR_A_SOLID);
    }
    let mut cutter = Cutter {
        layout,
        round,
        budget_per_block,
        meter,
        areas: sums(
            layout.kinds.iter().map(|kind| (kind.size(), kind.supply)),
            layout.area,
        ),
        recipes: FxHashMap::default(),
        fruitless: FxHashSet::default(),
    };
    if !cutter.can_tile(layout.sides)? {
        return Err(Stop::OutOfBudget);
    }
    let mut tiles = Vec::new();
    cutter.lay(layout.sides, 0, &mut tiles);
    Ok(Some(tiles))
}

fn with_side(mut sides: Sides, axis: usize, side: usize) -> Sides {
    sides[axis] = side;
    sides
}

impl Cutter<'_, '_> {
    fn can_tile(&mut self, sides: Sides) -> Result<bool, Stop> {
        self.meter.spend(10)?;
        if !self.areas.bit(sides.iter().product::<usize>() as u64) {
            return Ok(false);
        }
        if let Some(recipe) = self.recipes.get(&sides) {
            return Ok(recipe.is_some());
        }
        let mut sorted = sides;
        sorted.sort_unstable();
        let recipe = match self.cut(sides)? {
            None if !self.fruitless.contains(&sorted) => self.search(sides)?,
            slabs => slabs,
        };
        if recipe.is_none() {
            self.fruitless.insert(sorted);
        }
        Ok(self.recipes.entry(sides).or_insert(recipe).is_some())
    }

    /// Tries thin slabs first, along any axis.
    fn cut(&mut self, sides: Sides) -> Result<Option<Recipe>, Stop> {
        let mut thicknesses: [Vec<usize>; 3] = Default::default();
        for thickness in 1..=THICKEST_SLAB {
            for axis in (0..3).filter(|&axis| thickness < sides[axis]) {
                if self.can_tile(with_side(sides, axis, thickness))? {
                    thicknesses[axis].push(thickness);
                    self.meter.spend(sides[axis] * thicknesses[axis].len())?;
                    if let Some(slabs) = as_sum(sides[axis], &thicknesses[axis]) {
                        return Ok(Some(Recipe::Slabs(axis, slabs)));
                    }
                }
            }
        }
        Ok(None)
    }

    fn search(&mut self, sides: Sides) -> Result<Option<Recipe>, Stop> {
        if sides.iter().product::<usize>() > LARGEST_BLOCK {
            return Ok(None);
        }
        let shapes: usize = self
            .layout
            .kinds
            .iter()
            .map(|kind| kind.shapes.len() * kind.size())
            .sum();
        self.meter.spend(100 * shapes)?;
        let block = Layout::of_box(sides, self.layout.kinds.clone());
        for method in [by_sweep, by_cover] {
            let mut share = Meter::new(self.budget_per_block, self.meter.control);
            let outcome = method(&block, self.round, &mut share);
            self.meter
                .spend((self.budget_per_block - share.budget) as usize)?;
            if outcome.as_ref().err() != Some(&Stop::OutOfBudget) {
                let adopt = |laid| self.layout.adopt(&block, laid, Voxel::default());
                return Ok(
                    outcome?.map(|tiles| Recipe::Tiles(tiles.into_iter().map(adopt).collect()))
                );
            }
        }
        Ok(None)
    }

    /// Lays a box that can be tiled, with its first corner on the cell `corner`.
    fn lay(&self, sides: Sides, mut corner: usize, tiles: &mut Vec<Laid>) {
        match self.recipes[&sides]
            .as_ref()
            .expect("a recipe names only boxes that have one")
        {
            Recipe::Tiles(own) => tiles.extend(own.iter().map(|&laid| Laid {
                cell: corner + laid.cell,
                ..laid
            })),
            &Recipe::Slabs(axis, ref slabs) => {
                for &thickness in slabs {
                    self.lay(with_side(sides, axis, thickness), corner, tiles);
                    corner += thickness * self.layout.strides[axis];
                }
            }
        }
    }
}

/// Terms that add up to the total, each used any number of times.
fn as_sum(mut total: usize, terms: &[usize]) -> Option<Vec<usize>> {
    // For each number that is such a sum, its last term.
    let mut last_terms = vec![Some(0)];
    for sum in 1..=total {
        let ends_sum = |&term: &usize| term <= sum && last_terms[sum - term].is_some();
        last_terms.push(terms.iter().copied().find(ends_sum));
    }
    let mut chosen = Vec::new();
    while total > 0 {
        let term = last_terms[total]?;
        chosen.push(term);
        total -= term;
    }
    Some(chosen)
}
