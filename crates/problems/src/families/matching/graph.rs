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

    /// One end of each matched edge, which together touch every edge if the matching is a largest one.
    ///
    /// By König's theorem that is the right end if an alternating path from an unmatched left vertex
    /// reaches it, or else the left end. `mates` has the matched edge of each right vertex.
    pub(crate) fn cover(&self, mates: &[Option<usize>]) -> Vec<(Side, usize)> {
        let matched = || mates.iter().flatten().map(|&edge| self.edges[edge]);
        let is_unmatched = |&left: &usize| matched().all(|edge| edge.left != left);
        let mut waiting: Vec<usize> = (0..self.adjacent.len()).filter(is_unmatched).collect();
        let mut reached = vec![false; self.right_vertices];
        while let Some(left) = waiting.pop() {
            for &edge in &self.adjacent[left] {
                let right = self.edges[edge].right;
                if reached[right] {
                    continue;
                }
                reached[right] = true;
                if let Some(mate) = mates[right] {
                    waiting.push(self.edges[mate].left);
                }
            }
        }
        let covering_end = |edge: Edge| {
            if reached[edge.right] {
                (Side::Right, edge.right)
            } else {
                (Side::Left, edge.left)
            }
        };
        matched().map(covering_end).collect()
    }
}
