//! Steps that keep an input's counts: numbers nearer to 0, shorter words, earlier symbols.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gridwright_format::cuts;

use super::anatomy::{Anatomy, Value};
use super::revision::Revision;
use super::{Step, Steps};
use crate::lines::WordId;
use crate::outline::Field;

/// Numbers that change together, each with its word.
type Group = Arc<[(WordId, i64)]>;

fn numbers(anatomy: &Anatomy) -> impl Iterator<Item = (Field, (WordId, i64))> {
    let values = anatomy.values.iter();
    values.filter_map(|value| Some((value.field, (value.word, value.number?))))
}

fn grouped<Key: Ord>(numbers: impl Iterator<Item = (Key, (WordId, i64))>) -> BTreeMap<Key, Group> {
    let mut groups: BTreeMap<Key, Vec<_>> = BTreeMap::new();
    for (key, number) in numbers {
        groups.entry(key).or_default().push(number);
    }
    let groups = groups.into_iter();
    groups.map(|(key, group)| (key, group.into())).collect()
}

/// The step that puts `change` of each number of a group in its place.
fn changing(group: &Group, change: impl Fn(usize, i64) -> i64 + Send + 'static) -> Step {
    let group = Arc::clone(group);
    Box::new(move |anatomy| {
        let mut revision = Revision::of(anatomy.lines());
        for (position, &(word, number)) in group.iter().enumerate() {
            revision.replace(word, change(position, number));
        }
        Some(revision.text())
    })
}

/// The number nearest to 0 within what a field has held.
fn plainest(anatomy: &Anatomy, field: Field) -> i64 {
    let (least, most) = anatomy.structure.profile.fields[&field].numbers.ends();
    0.clamp(least, most)
}

/// Changes to all the numbers, and to those of one field, that keep their order.
pub(super) fn many_numbers(anatomy: &Arc<Anatomy>) -> Steps {
    let all = grouped(numbers(anatomy).map(|(_, number)| ((), number)));
    let by_field = grouped(numbers(anatomy));
    let groups = all.into_values().chain(by_field.into_values());
    Box::new(groups.filter(|group| group.len() > 1).flat_map(|group| {
        let distinct: BTreeSet<i64> = group.iter().map(|&(_, number)| number).collect();
        let distinct: Arc<[i64]> = distinct.into_iter().collect();
        let least = distinct[0];
        let mut steps = Vec::new();
        for first in [0, 1] {
            let distinct = Arc::clone(&distinct);
            let rank = move |number| distinct.partition_point(|&other| other < number) as i64;
            steps.push(changing(&group, move |_, _| first));
            steps.push(changing(&group, move |_, number| first + rank(number)));
            steps.push(changing(&group, move |_, number| {
                number.saturating_sub(least).saturating_add(first)
            }));
        }
        for divisor in [1000, 10, 2] {
            // Rounding away from 0 keeps a positive number positive.
            steps.push(changing(&group, move |_, number| {
                number / divisor + (number % divisor).signum()
            }));
        }
        steps
    }))
}

/// Runs of a field's numbers at their plainest; then equal numbers together; then each by itself.
pub(super) fn single_numbers(anatomy: &Arc<Anatomy>) -> Steps {
    let fields: Vec<(i64, Group)> = grouped(numbers(anatomy))
        .into_iter()
        .map(|(field, group)| (plainest(anatomy, field), group))
        .collect();
    let runs = fields.clone().into_iter().flat_map(|(plainest, group)| {
        let runs = cuts(group.len(), 0).filter(|run| run.len() > 1);
        runs.map(move |run| {
            changing(&group, move |position, number| {
                if run.contains(&position) {
                    plainest
                } else {
                    number
                }
            })
        })
    });
    let equals = grouped(numbers(anatomy).map(|(_, (word, number))| (number, (word, number))));
    let equals = equals.into_values().filter(|group| group.len() > 1);
    let singles = fields.into_iter().flat_map(|(plainest, group)| {
        (0..group.len()).map(move |position| (plainest, Group::from([group[position]])))
    });
    let lowered = equals.map(|group| (0, group)).chain(singles);
    Box::new(runs.chain(lowered.flat_map(|(plainest, group)| {
        let targets = nearer_to_zero(group[0].1, plainest);
        targets.map(move |target| changing(&group, move |_, _| target))
    })))
}

/// A few small numbers, and then ever smaller steps down from this one, as in a binary search.
fn nearer_to_zero(number: i64, plainest: i64) -> impl Iterator<Item = i64> + Send {
    let small = [0, 1, plainest, 2, 3, number.signum(), number / 10];
    let steps = std::iter::successors(Some(number / 2), |step| Some(step / 2));
    let nearer = steps
        .take_while(|&step| step != 0)
        .map(move |step| number - step);
    let targets = small.into_iter().chain(nearer);
    targets
        .filter(move |target| target.unsigned_abs() < number.unsigned_abs())
        .chain(number.checked_neg().filter(|&opposite| opposite > 0))
}

fn words(anatomy: &Anatomy) -> Vec<Value> {
    let values = anatomy.values.iter().copied();
    values.filter(|value| value.number.is_none()).collect()
}

/// Cuts runs out of a word whose length nothing counts. A name that occurs again changes everywhere.
pub(super) fn shorter_words(anatomy: &Arc<Anatomy>) -> Steps {
    let mut namesakes: BTreeMap<String, Vec<WordId>> = BTreeMap::new();
    for value in words(anatomy)
        .iter()
        .filter(|value| !value.is_length_counted)
    {
        let text = anatomy.lines().word(value.word).to_owned();
        namesakes.entry(text).or_default().push(value.word);
    }
    Box::new(namesakes.into_iter().flat_map(|(text, words)| {
        let words: Arc<[WordId]> = words.into();
        cuts(text.chars().count(), 1).map(move |run| -> Step {
            let words = Arc::clone(&words);
            Box::new(move |anatomy| {
                let mut revision = Revision::of(anatomy.lines());
                for &word in words.iter() {
                    revision.respell(word, |at, symbol| (!run.contains(&at)).then_some(symbol));
                }
                Some(revision.text())
            })
        })
    }))
}

/// Turns runs of a word's symbols into the first that its field has held, of the same sort.
pub(super) fn symbols(anatomy: &Arc<Anatomy>) -> Steps {
    let anatomy = Arc::clone(anatomy);
    Box::new(words(&anatomy).into_iter().flat_map(move |value| {
        let length = anatomy.lines().word(value.word).chars().count();
        cuts(length, 0).map(move |run| -> Step {
            Box::new(move |anatomy| {
                let held = &anatomy.structure.profile.fields[&value.field].symbols;
                let sort = |symbol: char| (symbol.is_ascii_digit(), symbol.is_alphabetic());
                let first_like = |symbol| {
                    held.iter()
                        .copied()
                        .find(|&other| sort(other) == sort(symbol))
                };
                let mut revision = Revision::of(anatomy.lines());
                revision.respell(value.word, |at, symbol| {
                    if run.contains(&at) {
                        first_like(symbol)
                    } else {
                        Some(symbol)
                    }
                });
                Some(revision.text())
            })
        })
    }))
}
