//! Lowers a counter, and cuts a run out of everything that it counts.
//!
//! Numbers that point into the run must then go somewhere. What is right for them depends on the problem,
//! so each cut is tried with each way of [`Mending`].

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use gridwright_format::cuts;

use super::anatomy::{Anatomy, Counter, Items, Pointer, Series};
use super::revision::Revision;
use super::{Step, Steps};

/// A larger number that counts nothing is only ever packed, not cut run by run.
const MOST_BARE_SIZE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mending {
    /// They were no positions after all.
    Leave,
    /// A record that points into the run goes with it, as an edge does with its vertex.
    Drop,
    /// A vertex in the run is merged into a neighbour, so that a tree stays a tree.
    Merge,
    /// Those that are left are numbered anew in their order, so that a permutation stays one.
    Rank,
}

/// The cuts of each counter whose turn is within `turns`.
pub(super) fn steps(anatomy: &Arc<Anatomy>, turns: Range<usize>) -> Steps {
    let counters = anatomy.counters.len();
    let anatomy = Arc::clone(anatomy);
    let of_counter = move |index: usize| {
        let counter = &anatomy.counters[index];
        let is_bare = counter.series.is_empty();
        let mendings: &[Mending] = match (counter.pointers.is_empty(), is_bare) {
            (true, _) => &[Mending::Leave],
            (false, true) => &[Mending::Drop, Mending::Merge],
            (false, false) => &[Mending::Drop, Mending::Merge, Mending::Rank, Mending::Leave],
        };
        let is_cut = !is_bare || counter.value <= MOST_BARE_SIZE;
        let length = if is_cut { counter.value } else { 0 };
        let runs = (length > 0).then_some(0..length).into_iter();
        let runs = runs
            .chain(cuts(length, 1))
            .take(turns.end)
            .skip(turns.start);
        let cuts = runs.flat_map(move |run| {
            mendings.iter().map(move |&mending| -> Step {
                let run = run.clone();
                Box::new(move |anatomy| cut(anatomy, index, run, mending))
            })
        });
        let packing: Step = Box::new(move |anatomy| packed(anatomy, &anatomy.counters[index]));
        let packing = (is_bare && turns.start == 0).then_some(packing);
        packing.into_iter().chain(cuts)
    };
    Box::new((0..counters).flat_map(of_counter))
}

/// Lowers a size to the number of positions that are in use.
fn packed(anatomy: &Anatomy, counter: &Counter) -> Option<String> {
    let mut revision = Revision::of(anatomy.lines());
    let used = rank(&mut revision, &counter.pointers);
    revision.replace(counter.word?, used);
    Some(revision.text())
}

fn cut(anatomy: &Anatomy, index: usize, run: Range<usize>, mending: Mending) -> Option<String> {
    let counter = &anatomy.counters[index];
    let mut revision = Revision::of(anatomy.lines());
    let mut merges = Merges::default();
    let doomed_lines: Vec<usize> = match mending {
        Mending::Leave | Mending::Rank => Vec::new(),
        Mending::Merge => merges.contract(anatomy, &counter.pointers, &run),
        Mending::Drop => (counter.pointers.iter())
            .filter(|pointer| run.contains(&pointer.position))
            .map(|pointer| pointer.line)
            .collect(),
    };
    let mut doomed: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
    for (owner, position) in doomed_lines
        .iter()
        .filter_map(|line| anatomy.owners.get(line))
    {
        doomed.entry(*owner).or_default().insert(*position);
    }

    // The N-1 edges of a tree are counted by its vertices. Those that were merged go in place of the run.
    let own_edges = doomed
        .remove(&index)
        .filter(|edges| mending == Mending::Merge && edges.len() == run.len());
    lower(&mut revision, counter, run.len())?;
    for series in &counter.series {
        let length = length_of(anatomy, series);
        match (&own_edges, &series.items) {
            (Some(edges), Items::Records(_)) if length < counter.value => {
                remove(&mut revision, series, |item| edges.contains(&item));
            }
            _ => {
                let count = run.len() * series.times;
                let start = (run.start * series.times).min(length.checked_sub(count)?);
                remove(&mut revision, series, |item| {
                    (start..start + count).contains(&item)
                });
            }
        }
    }
    for (owner, positions) in &doomed {
        let owner = &anatomy.counters[*owner];
        lower(&mut revision, owner, positions.len())?;
        for series in &owner.series {
            remove(&mut revision, series, |item| positions.contains(&item));
        }
    }

    match mending {
        Mending::Leave => {}
        Mending::Rank => _ = rank(&mut revision, &counter.pointers),
        Mending::Drop | Mending::Merge => {
            let last = (counter.value - run.len()).saturating_sub(1);
            for pointer in &counter.pointers {
                let position = match merges.find(pointer.position) {
                    position if position < run.start => position,
                    position if position < run.end => run.start.min(last),
                    position => position - run.len(),
                };
                revision.replace(pointer.word, position as i64 + pointer.first);
            }
        }
    }
    Some(revision.text())
}

