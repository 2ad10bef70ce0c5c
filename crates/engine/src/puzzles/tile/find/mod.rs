//! Looks for one tiling. A backtracking search is often lost for good after one early mistake, while the
//! same search in another order, or another method, ends at once. So the methods take turns, each time
//! with a new order and twice the budget.
//!
//! | Method | Is good at |
//! |---|---|
//! | [`blocks`] | large boxes, even with pieces that fit together in few ways |
//! | [`sweep`] | small regions, and narrow ones |
//! | [`Cover`] | tight puzzles |
//! | [`repair`] | large regions of any outline, and pockets that cannot be filled |
//! | [`colourings`] | showing that there is no tiling |
//! | [`copies`] | several sets of pieces in a box |
//! | [`symmetric`] | boxes that awkward pieces fill in few ways |
//! | [`learning`] | showing that an edge or a corner cannot be filled, far as the flaw may reach |

mod blocks;
mod colourings;
mod copies;
mod learning;
mod repair;
mod symmetric;

use self::learning::Learning;
use super::cover::{Cover, Scratch};
use super::layout::{Laid, Layout};
use super::meter::{Meter, Stop, first};
use super::obstacle::parts;
use super::{dominoes, sweep};
use crate::grid::Solid;
use crate::search::random::Shuffler;
use crate::{Control, Error};

const FIRST_BUDGET: u64 = 1 << 19;
/// Added to the first budget, so that it is enough for a search that makes no mistake.
const BUDGET_PER_CELL: u64 = 500;

/// A tiling, or `None` if there is certainly none. A method that cannot tell is out of budget.
type Outcome = Result<Option<Vec<Laid>>, Stop>;
type Method = fn(&Layout, u64, &mut Meter<'_>) -> Outcome;

pub(super) fn find(layout: &Layout, control: &Control) -> Result<Option<Vec<Laid>>, Error> {
    within_rounds(layout, u64::MAX, control).map_err(|_| Error::Cancelled)
}

/// The same, but out of budget if so many rounds do not settle it.
pub(super) fn within_rounds(layout: &Layout, rounds: u64, control: &Control) -> Outcome {
    if dominoes::takes(layout) {
        // A matching fails only when it is cancelled.
        return dominoes::find(layout, control).map_err(|_| Stop::Cancelled);
    }
    if !layout.is_unlimited() || !layout.is_connected {
        return take_turns(layout, rounds, control);
    }
    // With pieces enough for all, each part is a puzzle of its own. A small one fails sooner.
    let mut parts: Vec<Vec<usize>> = parts(layout).collect();
    if parts.len() < 2 {
        return take_turns(layout, rounds, control);
    }
    parts.sort_by_key(Vec::len);
    let mut tiles = Vec::new();
    for part in parts {
        let cells = || part.iter().map(|&cell| layout.voxel(cell));
        let (corner, sides) = Solid::box_around(cells());
        let inner = Layout::with_cells(
            sides,
            layout.kinds.clone(),
            cells().map(|cell| cell.minus(corner)),
        );
        let Some(own) = take_turns(&inner, rounds, control)? else {
            return Ok(None);
        };
        tiles.extend(
            own.into_iter()
                .map(|laid| layout.adopt(&inner, laid, corner)),
        );
    }
    Ok(Some(tiles))
}

fn take_turns(layout: &Layout, rounds: u64, control: &Control) -> Outcome {
    let methods: [Method; 7] = [
        blocks::find,
        by_sweep,
        by_cover,
        repair::find,
        colourings::rule_out,
        copies::find,
        symmetric::find,
    ];
    let mut budget = FIRST_BUDGET + BUDGET_PER_CELL * layout.area as u64;
    let mut learning = Learning::default();
    for round in 0..rounds {
        for method in methods {
            match method(layout, round, &mut Meter::new(budget, control)) {
                Err(Stop::OutOfBudget) => control.report(0.0).map_err(|_| Stop::Cancelled)?,
                outcome => return outcome,
            }
        }
        match learning.go_on(layout, &mut Meter::new(budget, control)) {
            Err(Stop::OutOfBudget) => budget = budget.saturating_mul(2),
            outcome => return outcome,
        }
    }
    Err(Stop::OutOfBudget)
}

/// The forms as they are in the first round, and then shuffled. Where pieces can run out, the awkward
/// kinds stay first, and a gap is always the last resort.
fn order(layout: &Layout, round: u64) -> Vec<usize> {
    let forms = 0..layout.forms.len();
    if round == 0 {
        return forms.collect();
    }
    let mut order = Shuffler::new(0, round).shuffled(forms);
    if !layout.is_unlimited() {
        order.sort_by_key(|&form| layout.forms[form].kind);
    }
    order
}

fn by_sweep(layout: &Layout, round: u64, meter: &mut Meter<'_>) -> Outcome {
    first(|visit| sweep::search(layout, &[], &order(layout, round), meter, visit))
}

fn by_cover(layout: &Layout, round: u64, meter: &mut Meter<'_>) -> Outcome {
    meter.spend(Cover::cost(layout, layout.area))?;
    let cover = Cover::of_region(layout, &order(layout, round)).ok_or(Stop::OutOfBudget)?;
    first(|visit| {
        cover.search(
            layout,
            (&[], layout.supplies()),
            &mut Scratch::default(),
            meter,
            visit,
        )
    })
}
