//! Puts in a digit at a time, and lays only the dominoes that this forces.
//!
//! A *template* is all the cells of one digit. Two digits share exactly one domino. So two templates fit together
//! only if they do not overlap, an edge joins them, and no two laid dominoes do. If just one edge joins them, it is
//! laid, and that takes edges from the other digits.

use std::ops::ControlFlow;

use super::Domino;
use super::edges::{Cells, Edges};
use crate::grid::Place;
use crate::sudoku::templates::{MOST_SIDE, Template};

/// What it costs to settle the edges, in templates that could be looked at.
const SETTLING: usize = 100;

/// A digit, with the templates that it can still have.
pub(super) type List = (u8, Vec<Template>);

/// Hears how the search goes, and can end it.
pub(super) trait Listener {
    /// A solution, with the given dominoes.
    fn found(&mut self, dominoes: Vec<Domino>) -> ControlFlow<()>;

    /// So many more templates were looked at.
    fn worked(&mut self, work: usize) -> ControlFlow<()>;
}

pub(super) struct Filler<'a, L> {
    side: usize,
    /// All cells but those where a digit stands alone.
    covered: Cells,
    /// The template of each digit that is put in.
    chosen: Vec<(u8, Template)>,
    /// For each two of those digits, the edges that joined them when the second was put in.
    joints: Vec<Edges>,
    listener: &'a mut L,
}

impl<'a, L: Listener> Filler<'a, L> {
    pub(super) fn new(side: usize, singles: &[Place], listener: &'a mut L) -> Self {
        let all: Cells = (1 << (side * side)) - 1;
        let without = |cells, place: &Place| cells ^ 1 << (place.row * side + place.column);
        Self {
            side,
            covered: singles.iter().fold(all, without),
            chosen: Vec::new(),
            joints: Vec::new(),
            listener,
        }
    }

    /// Finds each grid of digits that can be tiled with these edges.
    pub(super) fn search(mut self, lists: &[List], edges: Edges) -> ControlFlow<()> {
        let mut room: [Vec<List>; MOST_SIDE] = Default::default();
        self.fill(lists, edges, &mut room)
    }

    /// `room` has the lists of each deeper level.
    fn fill(&mut self, lists: &[List], edges: Edges, room: &mut [Vec<List>]) -> ControlFlow<()> {
        let Some((digit, shortest)) = lists.iter().min_by_key(|(_, list)| list.len()) else {
            return match self.tiling(edges) {
                Some(tiling) => self.listener.found(self.dominoes(tiling)),
                None => ControlFlow::Continue(()),
            };
        };
        let (narrowed, room) = room.split_first_mut().expect("a level for each digit");
        narrowed.resize_with(lists.len() - 1, List::default);
        let (digits, joints) = (self.chosen.len(), self.joints.len());
        for &template in shortest {
            self.put_in(*digit, template, edges);
            let mut work = SETTLING;
            if let Some((edges, laid)) = self.settled(edges) {
                let halves = [edges, laid].map(|edges| edges.beyond(template, self.side));
                let others = lists.iter().filter(|own| own.0 != *digit);
                let is_open = others.zip(&mut *narrowed).all(|(list, kept)| {
                    work += list.1.len();
                    narrow(list, template, halves, kept)
                });
                if is_open {
                    self.fill(narrowed, edges, room)?;
                }
            }
            self.chosen.truncate(digits);
            self.joints.truncate(joints);
            self.listener.worked(work)?;
        }
        ControlFlow::Continue(())
    }

    fn put_in(&mut self, digit: u8, template: Template, edges: Edges) {
        let own = edges.touching(template, self.side);
        let joint = |&(_, other): &(u8, Template)| own.touching(other, self.side);
        self.joints.extend(self.chosen.iter().map(joint));
        self.chosen.push((digit, template));
    }

    /// Lays each edge that is the last for a cell or for two digits. Returns the edges that are left and the laid
    /// ones among them, or `None` if they allow no tiling.
    fn settled(&self, mut edges: Edges) -> Option<(Edges, Edges)> {
        loop {
            let before = edges;
            let [once, twice] = edges.ends(self.side);
            if once != self.covered {
                return None;
            }
            let mut laid = edges.touching(once & !twice, self.side);
            for &joint in &self.joints {
                let (live, laid_here) = (joint & edges, joint & laid);
                if live.is_empty() || laid_here.has_several() {
                    return None;
                }
                if !live.has_several() {
                    laid = laid | live;
                } else if !laid_here.is_empty() {
                    edges = edges - (live - laid_here);
                }
            }
            let [_, overlaps] = laid.ends(self.side);
            if overlaps != 0 {
                return None;
            }
            edges = edges.keeping(laid, self.side);
            if edges == before {
                return Some((edges, laid));
            }
        }
    }

    /// One tiling, once all digits are put in.
    fn tiling(&self, edges: Edges) -> Option<Edges> {
        let (edges, laid) = self.settled(edges)?;
        let guess = (edges - laid).first();
        if guess.is_empty() {
            return Some(laid);
        }
        self.tiling(edges.keeping(guess, self.side))
            .or_else(|| self.tiling(edges - guess))
    }

    fn dominoes(&self, tiling: Edges) -> Vec<Domino> {
        let digit = |place: Place| {
            let has_it =
                |own: &&(u8, Template)| own.1 >> (place.row * self.side + place.column) & 1 == 1;
            self.chosen.iter().find(has_it).map_or(0, |own| own.0)
        };
        let domino = |places: [Place; 2]| Domino {
            places,
            digits: places.map(digit),
        };
        tiling.places(self.side).map(domino).collect()
    }
}

/// Keeps the templates that fit one that was put in, and returns whether there are any. The other halves of its
/// dominoes are among the `possible` cells, and the `certain` ones are such halves.
fn narrow(
    (digit, list): &List,
    chosen: Template,
    [possible, certain]: [Cells; 2],
    (kept_digit, kept): &mut List,
) -> bool {
    *kept_digit = *digit;
    kept.resize(list.len(), 0);
    let mut count = 0;
    for &template in list {
        let shared = template & certain;
        let is_clear = template & chosen | shared & shared.wrapping_sub(1) == 0;
        kept[count] = template;
        count += usize::from(is_clear & (template & possible != 0));
    }
    kept.truncate(count);
    count > 0
}
