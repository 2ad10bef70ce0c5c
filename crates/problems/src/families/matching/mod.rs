//! Maximum bipartite matching, by one search for an augmenting path from each left vertex.
//!
//! A left vertex takes a free neighbour, or one whose holder can be moved on in the same way:
//!
//! ```text
//! before    2 --- a === 1 --- b      2 asks for a, which 1 holds
//! after     2 === a --- 1 === b      1 has moved on to b
//! ```
//!
//! A problem supplies the [`Graph`].

mod graph;
pub(crate) mod mistakes;

use gridwright_text::texts;

pub(crate) use self::graph::{Edge, Graph, Reach, Side};
use crate::definition::{Budget, Family, OutOfSteps};

texts!();

pub(crate) static FAMILY: Family = Family { texts: &[&TEXTS] };

/// A step of the search. An edge is its position in [`Graph::edges`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Nothing is matched yet.
    Begin,
    /// The search from a left vertex starts.
    Start { left: usize },
    /// This search has been at the edge's right vertex already.
    Visited { edge: usize },
    /// The holder of the edge's right vertex is asked to move.
    Ask { edge: usize },
    /// The edge is matched, since its right vertex was free.
    Take { edge: usize },
    /// The edge is matched, since the holder of its right vertex has moved.
    MoveIn { edge: usize },
    /// A left vertex has no edge left to try.
    Fail { left: usize },
    /// Every left vertex has had its search.
    Done,
}

impl Event {
    /// The edge that the step is about.
    pub(crate) fn edge(self) -> Option<usize> {
        match self {
            Self::Visited { edge }
            | Self::Ask { edge }
            | Self::Take { edge }
            | Self::MoveIn { edge } => Some(edge),
            _ => None,
        }
    }

    /// The left vertex that is looking for a mate.
    pub(crate) fn seeker(self, graph: &Graph) -> Option<usize> {
        match self {
            Self::Start { left } | Self::Fail { left } => Some(left),
            _ => self.edge().map(|edge| graph.edges()[edge].left),
        }
    }
}

/// Is told of each step, just after it is made.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(Event, &State);

/// How far the search has come.
pub(crate) struct State {
    /// The matched edge of each right vertex.
    pub(crate) mates: Vec<Option<usize>>,
    /// The right vertices that the present search has asked for.
    pub(crate) visited: Vec<bool>,
    /// The edges that wait for a holder to move.
    pub(crate) path: Vec<usize>,
    /// For each of them, the edge of that holder.
    held: Vec<usize>,
}

impl State {
    pub(crate) fn matched_edges(&self) -> impl Iterator<Item = usize> {
        self.mates.iter().flatten().copied()
    }

    /// The whole augmenting path, at the step that finds its free end: an edge to be matched, the matched edge that
    /// must give way to it, and so on. It is empty at any other step, and where nothing has to give way.
    pub(crate) fn augmenting_path(&self, event: Event) -> Vec<usize> {
        match event {
            Event::Take { edge } if !self.path.is_empty() => {
                let pairs = self.path.iter().zip(&self.held);
                let alternating = pairs.flat_map(|(&wanted, &held)| [wanted, held]);
                alternating.chain([edge]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// How deep in the recursion this step is.
    pub(crate) fn depth_of(&self, event: Event) -> usize {
        match event {
            Event::Begin | Event::Start { .. } | Event::Done => 0,
            _ => self.path.len() + 1,
        }
    }
}

/// The size of a matching.
type Size = Result<usize, OutOfSteps>;

/// The parts of the search.
pub(crate) struct Matcher {
    /// The outer loop.
    match_all: fn(&Self, &Graph, &mut Budget, Observer<'_>) -> Size,
    /// Readies the visited marks for the next search.
    reset: fn(&mut [bool]),
    /// Whether the holder of this edge's right vertex could be moved away.
    make_room: fn(&mut Search<'_>, usize) -> Result<bool, OutOfSteps>,
}

impl Matcher {
    pub(crate) const CORRECT: Self = Self {
        match_all: from_each_left_vertex,
        reset: |visited| visited.fill(false),
        make_room: move_the_holder,
    };

    /// The most edges that have no end in common.
    pub(crate) fn run(&self, graph: &Graph, budget: &mut Budget, observer: Observer<'_>) -> Size {
        (self.match_all)(self, graph, budget, observer)
    }
}

struct Search<'a> {
    matcher: &'a Matcher,
    graph: &'a Graph,
    state: State,
    budget: &'a mut Budget,
    observer: Observer<'a>,
}

fn from_each_left_vertex(
    matcher: &Matcher,
    graph: &Graph,
    budget: &mut Budget,
    observer: Observer<'_>,
) -> Size {
    let state = State {
        mates: vec![None; graph.vertices(Side::Right)],
        visited: vec![false; graph.vertices(Side::Right)],
        path: Vec::new(),
        held: Vec::new(),
    };
    let mut search = Search {
        matcher,
        graph,
        state,
        budget,
        observer,
    };
    search.report(Event::Begin);
    let mut size = 0;
    for left in 0..graph.vertices(Side::Left) {
        (matcher.reset)(&mut search.state.visited);
        search.report(Event::Start { left });
        if search.augment(left)? {
            size += 1;
        }
    }
    search.report(Event::Done);
    Ok(size)
}

fn move_the_holder(search: &mut Search<'_>, edge: usize) -> Result<bool, OutOfSteps> {
    let edges = search.graph.edges();
    let Some(held) = search.state.mates[edges[edge].right] else {
        return Ok(true);
    };
    search.report(Event::Ask { edge });
    search.state.path.push(edge);
    search.state.held.push(held);
    let has_moved = search.augment(edges[held].left)?;
    search.state.path.pop();
    search.state.held.pop();
    Ok(has_moved)
}

impl Search<'_> {
    /// Whether `left` found a right vertex, other than one that it holds now.
    fn augment(&mut self, left: usize) -> Result<bool, OutOfSteps> {
        self.budget.step()?;
        for &edge in self.graph.edges_from(left) {
            let right = self.graph.edges()[edge].right;
            if self.state.visited[right] {
                self.report(Event::Visited { edge });
                continue;
            }
            self.state.visited[right] = true;
            let event = if self.state.mates[right].is_none() {
                Event::Take { edge }
            } else if (self.matcher.make_room)(self, edge)? {
                Event::MoveIn { edge }
            } else {
                continue;
            };
            self.state.mates[right] = Some(edge);
            self.report(event);
            return Ok(true);
        }
        self.report(Event::Fail { left });
        Ok(false)
    }

    fn report(&mut self, event: Event) {
        (self.observer)(event, &self.state);
    }
}
