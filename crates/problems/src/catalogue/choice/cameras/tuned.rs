//! What each turn of each camera sees is worked out once, with a bit for each cell. A choice is then a few ORs.

use gridwright_engine::grid::{Grid, Place};

use super::aim::{Aim, turns};
use super::{EMPTY, WALL, is_camera};
use crate::families::choice::Best;

const WORD: usize = u64::BITS as usize;

/// Each turn of one camera, with the empty cells that it sees.
type Views = Vec<(Aim, Vec<u64>)>;

fn seen_by(office: &Grid<u8>, aim: Aim) -> Vec<u64> {
    let mut seen = vec![0; office.cells().len().div_ceil(WORD)];
    let is_open = |&place: &Place| office.get(place).is_some_and(|&cell| cell != WALL);
    for (down, right) in aim.directions().map(|direction| direction.offset()) {
        let line = std::iter::successors(Some(aim.at), |place| place.offset(down, right));
        for place in line.take_while(is_open).filter(|&at| office[at] == EMPTY) {
            let bit = place.row * office.columns() + place.column;
            seen[bit / WORD] |= 1 << (bit % WORD);
        }
    }
    seen
}

struct Turning {
    empty_cells: usize,
    aims: Vec<Aim>,
    best: Best<Aim>,
}

impl Turning {
    /// Tries every turn of these cameras. `spare` has room for a set of cells for each.
    fn explore(&mut self, cameras: &[Views], seen: &[u64], spare: &mut [u64]) {
        let [views, others @ ..] = cameras else {
            let seen_cells: u32 = seen.iter().map(|word| word.count_ones()).sum();
            let unseen = self.empty_cells - seen_cells as usize;
            if unseen < self.best.score {
                self.best.picks.clone_from(&self.aims);
                self.best.score = unseen;
            }
            return;
        };
        let (together, spare) = spare.split_at_mut(seen.len());
        for (aim, view) in views {
            for (word, (seen, view)) in together.iter_mut().zip(seen.iter().zip(view)) {
                *word = seen | view;
            }
            self.aims.push(*aim);
            self.explore(others, together, spare);
            self.aims.pop();
        }
    }
}

pub(super) fn best_aims(office: &Grid<u8>) -> Best<Aim> {
    let views = |at: Place| -> Views {
        let aims = turns(office[at]).iter().map(|&turn| Aim { at, turn });
        aims.map(|aim| (aim, seen_by(office, aim))).collect()
    };
    let places = office.places().filter(|&at| is_camera(office[at]));
    let cameras: Vec<Views> = places.map(views).collect();
    let mut turning = Turning {
        empty_cells: office.cells().iter().filter(|&&cell| cell == EMPTY).count(),
        aims: Vec::new(),
        best: Best {
            picks: Vec::new(),
            score: usize::MAX,
        },
    };
    let nothing = vec![0; office.cells().len().div_ceil(WORD)];
    turning.explore(&cameras, &nothing, &mut nothing.repeat(cameras.len()));
    turning.best
}
