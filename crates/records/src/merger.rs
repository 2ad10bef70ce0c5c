//! Adds up the results of shards.

use std::collections::BTreeMap;

use gridwright_text::{Message, say};

use crate::{Record, TEXTS};

/// The shards of one job so far, by number, each with the name of its file.
#[derive(Default)]
pub struct Merger(BTreeMap<usize, (String, Record)>);

impl Merger {
    /// Takes the records of a file, or says why one does not belong.
    pub fn add(&mut self, file: &str, text: &str) -> Result<(), Message> {
        for record in Record::read_all(text)? {
            let (number, total) = (record.shard.number, record.shard.total);
            let is_foreign = |(_, first): &&(String, Record)| {
                (&first.identity, first.shard.total) != (&record.identity, total)
            };
            if record.done.is_some() {
                return Err(say!(TEXTS, "not-a-shard"));
            }
            if let Some((other, first)) = self.0.values().next().filter(is_foreign) {
                return Err(say!(
                    TEXTS,
                    "foreign-shard",
                    found = record.describe(),
                    other,
                    wanted = first.describe()
                ));
            }
            if let Some((other, _)) = self.0.insert(number, (file.to_owned(), record)) {
                return Err(say!(TEXTS, "doubled-shard", number, total, other));
            }
        }
        Ok(())
    }

    /// The name of the job and its answer, or which shards are missing.
    pub fn finish(&self) -> Result<(&str, u128), Message> {
        let (_, first) = self
            .0
            .values()
            .next()
            .ok_or_else(|| say!(TEXTS, "record-empty"))?;
        let total = first.shard.total;
        if self.0.len() < total {
            return Err(say!(
                TEXTS,
                "missing-shards",
                numbers = gaps(self.0.keys().copied(), total),
                total
            ));
        }
        let sum: u128 = self.0.values().map(|(_, record)| record.sum).sum();
        Ok((
            &first.identity.job,
            sum / u128::from(first.identity.divisor),
        ))
    }
}

/// The numbers up to `total` that are not present, as in `2, 5-9`.
fn gaps(present: impl Iterator<Item = usize>, total: usize) -> String {
    let fences: Vec<usize> = [0].into_iter().chain(present).chain([total + 1]).collect();
    let gap = |pair: &[usize]| match pair[1] - pair[0] {
        1 => None,
        2 => Some((pair[0] + 1).to_string()),
        _ => Some(format!("{}-{}", pair[0] + 1, pair[1] - 1)),
    };
    fences
        .windows(2)
        .filter_map(gap)
        .collect::<Vec<_>>()
        .join(", ")
}
