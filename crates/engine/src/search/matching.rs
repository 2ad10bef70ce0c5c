//! Maximum matching in a bipartite graph: Pothen and Fan's method, with two changes.
//!
//! A *phase* starts a depth-first search from each unmatched left vertex. The searches of a phase share
//! their marks, so one phase reads each edge about once and finds many disjoint augmenting paths. A search
//! first looks ahead for an unmatched neighbour, and phases scan the edges in alternate directions, so
//! that no search walks into the same dead end each time.
//!
//! 1. The greedy start serves the vertices with the fewest edges first, which leaves few paths to find.
//! 2. A search that fails without meeting another's marks has met vertices that no augmenting path can
//!    ever use. They are *retired*, and no later phase looks at them.
//!
//! At the end, the retired right vertices and the mates of the others touch every edge: König's proof
//! that the matching is maximum.

use crate::error::require;
use crate::search::control::Pacer;
use crate::{Control, Error, LimitKind};

// The marks of right vertices. Between these lie the numbers of the searches.
const UNMATCHED: u32 = 0;
const UNVISITED: u32 = 1;
const RETIRED: u32 = u32::MAX;

const MAX_SIZE: usize = 1_000_000_000;

/// Edges between left and right vertices, each side numbered from 0.
///
/// ```
/// use gridwright_engine::{Control, search::BipartiteGraph};
///
/// let graph = BipartiteGraph::new(2, [vec![0, 1], vec![0], vec![0]])?;
/// assert_eq!(graph.maximum_matching(&Control::new())?.count(), 2);
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BipartiteGraph {
    /// The neighbours of left vertex `v` are `edges[starts[v]..starts[v + 1]]`.
    pub(crate) starts: Vec<u32>,
    pub(crate) edges: Vec<u32>,
    pub(crate) right_vertices: usize,
}

/// An edge of a maximum matching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// Its left end.
    pub left: usize,
    /// Its right end.
    pub right: usize,
    /// Whether the right end, and not the left, is in a smallest set of vertices that touches every edge.
    pub right_covers: bool,
}

struct Matcher<'a> {
    graph: &'a BipartiteGraph,
    marks: Vec<u32>,
    mates: Vec<u32>,
    /// The number of the latest search.
    search: u32,
    /// The left vertices from the root to the tip of the search, and the right ones that it has visited.
    path: Vec<Frame>,
    visited: Vec<u32>,
    is_forwards: bool,
}

struct Frame {
    /// The right vertex that it was entered through: its mate.
    entry: u32,
    untried: std::ops::Range<u32>,
}

impl BipartiteGraph {
    /// Takes the right neighbours of each left vertex in turn: up to a billion vertices and edges.
    pub fn new(
        right_vertices: usize,
        neighbours: impl IntoIterator<Item = impl IntoIterator<Item = usize>>,
    ) -> Result<Self, Error> {
        let mut graph = Self {
            starts: vec![0],
            edges: Vec::new(),
            right_vertices,
        };
        Error::check_limit(right_vertices, MAX_SIZE, LimitKind::GraphSize)?;
        for neighbours in neighbours {
            for right in neighbours {
                require!(right < right_vertices, "there is no right vertex {right}");
                graph.edges.push(right as u32);
            }
            Error::check_limit(
                graph.edges.len().max(graph.starts.len()),
                MAX_SIZE,
                LimitKind::GraphSize,
            )?;
            graph.starts.push(graph.edges.len() as u32);
        }
        Ok(graph)
    }

    /// A maximum matching, in the order of its right ends. The time is near linear on most graphs, and
    /// polynomial on all.
    pub fn maximum_matching(
        &self,
        control: &Control,
    ) -> Result<impl Iterator<Item = Pair> + use<>, Error> {
        let (mut matcher, mut roots) = Matcher::greedy(self);
        let (first_roots, mut pacer) = (roots.len(), Pacer::every(1 << 16));
        while !roots.is_empty() {
            let (phase, mut kept) = (matcher.start_phase(roots.len()), 0);
            for index in 0..roots.len() {
                roots[kept] = roots[index];
                kept += usize::from(!matcher.settle(roots[index], phase));
                if pacer.is_due_after(matcher.visited.len()) {
                    // The roots dwindle about geometrically.
                    control.report(
                        1.0 - f64::from(roots.len().ilog2() + 1)
                            / f64::from(first_roots.ilog2() + 1),
                    )?;
                }
            }
            roots.truncate(kept);
        }
        let matched = matcher
            .marks
            .into_iter()
            .zip(matcher.mates)
            .enumerate()
            .filter(|&(_, (mark, _))| mark != UNMATCHED);
        Ok(matched.map(|(right, (mark, left))| Pair {
            left: left as usize,
            right,
            right_covers: mark == RETIRED,
        }))
    }