fn lower(revision: &mut Revision<'_>, counter: &Counter, by: usize) -> Option<()> {
    if let Some(word) = counter.word {
        revision.replace(word, counter.value.checked_sub(by)?);
    }
    Some(())
}

fn length_of(anatomy: &Anatomy, series: &Series) -> usize {
    match &series.items {
        Items::Records(records) => records.len(),
        Items::Words(words) => words.len(),
        Items::Symbols(word) => anatomy.lines().word(*word).chars().count(),
    }
}

fn remove(revision: &mut Revision<'_>, series: &Series, goes: impl Fn(usize) -> bool) {
    match &series.items {
        Items::Records(records) => {
            let gone = records.iter().enumerate().filter(|(item, _)| goes(*item));
            let lines = gone.flat_map(|(_, lines)| lines.clone());
            lines.for_each(|line| revision.drop_line(line));
        }
        Items::Words(words) => {
            let gone = words.clone().filter(|word| goes(word - words.start));
            gone.for_each(|word| revision.drop_word(word));
        }
        Items::Symbols(word) => {
            revision.respell(*word, |item, symbol| (!goes(item)).then_some(symbol));
        }
    }
}

/// Numbers the positions that are still in use without gaps. Returns how many they are.
fn rank(revision: &mut Revision<'_>, pointers: &[Pointer]) -> usize {
    let kept: Vec<&Pointer> = (pointers.iter())
        .filter(|pointer| revision.keeps(pointer.word))
        .collect();
    let mut used: Vec<usize> = kept.iter().map(|pointer| pointer.position).collect();
    used.sort_unstable();
    used.dedup();
    for pointer in kept {
        let rank = used.partition_point(|&position| position < pointer.position);
        revision.replace(pointer.word, rank as i64 + pointer.first);
    }
    used.len()
}

/// A union-find: for each vertex that has been merged, the one that took it in.
#[derive(Default)]
struct Merges(HashMap<usize, usize>);

impl Merges {
    fn find(&mut self, vertex: usize) -> usize {
        let mut root = vertex;
        while let Some(&parent) = self.0.get(&root) {
            root = parent;
        }
        let mut on_path = vertex;
        while let Some(parent) = self.0.get_mut(&on_path) {
            on_path = std::mem::replace(parent, root);
        }
        root
    }

    /// Merges each vertex of the run along an edge. Returns the lines of the edges that have closed up.
    fn contract(
        &mut self,
        anatomy: &Anatomy,
        pointers: &[Pointer],
        run: &Range<usize>,
    ) -> Vec<usize> {
        let mut closed = Vec::new();
        for edge in pointers.chunk_by(|a, b| a.line == b.line) {
            let [from, to, ..] = edge else {
                continue;
            };
            if !anatomy.owners.contains_key(&from.line) {
                continue;
            }
            let (a, b) = (self.find(from.position), self.find(to.position));
            if a != b && run.contains(&a) {
                self.0.insert(a, b);
            } else if a != b && run.contains(&b) {
                self.0.insert(b, a);
            } else if a != b || from.position == to.position {
                continue;
            }
            closed.push(from.line);
        }
        closed
    }
}
