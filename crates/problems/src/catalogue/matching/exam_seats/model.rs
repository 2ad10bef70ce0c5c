//! The seats of the first, third and every other column are the left vertices, and the rest the right ones.

use gridwright_engine::grid::{Grid, Place};

use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::matching::{Edge, Graph, Matcher};

pub(super) type Students = Result<usize, OutOfSteps>;

pub(crate) struct SeatMatching {
    /// The room as the program keeps it.
    pub(super) store: fn(&Grid<bool>) -> Grid<bool>,
    /// The rows down and the columns to the right, from a left vertex to each seat that it clashes with.
    pub(super) clashes: Vec<(isize, isize)>,
    pub(super) matcher: Matcher,
    /// The whole program.
    pub(super) most_students: fn(&Self, &Grid<bool>, &mut Budget) -> Students,
}

/// Which seats clash.
pub(super) struct Clashes {
    pub(super) graph: Graph,
    /// The seat of each left vertex, in reading order.
    pub(super) left: Vec<Place>,
    /// The seat of each right vertex, in reading order.
    pub(super) right: Vec<Place>,
}

impl Clashes {
    /// The left and the right seat of an edge.
    pub(super) fn ends(&self, edge: usize) -> [Place; 2] {
        let Edge { left, right } = self.graph.edges()[edge];
        [self.left[left], self.right[right]]
    }

    pub(super) fn seats(&self) -> usize {
        self.left.len() + self.right.len()
    }
}

impl SeatMatching {
    pub(super) fn new() -> Self {
        Self {
            store: Grid::clone,
            clashes: vec![(-1, -1), (0, -1), (1, -1), (-1, 1), (0, 1), (1, 1)],
            matcher: Matcher::CORRECT,
            most_students: Self::seats_minus_pairs,
        }
    }

    pub(super) fn clashes_in(&self, seats: &Grid<bool>) -> Clashes {
        let usable = seats.places().filter(|&at| seats[at]);
        let (left, right): (Vec<Place>, Vec<Place>) =
            usable.partition(|at| at.column.is_multiple_of(2));
        let mut edges = Vec::new();
        for (vertex, seat) in left.iter().enumerate() {
            let near = |&(down, across): &(isize, isize)| seat.offset(down, across);
            let others = self.clashes.iter().filter_map(near);
            for other in others.filter_map(|other| right.binary_search(&other).ok()) {
                edges.push(Edge {
                    left: vertex,
                    right: other,
                });
            }
        }
        let graph = Graph::new(left.len(), right.len(), edges);
        Clashes { graph, left, right }
    }

    pub(super) fn seats_minus_pairs(&self, seats: &Grid<bool>, budget: &mut Budget) -> Students {
        let clashes = self.clashes_in(seats);
        let pairs = self.matcher.run(&clashes.graph, budget, &mut |_, _| ())?;
        Ok(clashes.seats() - pairs)
    }
}

impl Model for SeatMatching {
    type Instance = Grid<bool>;

    fn run(&self, seats: &Grid<bool>, budget: &mut Budget) -> Printed {
        let students = (self.most_students)(self, &(self.store)(seats), budget)?;
        Ok(Some(format!("{students}\n")))
    }
}