    fn neighbours(&self, left: u32) -> &[u32] {
        &self.edges[self.starts[left as usize] as usize..self.starts[left as usize + 1] as usize]
    }

    /// The least key among the neighbours, and the neighbour that has it.
    #[inline]
    fn least(&self, left: u32, keys: &[u32]) -> (u32, u32) {
        let key = |&right: &u32| u64::from(keys[right as usize]) << 32 | u64::from(right);
        let least = self
            .neighbours(left)
            .iter()
            .map(key)
            .fold(u64::MAX, u64::min);
        ((least >> 32) as u32, least as u32)
    }

    /// The left vertices by their number of edges, sorted by counting. Large numbers count as equal.
    fn scarcest_first(&self) -> Vec<u32> {
        let degrees = || {
            self.starts
                .windows(2)
                .map(|ends| (ends[1] - ends[0]).min(62) as usize)
        };
        let mut places = [0; 64];
        degrees().for_each(|degree| places[degree + 1] += 1);
        (1..64).for_each(|degree| places[degree] += places[degree - 1]);
        let mut order = vec![0; self.starts.len() - 1];
        for (degree, left) in degrees().zip(0..) {
            order[places[degree]] = left;
            places[degree] += 1;
        }
        order
    }
}

impl<'a> Matcher<'a> {
    /// Gives each left vertex its free neighbour with the fewest edges. Returns those that got none too.
    fn greedy(graph: &'a BipartiteGraph) -> (Self, Vec<u32>) {
        const TAKEN: u32 = u32::MAX;
        let (mut degrees, mut mates) =
            (vec![0; graph.right_vertices], vec![0; graph.right_vertices]);
        graph
            .edges
            .iter()
            .for_each(|&right| degrees[right as usize] += 1);
        let mut roots = graph.scarcest_first();
        roots.retain(|&left| {
            let (degree, right) = graph.least(left, &degrees);
            if degree != TAKEN {
                (degrees[right as usize], mates[right as usize]) = (TAKEN, left);
            }
            degree == TAKEN
        });
        let marks = degrees
            .into_iter()
            .map(|degree| {
                if degree == TAKEN {
                    UNVISITED
                } else {
                    UNMATCHED
                }
            })
            .collect();
        (
            Self {
                graph,
                marks,
                mates,
                search: UNVISITED,
                path: Vec::new(),
                visited: Vec::new(),
                is_forwards: false,
            },
            roots,
        )
    }

    /// Returns the number of the phase's first search.
    fn start_phase(&mut self, searches: usize) -> u32 {
        if searches >= (RETIRED - self.search) as usize {
            self.marks
                .iter_mut()
                .filter(|mark| **mark != RETIRED)
                .for_each(|mark| *mark = UNVISITED.min(*mark));
            self.search = UNVISITED;
        }
        self.is_forwards = !self.is_forwards;
        self.search + 1
    }

    /// Searches from an unmatched vertex. Returns false if it must be searched from again in the next phase.
    fn settle(&mut self, root: u32, phase: u32) -> bool {
        self.search += 1;
        self.path.clear();
        self.visited.clear();
        let (mut next, mut met_others) = (Some((root, RETIRED)), false);
        loop {
            if let Some((left, entry)) = next.take() {
                // One branch-free look at all neighbours settles most vertices.
                let (mark, right) = self.graph.least(left, &self.marks);
                if mark < phase {
                    let untried =
                        self.graph.starts[left as usize]..self.graph.starts[left as usize + 1];
                    self.path.push(Frame { entry, untried });
                } else {
                    met_others |= mark < self.search;
                }
                if mark == UNMATCHED {
                    self.marks[right as usize] = self.search;
                    let rights = self.path[1..]
                        .iter()
                        .map(|frame| frame.entry)
                        .chain([right]);
                    rights.fold(root, |left, right| {
                        std::mem::replace(&mut self.mates[right as usize], left)
                    });
                    return true;
                }
            }
            let Some(Frame { untried, .. }) = self.path.last_mut() else {
                break;
            };
            let Some(edge) = (if self.is_forwards {
                untried.next()
            } else {
                untried.next_back()
            }) else {
                self.path.pop();
                continue;
            };
            let right = self.graph.edges[edge as usize];
            let mark = &mut self.marks[right as usize];
            if *mark < phase {
                *mark = self.search;
                self.visited.push(right);
                next = Some((self.mates[right as usize], right));
            }
            met_others |= *mark < self.search;
        }
        if !met_others {
            self.visited
                .iter()
                .for_each(|&right| self.marks[right as usize] = RETIRED);
        }
        !met_others
    }
}
