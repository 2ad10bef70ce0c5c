//! What a problem asks for, and why there may be no answer.

use gridwright_text::Message;
use serde::{Serialize, Serializer};

/// What a problem asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// An optimum; a number in JSON.
    Number(i128),
    /// A number of ways; a decimal string in JSON, where large numbers get rounded.
    Count(u128),
    /// Anything else.
    Text {
        /// What the judge expects.
        output: String,
        /// The same for a program.
        json: serde_json::Value,
    },
}

impl Answer {
    /// A length or a size, or the judge's -1 where there is none.
    pub(crate) fn or_minus_one(number: Option<usize>) -> Self {
        Self::Number(number.map_or(-1, |number| number as i128))
    }

    /// Byte for byte what the judge expects.
    pub fn output(&self) -> String {
        match self {
            Self::Number(number) => format!("{number}\n"),
            Self::Count(count) => format!("{count}\n"),
            Self::Text { output, .. } => output.clone(),
        }
    }
}

impl From<usize> for Answer {
    fn from(number: usize) -> Self {
        Self::Number(number as i128)
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_i128(*number),
            Self::Count(count) => serializer.collect_str(count),
            Self::Text { json, .. } => json.serialize(serializer),
        }
    }
}

/// Why an input that could be read has no answer.
#[derive(Clone, Debug)]
pub enum Unsolved {
    /// It has no solution, and the judge has no word for that.
    NoSolution(Message),
    /// Its answer is past a limit, which the message states.
    TooLarge(Message),
    /// The engine refused it, or was cancelled.
    Engine(gridwright_engine::Error),
}

impl From<gridwright_engine::Error> for Unsolved {
    fn from(error: gridwright_engine::Error) -> Self {
        Self::Engine(error)
    }
}
