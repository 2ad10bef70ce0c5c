//! Breadth-first search in four directions on a large flat board, 64 cells at a time.
//!
//! A word holds an 8×8 *tile*, so a wave within a tile is four shifts, and four more bring in the edges
//! of its neighbours. In eight waves a front cannot cross more than one tile. So the list of tiles to
//! work on is made only that often, and in between no address or branch depends on the board.
//!
//! Neighbours' distances differ by exactly one, so bit 1 of each distance is enough to tell the way back
//! from the way on.

use crate::grid::{Direction, Place, Volume};
use crate::search::Walk;
use crate::search::control::Pacer;
use crate::{Control, Error};

/// Below this many cells a byte for each stays in cache, and that search is faster in corridors.
pub(super) const LEAST_CELLS: usize = 1_500_000;

const SIDE: usize = 8;
const LEFT_EDGE: u64 = u64::MAX / 0xff;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

#[derive(Clone, Copy, Default)]
struct Tile {
    unreached: u64,
    /// Bit 1 of each reached cell's distance.
    stripes: u64,
    /// The cells of the even and of the odd wave.
    fronts: [u64; 2],
}

struct Tiles {
    /// With a border of empty tiles.
    tiles: Vec<Tile>,
    stride: usize,
}

pub(super) fn walk(
    open: &Volume<bool>,
    from: Place,
    goals: &[Place],
    control: &Control,
) -> Result<Option<Walk>, Error> {
    let mut board = Tiles::new(open);
    let mut goals: Vec<((usize, u64), Place)> = goals
        .iter()
        .map(|&goal| (board.locate(goal), goal))
        .collect();
    goals.sort_unstable();
    let (start, bit) = board.locate(from);
    (board.tiles[start].fronts[0], board.tiles[start].unreached) =
        (bit, board.tiles[start].unreached & !bit);

    let (mut active, mut spare, mut is_listed) = (
        vec![start as u32],
        Vec::new(),
        vec![false; board.tiles.len()],
    );
    let (mut distance, mut pacer, mut work) = (0, Pacer::every(1 << 16), 0);
    while !active.is_empty() {
        board.list_near_front(&mut active, &mut spare, &mut is_listed);
        let near: Vec<_> = active
            .iter()
            .flat_map(|&tile| goals_in(&goals, tile as usize))
            .collect();
        for _ in 0..SIDE {
            if let Some(&&(_, goal)) = near
                .iter()
                .find(|((tile, bit), _)| board.tiles[*tile].fronts[distance % 2] & bit != 0)
            {
                return Ok(Some(board.walk_back(open, from, goal, distance)));
            }
            distance += 1;
            board.advance(&active, distance);
        }
        work += active.len();
        if pacer.is_due_after(active.len()) {
            // A front passes a tile in about five lists.
            control.report((work as f64 / (5 * board.tiles.len()) as f64).min(1.0))?;
        }
    }
    Ok(None)
}

fn goals_in<T>(
    goals: &[((usize, u64), T)],
    tile: usize,
) -> impl Iterator<Item = &((usize, u64), T)> {
    goals[goals.partition_point(|goal| goal.0.0 < tile)..]
        .iter()
        .take_while(move |goal| goal.0.0 == tile)
}

impl Tiles {
    fn new(open: &Volume<bool>) -> Self {
        let stride = open.columns().div_ceil(SIDE) + 1;
        let mut tiles = vec![Tile::default(); (open.rows().div_ceil(SIDE) + 2) * stride + 2];
        for (row, cells) in open.cells().chunks_exact(open.columns()).enumerate() {
            let (whole, rest) = cells.as_chunks::<SIDE>();
            let last = std::array::from_fn(|column| rest.get(column) == Some(&true));
            for (tile, cells) in tiles[(row / SIDE + 1) * stride + 1..]
                .iter_mut()
                .zip(whole.iter().chain([&last]))
            {
                let gathered = u64::from_le_bytes(cells.map(u8::from))
                    .wrapping_mul(0x0102_0408_1020_4080)
                    >> 56;
                tile.unreached |= gathered << (row % SIDE * SIDE);
            }
        }
        Self { tiles, stride }
    }

    fn locate(&self, place: Place) -> (usize, u64) {
        (
            (place.row / SIDE + 1) * self.stride + place.column / SIDE + 1,
            1 << (place.row % SIDE * SIDE + place.column % SIDE),
        )
    }

