//! A maze of square plates that may be turned and stacked in any order.
//!
//! The whole stack is one bit set, so a wave of breadth-first search is six shifts. Plates are put in
//! one at a time, the most blocked first, each at any empty layer. Until then an empty layer is as
//! open as all remaining plates together, so its flood is a lower bound: a partial stack that cannot
//! beat the best so far is cut.
//!
//! Equal turns of a plate are tried once, and equal plates only in rising layers. A stack in reverse
//! order, with each plate turned by half, is the same maze walked backwards, so the first plate
//! stays in the lower half.

use num_bigint::BigUint;

use crate::error::require;
use crate::grid::{Grid, Symmetry, Voxel};
use crate::search::bits::Bits;
use crate::search::control::Pacer;
use crate::{Control, Error, LimitKind};

const MAX_PLATES: usize = 64;
const MAX_SIDE: usize = 64;

/// A plate in its layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layer {
    /// Its index in the plates that were given.
    pub plate: usize,
    /// How often it is turned clockwise, 0 to 3.
    pub quarter_turns: usize,
}

/// A best stack, and the way through it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stack {
    /// The plates from layer 0 on.
    pub layers: Vec<Layer>,
    /// The cells from the top left of the first layer to the bottom right of the last.
    pub route: Vec<Voxel>,
}

/// The stack with the shortest route between opposite corners, or `None` if no stack has a route.
///
/// It takes 1 to 64 square plates of one side, up to 64; `true` is open. At worst it tries half of
/// the `4^n * n!` stacks.
///
/// ```
/// use gridwright_engine::{Control, grid::Grid, stack};
///
/// let plate = Grid::from_rows([[true, true], [false, false]])?;
/// let best = stack::shortest(&[plate.clone(), plate], &Control::new())?;
/// assert_eq!(best.map(|stack| stack.route.len() - 1), Some(3));
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
pub fn shortest(plates: &[Grid<bool>], control: &Control) -> Result<Option<Stack>, Error> {
    require!(!plates.is_empty(), "a stack needs at least one plate");
    let side = plates[0].rows();
    let is_alike = |plate: &Grid<bool>| plate.rows() == side && plate.columns() == side;
    require!(
        plates.iter().all(is_alike),
        "plates must be squares of one size"
    );
    Error::check_limit(plates.len(), MAX_PLATES, LimitKind::Plates)?;
    Error::check_limit(side, MAX_SIDE, LimitKind::PlateSide)?;
    // Shifting by a layer must stay within the word even when there is only one layer.
    if plates.len() * side * side < 128 {
        Search::<u128>::run(plates, control)
    } else {
        Search::<BigUint>::run(plates, control)
    }
}

/// The geometry of the stack: bit `(layer * side + row) * side + column` is a cell.
struct Cube<B> {
    side: usize,
    exit: usize,
    /// For rows and for columns: the cells that a step forwards can land on, and a step backwards.
    landings: [[B; 2]; 2],
}

impl<B: Bits> Cube<B> {
    fn new(side: usize, layers: usize) -> Self {
        let cells = layers * side * side;
        let except = |stride: usize, edge: usize| {
            B::collect((0..cells).map(|cell| cell / stride % side != edge))
        };
        Self {
            side,
            exit: cells - 1,
            landings: [side, 1].map(|stride| [except(stride, 0), except(stride, side - 1)]),
        }
    }

    /// The cells, and all their neighbours.
    fn grow(&self, cells: &B) -> B {
        let area = self.side * self.side;
        let mut grown = cells.clone() | cells.clone() << area | cells.clone() >> area;
        for (stride, [forwards, backwards]) in [self.side, 1].into_iter().zip(self.landings.clone())
        {
            grown =
                grown | cells.clone() << stride & forwards | cells.clone() >> stride & backwards;
        }
        grown
    }

    /// The cells within 0, 1, 2, ... moves of the entrance, until no more are reached.
    fn waves(&self, open: &B) -> impl Iterator<Item = B> {
        let next = move |reached: &B| {
            Some(self.grow(reached) & open.clone()).filter(|next| next != reached)
        };
        std::iter::successors(Some(B::from(1) & open.clone()), next)
    }

    /// The moves from the entrance to the exit, if they are fewer than `bound`.
    fn moves_below(&self, open: &B, bound: usize) -> Option<usize> {
        if !open.has(self.exit) {
            return None;
        }
        self.waves(open)
            .take(bound)
            .position(|reached| reached.has(self.exit))
    }

    fn route(&self, open: &B, moves: usize) -> Vec<Voxel> {
        let waves: Vec<B> = self.waves(open).take(moves).collect();
        let mut cells = vec![self.exit];
        for reached in waves.into_iter().rev() {
            let before = self.grow(&(B::from(1) << cells[cells.len() - 1])) & reached;
            cells.extend((0..self.exit).find(|&cell| before.has(cell)));
        }
        let voxel = |cell: usize| {
            Voxel::new(
                cell / (self.side * self.side),
                cell / self.side % self.side,
                cell % self.side,
            )
        };
        cells.into_iter().rev().map(voxel).collect()
    }
}

