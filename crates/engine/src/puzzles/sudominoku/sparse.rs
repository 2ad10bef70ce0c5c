//! For puzzles with few givens: two searches by [`Filler`] that take turns.
//!
//! One has all edges. It visits each grid of digits at most once, which settles a puzzle with few solutions or none.
//! The other first lays blank dominoes at random. That strikes six of seven templates with each digit, and so is
//! quicker where solutions abound, but it cannot prove that there are none.

use std::ops::ControlFlow;

use super::edges::Edges;
use super::filler::{Filler, List, Listener};
use super::{Domino, Found};
use crate::grid::{Grid, Place};
use crate::search::random::Shuffler;
use crate::sudoku::templates;
use crate::{Control, Error};

/// How many templates may be looked at for one random tiling.
const WORK_PER_TILING: usize = 1 << 20;
/// About what it costs to lay one.
const LAYING: usize = 30_000;

/// Adds solutions until there are enough, or no more.
pub(super) fn search(
    givens: &Grid<u8>,
    found: &mut Found<'_>,
    control: &Control,
) -> Result<(), Error> {
    control.report(0.0)?;
    let (puzzle, side) = (found.puzzle, givens.rows());
    let lists: Vec<List> = (1..).zip(templates::of_each_digit(&found.start)).collect();
    let blanks = || givens.places().filter(|&place| givens[place] == 0);
    let pairs = blanks().flat_map(|one| givens.neighbours(one).map(move |other| [one, other]));
    let open = Edges::of(side, pairs.filter(|&[_, other]| givens[other] == 0));
    let given = Edges::of(side, puzzle.dominoes.iter().map(|domino| domino.places));
    let mut turns = Turns {
        givens,
        given,
        lists: lists.clone(),
        shuffler: Shuffler::new(0, 0),
        lead: 0,
        found,
        control,
        outcome: Ok(()),
    };
    let _ = Filler::new(side, &puzzle.singles, &mut turns).search(&lists, open | given);
    turns.outcome
}

/// Listens to the search with all edges, and tries a random tiling whenever that is far enough ahead.
struct Turns<'a, 'b> {
    givens: &'a Grid<u8>,
    given: Edges,
    lists: Vec<List>,
    shuffler: Shuffler,
    /// How much more work the search with all edges has done.
    lead: usize,
    found: &'a mut Found<'b>,
    control: &'a Control,
    outcome: Result<(), Error>,
}

impl Listener for Turns<'_, '_> {
    fn found(&mut self, dominoes: Vec<Domino>) -> ControlFlow<()> {
        self.found.add(dominoes.into_iter())
    }

    fn worked(&mut self, work: usize) -> ControlFlow<()> {
        self.lead += work;
        while self.lead > WORK_PER_TILING {
            self.outcome = self.control.report(0.0);
            if self.outcome.is_err() || self.try_a_tiling().is_break() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

impl Turns<'_, '_> {
    fn try_a_tiling(&mut self) -> ControlFlow<()> {
        let Some(tiling) = random_tiling(self.givens, &mut self.shuffler) else {
            return ControlFlow::Break(());
        };
        let (side, singles) = (self.givens.rows(), &self.found.puzzle.singles);
        let edges = Edges::of(side, tiling.into_iter()) | self.given;
        let mut trial = Trial {
            found: self.found,
            work: LAYING,
        };
        let _ = Filler::new(side, singles, &mut trial).search(&self.lists, edges);
        self.lead = self.lead.saturating_sub(trial.work);
        // The next tiling starts from other templates.
        for (_, list) in self.lists.iter_mut().filter(|(_, list)| !list.is_empty()) {
            let other = self.shuffler.below(list.len());
            list.rotate_left(other);
        }
        self.found.go_on()
    }
}

/// Listens to the search on one tiling.
struct Trial<'a, 'b> {
    found: &'a mut Found<'b>,
    work: usize,
}

impl Listener for Trial<'_, '_> {
    fn found(&mut self, dominoes: Vec<Domino>) -> ControlFlow<()> {
        self.found.add(dominoes.into_iter())
    }

    fn worked(&mut self, work: usize) -> ControlFlow<()> {
        self.work += work;
        if self.work < WORK_PER_TILING {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// The cells of blank dominoes that cover the blanks, or `None` if none do.
///
/// They are a matching of the dark cells of a chessboard with the light ones.
pub(super) fn random_tiling(givens: &Grid<u8>, shuffler: &mut Shuffler) -> Option<Vec<[Place; 2]>> {
    fn pair(
        givens: &Grid<u8>,
        dark: Place,
        (partners, tried): (&mut Grid<Option<Place>>, &mut Vec<Place>),
        shuffler: &mut Shuffler,
    ) -> bool {
        for light in shuffler.shuffled(givens.neighbours(dark)) {
            if givens[light] == 0 && !tried.contains(&light) {
                tried.push(light);
                if partners[light]
                    .is_none_or(|other| pair(givens, other, (partners, tried), shuffler))
                {
                    partners[light] = Some(dark);
                    return true;
                }
            }
        }
        false
    }
    let blanks = givens.places().filter(|&place| givens[place] == 0);
    let (dark, light): (Vec<Place>, Vec<Place>) =
        blanks.partition(|place| (place.row + place.column) % 2 == 0);
    let mut partners = givens.map(|_| None);
    for place in shuffler.shuffled(dark) {
        pair(givens, place, (&mut partners, &mut Vec::new()), shuffler).then_some(())?;
    }
    light
        .into_iter()
        .map(|place| Some([partners[place]?, place]))
        .collect()
}
