//! Picking M *sites* of a board, where each *client* is served by the nearest one that is picked.
//! Shops and houses are such a pair, and so are viruses and empty cells.
//!
//! A client need not be looked at once for each choice. With sites at distances 2, 5 and 9, it pays 2 in
//! any case, 3 more if the first is left out, and 4 more if the second is left out as well. So each part
//! of its cost belongs to one set of sites, and is paid by the choices that leave out all of that set.

use gridwright_engine::grid::{Grid, Place};
use gridwright_format::{Description, Values};

use crate::boards::all_images;
use crate::cases::Rng;
use crate::families::choice::Best;

/// A shop, or a virus.
pub(super) const SITE: u8 = b'2';

/// A board, and how many of its sites are picked.
pub(crate) struct Sites {
    pub(super) board: Grid<u8>,
    pub(super) picks: usize,
}

/// The cells that hold this symbol, in reading order.
pub(super) fn places_of(board: &Grid<u8>, symbol: u8) -> Vec<Place> {
    let places = board.places().zip(board.cells());
    let found = places.filter(|&(_, &cell)| cell == symbol);
    found.map(|(place, _)| place).collect()
}

impl Sites {
    pub(super) fn from_values(mut values: Values<'_>) -> Self {
        Self {
            picks: values.size("M"),
            board: values.take_grid("map", |cell| cell),
        }
    }

    pub(super) fn to_values(&self, format: &'static Description) -> Values<'static> {
        let values = format.values().with_size("M", self.picks);
        values.with_grid("map", &self.board, |&cell| cell)
    }

    pub(super) fn images(&self) -> Vec<Self> {
        let picks = self.picks;
        let boards = all_images(&self.board).into_iter();
        boards.map(|board| Self { board, picks }).collect()
    }

    /// A board of `count` sites, at most 16, on which only those to be picked have a client, right beside them.
    /// As `index` rises it has each M for the first sites, then for the last, then for a run anywhere.
    pub(super) fn planted(
        rng: &mut Rng,
        count: usize,
        index: usize,
        [background, client]: [u8; 2],
    ) -> Self {
        const SPACING: usize = 4;
        const SIDE: usize = 4 * SPACING;
        let picks = 1 + index % count;
        let first = match index / count {
            0 => 0,
            1 => count - picks,
            _ => rng.within(0..=count - picks),
        };
        let mut board = rng.grid(SIDE, SIDE, |_, _| background);
        let is_spaced = |place: &Place| place.row % SPACING == 1 && place.column % SPACING == 1;
        let mut sites = rng.shuffled(board.places().filter(is_spaced));
        sites.truncate(count);
        sites.sort();
        for &site in &sites {
            board[site] = SITE;
        }
        for &site in &sites[first..first + picks] {
            let beside: Vec<Place> = board.neighbours(site).collect();
            board[rng.pick(&beside)] = client;
        }
        Self { board, picks }
    }
}

/// How the distances of the clients make one cost.
#[derive(Clone, Copy)]
pub(super) enum Total {
    Sum,
    Largest,
}

impl Total {
    fn of(self, first: usize, second: usize) -> usize {
        match self {
            Self::Sum => first + second,
            Self::Largest => first.max(second),
        }
    }
}

/// The cheapest `size` of the sites. `distance` takes the numbers of a site and of a client.
///
/// With S sites this takes S log S steps for each client, and S for each of the 2^S sets.
pub(super) fn cheapest(
    sites: &[Place],
    size: usize,
    clients: usize,
    total: Total,
    distance: impl Fn(usize, usize) -> usize,
) -> Best<Place> {
    // Indexed by the sites that are left out, with a bit for each.
    let mut costs = vec![0; 1 << sites.len()];
    let mut ranked = Vec::new();
    for client in 0..clients {
        ranked.clear();
        ranked.extend((0..sites.len()).map(|site| (distance(site, client), site)));
        ranked.sort_unstable();
        let mut nearer_sites = 0;
        let mut paid = 0;
        for &(distance, site) in &ranked {
            let part = match total {
                Total::Sum => distance - paid,
                Total::Largest => distance,
            };
            costs[nearer_sites] = total.of(costs[nearer_sites], part);
            nearer_sites |= 1 << site;
            paid = distance;
        }
    }

    // Each set takes over the parts that belong to its subsets.
    for site in 0..sites.len() {
        for set in (0..costs.len()).filter(|set| set >> site & 1 == 1) {
            costs[set] = total.of(costs[set], costs[set ^ 1 << site]);
        }
    }

    let left_out = (0..costs.len())
        .filter(|set| set.count_ones() as usize + size == sites.len())
        .min_by_key(|&set| costs[set])
        .expect("the description asks for at least M sites");
    let picked = (0..sites.len()).filter(|site| left_out >> site & 1 == 0);
    Best {
        picks: picked.map(|site| sites[site]).collect(),
        score: costs[left_out],
    }
}
