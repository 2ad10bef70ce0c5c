//! The known ways to get the groups of houses wrong.

use super::{Model, counted_lines, lines, sorted};
use crate::definition::{Patch, mistake};
use crate::families::regions::Touch;
use crate::families::regions::mistakes::{common, in_search};

/// A program that finds the right groups, but notes other sizes.
fn noting(id: &'static str, noted: fn(Vec<usize>) -> Vec<usize>) -> Patch<Model> {
    mistake(id, move |model: &mut Model| model.noted = noted)
}

/// A program that has the right sizes, but prints something else.
fn printing(id: &'static str, report: fn(Vec<usize>) -> String) -> Patch<Model> {
    mistake(id, move |model: &mut Model| model.report = report)
}

fn each(sizes: Vec<usize>, change: fn(usize) -> usize) -> Vec<usize> {
    sizes.into_iter().map(change).collect()
}

fn running_totals(mut sizes: Vec<usize>) -> Vec<usize> {
    for index in 1..sizes.len() {
        sizes[index] += sizes[index - 1];
    }
    sizes
}

fn distinct(sizes: Vec<usize>) -> Vec<usize> {
    let mut sizes = sorted(sizes);
    sizes.dedup();
    sizes
}

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        printing("unsorted", |sizes| counted_lines(&sizes)),
        printing("sorted-as-text", |mut sizes| {
            sizes.sort_by_cached_key(usize::to_string);
            counted_lines(&sizes)
        }),
        printing("repeats-dropped", |sizes| counted_lines(&distinct(sizes))),
        printing("repeats-dropped", |sizes| {
            lines(&[sizes.len()]) + &lines(&distinct(sizes))
        }),
        printing("count-missing", |sizes| lines(&sorted(sizes))),
        // The first house is counted only when a neighbour leads back to it.
        noting("lone-house", |sizes| {
            each(sizes, |size| if size == 1 { 0 } else { size })
        }),
        noting("lone-house", |sizes| each(sizes, |size| size.max(2))),
        noting("lone-house", |mut sizes| {
            sizes.retain(|&size| size > 1);
            sizes
        }),
        noting("start-counted-twice", |sizes| {
            each(sizes, |size| size + usize::from(size > 1))
        }),
        noting("start-not-counted", |sizes| each(sizes, |size| size - 1)),
        noting("size-kept", running_totals),
    ];
    all.extend(Model::in_fill(common(Touch::Side)));
    all.extend(Model::in_fill(in_search("mark-on-pop")));
    all
}
