//! A bipartite graph, and the vertex cover that proves a matching of it to be a largest one.

/// One of the two sets of vertices. Each is numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) left: usize,
    pub(crate) right: usize,
}

pub(crate) struct Graph {
    edges: Vec<Edge>,
    /// For each left vertex, the positions of its edges.
    adjacent: Vec<Vec<usize>>,
    right_vertices: usize,
}

impl Graph {
    /// A search tries the edges of a vertex in the order given here.
    pub(crate) fn new(left_vertices: usize, right_vertices: usize, edges: Vec<Edge>) -> Self {
        let mut adjacent = vec![Vec::new(); left_vertices];
        for (position, edge) in edges.iter().enumerate() {
            adjacent[edge.left].push(position);
        }
        Self {
            edges,
            adjacent,
            right_vertices,
        }
    }

    /// How many vertices a side has.
    pub(crate) fn vertices(&self, side: Side) -> usize {
        match side {
            Side::Left => self.adjacent.len(),
            Side::Right => self.right_vertices,
        }
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub(super) fn edges_from(&self, left: usize) -> &[usize] {
        &self.adjacent[left]
    }

    /// The same graph with its sides exchanged.
    pub(super) fn transposed(&self) -> Self {
        let turned = self.edges.iter().map(|edge| Edge {
            left: edge.right,
            right: edge.left,
        });
        Self::new(self.right_vertices, self.adjacent.len(), turned.collect())
    }

    /// Follows alternating paths from the unmatched left vertices: any edge to the right, and a matched one back.
    /// `mates` has the matched edge of each right vertex.
    pub(crate) fn reach(&self, mates: &[Option<usize>]) -> Reach {
        let mut is_matched = vec![false; self.adjacent.len()];
        for &edge in mates.iter().flatten() {
            is_matched[self.edges[edge].left] = true;
        }
        let mut waiting: Vec<usize> = (0..is_matched.len())
            .filter(|&left| !is_matched[left])
            .collect();
        let mut reach = Reach {
            starts: waiting.len(),
            left: vec![false; self.adjacent.len()],
            right: vec![false; self.right_vertices],
            edges: Vec::new(),
            is_largest: true,
        };
        while let Some(left) = waiting.pop() {
            reach.left[left] = true;
            for &edge in &self.adjacent[left] {
                let right = self.edges[edge].right;
                if reach.right[right] {
                    continue;
                }
                reach.right[right] = true;
                reach.edges.push(edge);
                match mates[right] {
                    Some(mate) => waiting.push(self.edges[mate].left),
                    None => reach.is_largest = false,
                }
            }
        }
        reach
    }

    /// One end of each matched edge, which together touch every edge if the matching is a largest one.
    ///
    /// By König's theorem that is the right end if an alternating path reaches it, or else the left end.
    pub(crate) fn cover(&self, mates: &[Option<usize>]) -> Vec<(Side, usize)> {
        let reach = self.reach(mates);
        let covering_end = |&edge: &usize| match self.edges[edge] {
            Edge { right, .. } if reach.has(Side::Right, right) => (Side::Right, right),
            Edge { left, .. } => (Side::Left, left),
        };
        mates.iter().flatten().map(covering_end).collect()
    }
}

/// Where the alternating paths from the unmatched left vertices lead.
pub(crate) struct Reach {
    /// How many such vertices there are.
    pub(crate) starts: usize,
    left: Vec<bool>,
    right: Vec<bool>,
    /// The edge by which each right vertex was first reached.
    pub(crate) edges: Vec<usize>,
    /// Whether no path ends at a free vertex, so that the matching cannot grow.
    pub(crate) is_largest: bool,
}

impl Reach {
    pub(crate) fn has(&self, side: Side, vertex: usize) -> bool {
        match side {
            Side::Left => self.left[vertex],
            Side::Right => self.right[vertex],
        }
    }
}