struct Plate<B> {
    index: usize,
    /// The distinct turns, as bits in layer 0, with their quarter turns; sorted by bits.
    turns: Vec<(B, usize)>,
    is_like_previous: bool,
    /// The cells that are open in some turn of some later plate.
    later_open: B,
}

struct Search<'a, B> {
    cube: Cube<B>,
    layers: Vec<Option<Layer>>,
    best: Option<Stack>,
    best_moves: usize,
    fewest_possible: usize,
    done: f64,
    pacer: Pacer,
    control: &'a Control,
}

impl<'a, B: Bits> Search<'a, B> {
    fn run(plates: &[Grid<bool>], control: &'a Control) -> Result<Option<Stack>, Error> {
        let side = plates[0].rows();
        let mut search = Self {
            cube: Cube::new(side, plates.len()),
            layers: vec![None; plates.len()],
            best: None,
            best_moves: usize::MAX,
            fewest_possible: 2 * (side - 1) + plates.len() - 1,
            done: 0.0,
            pacer: Pacer::every(1 << 10),
            control,
        };
        search.insert(&Self::most_blocked_first(plates), B::default(), 0, 1.0)?;
        Ok(search.best)
    }

    fn most_blocked_first(grids: &[Grid<bool>]) -> Vec<Plate<B>> {
        let plate = |(index, grid): (usize, &Grid<bool>)| {
            let bits = |turn| B::collect(grid.transformed(turn).cells().iter().copied());
            let mut turns: Vec<(B, usize)> =
                Symmetry::TURNS.into_iter().map(bits).zip(0..).collect();
            turns.sort();
            turns.dedup_by(|a, b| a.0 == b.0);
            Plate {
                index,
                turns,
                is_like_previous: false,
                later_open: B::default(),
            }
        };
        let mut plates: Vec<Plate<B>> = grids.iter().enumerate().map(plate).collect();
        let open_cells = |plate: &Plate<B>| {
            grids[plate.index]
                .cells()
                .iter()
                .filter(|&&open| open)
                .count()
        };
        plates.sort_by_key(|plate| (open_cells(plate), plate.turns[0].0.clone()));
        for next in (1..plates.len()).rev() {
            plates[next].is_like_previous = plates[next].turns[0].0 == plates[next - 1].turns[0].0;
            let turns = plates[next].turns.iter().map(|(bits, _)| bits.clone());
            plates[next - 1].later_open = turns.fold(plates[next].later_open.clone(), B::bitor);
        }
        plates
    }

    /// Tries the first of `plates` in each empty layer. `share` is this call's part of all the work.
    fn insert(
        &mut self,
        plates: &[Plate<B>],
        filled: B,
        previous_layer: usize,
        share: f64,
    ) -> Result<(), Error> {
        let (plate, height, area) = (
            &plates[0],
            self.layers.len(),
            self.cube.side * self.cube.side,
        );
        let lowest = if plate.is_like_previous {
            previous_layer
        } else {
            0
        };
        let end = if plates.len() == height {
            height.div_ceil(2)
        } else {
            height
        };
        let share = share / ((end - lowest) * plate.turns.len()) as f64;
        for layer in lowest..end {
            if self.layers[layer].is_some() {
                self.done += share * plate.turns.len() as f64;
                continue;
            }
            let empty = (0..height).filter(|&other| other != layer && self.layers[other].is_none());
            let hoped_for = empty.fold(B::default(), |all, other| {
                all | plate.later_open.clone() << (other * area)
            });
            for (bits, quarter_turns) in plate.turns.iter().cloned() {
                if self.best_moves == self.fewest_possible {
                    return Ok(());
                }
                if self.pacer.is_due_after(1) {
                    self.control.report(self.done)?;
                }
                self.layers[layer] = Some(Layer {
                    plate: plate.index,
                    quarter_turns,
                });
                let filled = filled.clone() | bits << (layer * area);
                match self
                    .cube
                    .moves_below(&(filled.clone() | hoped_for.clone()), self.best_moves)
                {
                    Some(_) if plates.len() > 1 => {
                        self.insert(&plates[1..], filled, layer, share)?
                    }
                    Some(moves) => {
                        let layers = self.layers.iter().flatten().copied().collect();
                        self.best = Some(Stack {
                            layers,
                            route: self.cube.route(&filled, moves),
                        });
                        self.best_moves = moves;
                    }
                    None => self.done += share,
                }
            }
            self.layers[layer] = None;
        }
        Ok(())
    }
}