    /// Replaces `active` by the tiles that have a front, and their neighbours that it could enter.
    fn list_near_front(
        &mut self,
        active: &mut Vec<u32>,
        spare: &mut Vec<u32>,
        is_listed: &mut [bool],
    ) {
        spare.clear();
        for &tile in &*active {
            let tile = tile as usize;
            self.tiles[tile].fronts[1] = 0;
            if self.tiles[tile].fronts[0] == 0 {
                continue;
            }
            for near in [tile - self.stride, tile, tile + self.stride]
                .into_iter()
                .flat_map(|middle| middle - 1..=middle + 1)
            {
                if !is_listed[near] && (self.tiles[near].unreached != 0 || near == tile) {
                    is_listed[near] = true;
                    spare.push(near as u32);
                }
            }
        }
        spare
            .iter()
            .for_each(|&tile| is_listed[tile as usize] = false);
        std::mem::swap(active, spare);
    }

    fn advance(&mut self, active: &[u32], distance: usize) {
        let (old, new, stride) = ((distance + 1) % 2, distance % 2, self.stride);
        let stripe = if distance & 2 == 0 { 0 } else { u64::MAX };
        for &tile in active {
            let around = &mut self.tiles[tile as usize - stride..][..=2 * stride];
            let [above, left, own, right, below] =
                [0, stride - 1, stride, stride + 1, 2 * stride].map(|at| around[at].fronts[old]);
            let vertical = own << 8 | own >> 8 | above >> 56 | below << 56;
            let rightwards = own << 1 & !LEFT_EDGE | left >> 7 & LEFT_EDGE;
            let leftwards = own >> 1 & !RIGHT_EDGE | right << 7 & RIGHT_EDGE;
            let tile = &mut around[stride];
            let reached = (vertical | rightwards | leftwards) & tile.unreached;
            (tile.fronts[new], tile.unreached, tile.stripes) = (
                reached,
                tile.unreached ^ reached,
                tile.stripes | reached & stripe,
            );
        }
    }

    fn walk_back(
        &self,
        open: &Volume<bool>,
        from: Place,
        mut cell: Place,
        distance: usize,
    ) -> Walk {
        let mut steps = vec![[0; 3]; distance];
        for (distance, step) in steps.iter_mut().enumerate().rev() {
            for (down, right) in Direction::ALL.map(Direction::offset) {
                let Some(before) = cell
                    .offset(-down, -right)
                    .filter(|&at| open.get(at.into()) == Some(&true))
                else {
                    continue;
                };
                let (tile, bit) = self.locate(before);
                if self.tiles[tile].unreached & bit == 0
                    && (self.tiles[tile].stripes & bit == 0) == (distance & 2 == 0)
                {
                    (cell, *step) = (before, [0, down as i8, right as i8]);
                    break;
                }
            }
        }
        Walk {
            start: from.into(),
            steps,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::path::Moves;
    use crate::search::random::Shuffler;

    /// These boards are small, so the public function takes the other search.
    #[test]
    fn agrees_with_the_search_on_bytes() {
        let sides = [1, 7, 8, 9, 16, 63, 64, 65, 129];
        for (seed, (rows, columns)) in (0..810).zip(
            sides
                .iter()
                .flat_map(|&rows| sides.map(|columns| (rows, columns)))
                .cycle(),
        ) {
            let mut shuffler = Shuffler::new(seed, 0);
            let cells =
                shuffler.shuffled((0..rows * columns).map(|cell| cell % 20 > seed as usize % 9));
            let mut open = Volume::new(1, rows, columns, cells).unwrap();
            let picks: Vec<_> = shuffler
                .shuffled(open.voxels())
                .into_iter()
                .cycle()
                .take(2 + seed as usize % 3)
                .collect();
            open[picks[0]] = true;
            let expected =
                crate::path::walk(&open, picks[0], &picks[1..], Moves::Rook, &Control::new())
                    .unwrap();
            let goals: Vec<Place> = picks[1..].iter().map(|goal| goal.place()).collect();
            let found = walk(&open, picks[0].place(), &goals, &Control::new()).unwrap();
            assert_eq!(
                found.as_ref().map(Walk::moves),
                expected.as_ref().map(Walk::moves),
                "seed {seed}"
            );
            assert!(found.is_none_or(|walk| walk.cells().all(|cell| open[cell])
                && picks[1..].contains(&walk.cells().last().unwrap())));
        }
    }
}
