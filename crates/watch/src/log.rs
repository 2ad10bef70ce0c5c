//! The log that every recorder writes: one JSON object on a line for each stop, and one for the end.
//!
//! ```text
//! {"keep":1,"push":["bfs"],"line":7,"is_after":false,"has_skipped":false,"printed":0,
//!  "globals":{"n":3},"locals":{"q":{"kind":"queue","id":"81","size":1,"items":["(0, 0)"]}}}
//! {"ended":true,"fault":null}
//! ```
//!
//! A recorder only reports values. What is a table, and which line wrote a cell, is decided in this
//! crate, once for all languages.

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use crate::{Ending, Kind, Value};

/// The program's state when it reaches a line.
#[derive(Deserialize)]
pub(crate) struct Stop {
    /// How many calls of the stop before are still under way.
    pub(crate) keep: usize,
    /// The functions called on top of those.
    pub(crate) push: Vec<String>,
    pub(crate) line: u32,
    /// Whether the line has just ended, by a return or an exception, and is not about to start.
    pub(crate) is_after: bool,
    /// Whether lines ran unwatched since the stop before.
    pub(crate) has_skipped: bool,
    /// The bytes of output so far.
    pub(crate) printed: usize,
    /// Those that changed.
    pub(crate) globals: Variables,
    /// Those of the innermost call: all of them if the stop before was in another, else those that changed.
    pub(crate) locals: Variables,
}

/// In the recorder's order. `None` is a variable that is gone.
pub(crate) struct Variables(pub(crate) Vec<(String, Option<Logged>)>);

/// A value as a recorder describes it.
#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Logged {
    Number(i64),
    /// Already written out, such as `(1, 2)` or `true`.
    Shown(String),
    /// A string or a character, without quotes.
    Text {
        text: String,
    },
    Collection(Collection),
}

#[derive(Deserialize)]
pub(crate) struct Collection {
    pub(crate) kind: Kind,
    /// The same for two variables that refer to the same object.
    pub(crate) id: String,
    pub(crate) size: usize,
    /// The first of `size`.
    pub(crate) items: Vec<Logged>,
}

#[derive(Deserialize)]
struct End {
    #[serde(rename = "ended")]
    _ended: bool,
    fault: Option<String>,
}

/// Reads as far as it can: a recorder that was ended may leave half a line.
pub(crate) fn read(log: &str) -> (Vec<Stop>, Ending) {
    let mut stops = Vec::new();
    for line in log.lines() {
        let Ok(stop) = serde_json::from_str(line) else {
            let ending = match serde_json::from_str::<End>(line) {
                Ok(end) => end.fault.map_or(Ending::Finished, Ending::Crashed),
                Err(_) => Ending::Cut,
            };
            return (stops, ending);
        };
        stops.push(stop);
    }
    (stops, Ending::Cut)
}

impl Logged {
    /// As the value of a variable that is no table.
    pub(crate) fn value(&self) -> Value {
        match self {
            Self::Collection(collection) => Value::Collection {
                kind: collection.kind,
                size: collection.size,
                items: collection.items.iter().map(Self::written_out).collect(),
            },
            scalar => Value::Scalar(scalar.written_out()),
        }
    }

    pub(crate) fn written_out(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Shown(text) => text.clone(),
            Self::Text { text } => format!("{text:?}"),
            Self::Collection(collection) => {
                let mut items: Vec<_> = collection.items.iter().map(Self::written_out).collect();
                if collection.size > items.len() {
                    items.push("…".to_owned());
                }
                format!("[{}]", items.join(", "))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Variables {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder;

        impl<'de> Visitor<'de> for InOrder {
            type Value = Variables;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("an object of variables")
            }

            fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Variables, M::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(Variables)
            }
        }

        deserializer.deserialize_map(InOrder)
    }
}
