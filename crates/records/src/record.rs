//! One line of JSON, which is a checkpoint or a shard's result.

use gridwright_engine::split::{Count, fingerprint};
use gridwright_text::{Message, printable, say};
use serde::{Deserialize, Serialize};

use crate::{Shard, TEXTS};

const FORMAT: u64 = 1;

/// What must be equal for two records to belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) job: String,
    split: String,
    units: usize,
    pub(crate) divisor: u64,
}

/// How far one shard of a count has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) identity: Identity,
    pub(crate) shard: Shard,
    /// In a checkpoint: whether each unit is in the sum. A shard's result has all of its own.
    pub(crate) done: Option<Vec<bool>>,
    pub(crate) sum: u128,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: u64,
    kind: String,
    job: String,
    split: String,
    units: usize,
    divisor: u64,
    shard: [usize; 2],
    done: String,
    sum: String,
    check: String,
}

impl Stored {
    fn right_check(&self) -> String {
        let Self {
            format,
            kind,
            job,
            split,
            units,
            divisor,
            shard: [number, total],
            done,
            sum,
            ..
        } = self;
        fingerprint(
            format!(
                "{format}|{kind}|{job}|{split}|{units}|{divisor}|{number}|{total}|{done}|{sum}"
            )
            .bytes(),
        )
    }
}

impl Record {
    /// A checkpoint with nothing counted yet.
    pub fn start(count: &Count, shard: Shard) -> Self {
        let identity = Identity {
            job: count.job().into(),
            split: count.split().into(),
            units: count.units(),
            divisor: count.divisor() as u64,
        };
        Self {
            identity,
            shard,
            done: Some(vec![false; count.units()]),
            sum: 0,
        }
    }

    /// The checkpoint in a text, if it continues this fresh one; or else what is wrong with it.
    pub fn resumed(&self, text: &str) -> Result<Self, Message> {
        match <[Self; 1]>::try_from(Self::read_all(text)?) {
            Ok([record])
                if record.done.is_some()
                    && (&record.identity, record.shard) == (&self.identity, self.shard) =>
            {
                Ok(record)
            }
            Ok([record]) if record.done.is_some() => Err(say!(
                TEXTS,
                "other-job",
                found = record.describe(),
                wanted = self.describe()
            )),
            _ => Err(say!(TEXTS, "not-a-checkpoint")),
        }
    }

    /// The units of its shard, finished or not.
    pub fn own_units(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        self.shard.units(self.identity.units)
    }

    /// The units of its shard that are not in the sum.
    pub fn units_left(&self) -> Vec<usize> {
        self.done
            .iter()
            .flat_map(|done| self.own_units().filter(|&unit| !done[unit]))
            .collect()
    }

    /// Adds a finished unit to a checkpoint.
    pub fn add(&mut self, unit: usize, part: u128) {
        self.done.iter_mut().for_each(|done| done[unit] = true);
        self.sum += part;
    }

    /// The sum of the finished units.
    pub fn sum(&self) -> u128 {
        self.sum
    }

    /// The result of the shard, whose units have this sum.
    #[must_use]
    pub fn finished(self, sum: u128) -> Self {
        Self {
            done: None,
            sum,
            ..self
        }
    }

    /// The job in words, for a message.
    pub(crate) fn describe(&self) -> String {
        let Identity {
            job, split, units, ..
        } = &self.identity;
        printable(&format!(
            "{job}, shard {}/{} ({split}, {units} units)",
            self.shard.number, self.shard.total
        ))
    }

    /// The stored form.
    pub fn to_line(&self) -> String {
        let Identity {
            job,
            split,
            units,
            divisor,
        } = self.identity.clone();
        let digit = |four: &[bool]| {
            char::from(
                b"0123456789abcdef"[four
                    .iter()
                    .rev()
                    .fold(0, |digit, &is_done| 2 * digit + usize::from(is_done))],
            )
        };
        let done = self
            .done
            .iter()
            .flat_map(|done| done.chunks(4))
            .map(digit)
            .collect();
        let kind = if self.done.is_some() {
            "checkpoint"
        } else {
            "shard"
        }
        .into();
        let mut stored = Stored {
            format: FORMAT,
            kind,
            job,
            split,
            units,
            divisor,
            shard: [self.shard.number, self.shard.total],
            done,
            sum: self.sum.to_string(),
            check: String::new(),
        };
        stored.check = stored.right_check();
        serde_json::to_string(&stored).expect("it has only strings and numbers") + "\n"
    }

    /// The records of a text, of which there is at least one; or what is wrong with it.
    pub(crate) fn read_all(text: &str) -> Result<Vec<Self>, Message> {
        let values = serde_json::Deserializer::from_str(text).into_iter::<serde_json::Value>();
        let records = values
            .map(|value| Self::from_value(value.map_err(|error| damaged(&error))?))
            .collect::<Result<Vec<_>, _>>()?;
        if records.is_empty() {
            Err(say!(TEXTS, "record-empty"))
        } else {
            Ok(records)
        }
    }

    fn from_value(value: serde_json::Value) -> Result<Self, Message> {
        if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT) {
            return Err(say!(TEXTS, "record-too-new", format));
        }
        let stored = Stored::deserialize(value).map_err(|error| damaged(&error))?;
        let digits: Option<Vec<u32>> = stored
            .done
            .chars()
            .map(|digit| digit.to_digit(16))
            .collect();
        let done = match (stored.kind.as_str(), digits) {
            ("shard", Some(digits)) if digits.is_empty() => Some(None),
            ("checkpoint", Some(digits)) if digits.len() == stored.units.div_ceil(4) => Some(Some(
                (0..stored.units)
                    .map(|unit| digits[unit / 4] >> (unit % 4) & 1 == 1)
                    .collect(),
            )),
            _ => None,
        };
        let is_sound =
            stored.format == FORMAT && stored.check == stored.right_check() && stored.divisor > 0;
        // No count comes near this bound, and below it sums cannot wrap.
        match (
            done,
            stored.sum.parse().ok().filter(|&sum| sum < 1 << 96),
            Shard::new(stored.shard[0], stored.shard[1]),
        ) {
            (Some(done), Some(sum), Some(shard)) if is_sound => {
                let Stored {
                    job,
                    split,
                    units,
                    divisor,
                    ..
                } = stored;
                Ok(Self {
                    identity: Identity {
                        job,
                        split,
                        units,
                        divisor,
                    },
                    shard,
                    done,
                    sum,
                })
            }
            _ => Err(say!(TEXTS, "record-altered")),
        }
    }
}

fn damaged(error: &serde_json::Error) -> Message {
    say!(
        TEXTS,
        "record-damaged",
        cause = printable(&error.to_string().chars().take(200).collect::<String>())
    )
}
