//! With two walls built, one depth-first search finds what each third wall would save.
//!
//! The search starts at the viruses. If the part that it explores from a cell touches nothing that was met
//! before that cell, then the cell is its only way in: a *cut vertex*. A wall there saves that whole part.
//! So E empty cells take E³ steps, where a spread for each choice takes E⁴.

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::{Control, Error};

use super::super::virus::{EMPTY, VIRUS};
use crate::families::choice::Best;

const UNSEEN: usize = 0;
/// The turn of a new wall. It is never entered, and leads to nothing earlier.
const BLOCKED: usize = usize::MAX;

pub(super) struct Ranking {
    pub(super) best: Best<Place>,
    /// How many choices are as good, the best included.
    pub(super) ties: usize,
}

/// The neighbours of each empty cell, by number. One more node, the last, stands for all viruses.
fn graph(lab: &Grid<u8>, empty: &[Place]) -> Vec<Vec<usize>> {
    let viruses = empty.len();
    let mut graph = vec![Vec::new(); viruses + 1];
    for (cell, &place) in empty.iter().enumerate() {
        let numbers = lab.neighbours(place).map(|next| empty.binary_search(&next));
        graph[cell].extend(numbers.flatten());
        if lab.neighbours(place).any(|next| lab[next] == VIRUS) {
            graph[cell].push(viruses);
            graph[viruses].push(cell);
        }
    }
    graph
}

#[derive(Default)]
struct Cuts {
    /// When each node was met, from 1.
    turns: Vec<usize>,
    met: usize,
    /// The nodes that can be reached only through each.
    behind: Vec<usize>,
}

impl Cuts {
    fn search(&mut self, graph: &[Vec<usize>], walls: [usize; 2]) {
        self.met = 0;
        self.behind.resize(graph.len(), 0);
        self.turns.clear();
        self.turns.resize(graph.len(), UNSEEN);
        for wall in walls {
            self.turns[wall] = BLOCKED;
        }
        self.visit(graph, graph.len() - 1);
    }

    /// Returns the earliest turn that the part explored from here touches.
    fn visit(&mut self, graph: &[Vec<usize>], node: usize) -> usize {
        self.met += 1;
        let turn = self.met;
        self.turns[node] = turn;
        self.behind[node] = 0;
        let mut earliest = turn;
        for &next in &graph[node] {
            let mut touched = self.turns[next];
            if touched == UNSEEN {
                let met_before = self.met;
                touched = self.visit(graph, next);
                if touched >= turn {
                    self.behind[node] += self.met - met_before;
                }
            }
            earliest = earliest.min(touched);
        }
        earliest
    }

    /// The clean cells with a third wall here. On a cell that is clean anyway, it only takes room.
    fn clean(&self, third: usize) -> usize {
        let unreached = self.turns.len() - self.met - 2;
        match self.turns[third] {
            UNSEEN => unreached - 1,
            _ => unreached + self.behind[third],
        }
    }
}

pub(super) fn best_walls(lab: &Grid<u8>, control: &Control) -> Result<Ranking, Error> {
    let empty: Vec<Place> = lab.places().filter(|&at| lab[at] == EMPTY).collect();
    let graph = graph(lab, &empty);
    let mut cuts = Cuts::default();
    let mut picks = [0, 1, 2];
    let mut score = 0;
    let mut ties = 0;
    for second in 0..empty.len() {
        control.report((second as f64 / empty.len() as f64).powi(2))?;
        for first in 0..second {
            cuts.search(&graph, [first, second]);
            for third in second + 1..empty.len() {
                let clean = cuts.clean(third);
                if clean > score {
                    picks = [first, second, third];
                    score = clean;
                    ties = 0;
                }
                ties += usize::from(clean == score);
            }
        }
    }
    let picks = picks.map(|pick| empty[pick]).into();
    let best = Best { picks, score };
    Ok(Ranking { best, ties })
}
