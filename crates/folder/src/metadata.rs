//! `metadata.yaml`: a problem's title and limits. Keys that Gridwright has no use for are passed over.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use gridwright_runner::Limits;
use gridwright_text::{Message, ReadError, printable, say};
use yaml_rust2::{Yaml, YamlLoader};

use crate::TEXTS;

pub(crate) const USUAL_MILLISECONDS: u64 = 2000;
pub(crate) const USUAL_MEGABYTES: u64 = 256;
const MILLISECONDS: RangeInclusive<i64> = 0..=86_400_000;
const MEGABYTES: RangeInclusive<i64> = 0..=1 << 24;
/// A judge with a lower limit does not count the libraries that every process has here.
const LEAST_MEGABYTES: u64 = 16;

pub(crate) struct Metadata {
    pub(crate) title: Option<String>,
    pub(crate) limits: Limits,
    /// Whether an input may have several right outputs.
    pub(crate) is_special_judge: bool,
    pub(crate) has_no_input: bool,
    /// The tags of the languages that an extension does not tell, such as `cpp14`, by file.
    pub(crate) codes: HashMap<String, String>,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            title: None,
            limits: limits(USUAL_MILLISECONDS, USUAL_MEGABYTES),
            is_special_judge: false,
            has_no_input: false,
            codes: HashMap::new(),
        }
    }
}

fn limits(milliseconds: u64, megabytes: u64) -> Limits {
    Limits {
        time: Duration::from_millis(milliseconds),
        memory: megabytes.max(LEAST_MEGABYTES) << 20,
    }
}

impl Metadata {
    pub(crate) fn parse(text: &str) -> Result<Self, ReadError> {
        let documents = YamlLoader::load_from_str(text).map_err(|error| {
            let mut characters = text.char_indices().map(|(at, _)| at);
            let at = characters.nth(error.marker().index()).unwrap_or(text.len());
            ReadError::new(text, at..at, say!(TEXTS, "not-yaml", cause = error.info()))
        })?;
        let root = documents.into_iter().next().unwrap_or(Yaml::Null);
        if !root.is_null() && !root.is_badvalue() && root.as_hash().is_none() {
            return Err(ReadError::new(text, 0..0, say!(TEXTS, "no-keys")));
        }
        let keys = Keys { text, root: &root };
        let milliseconds = keys
            .limit("timeLimitMs", MILLISECONDS)?
            .unwrap_or(USUAL_MILLISECONDS);
        let megabytes = keys
            .limit("memoryLimitMb", MEGABYTES)?
            .unwrap_or(USUAL_MEGABYTES);
        let codes = root["codes"].as_hash().into_iter().flatten();
        let as_strings =
            |(file, tag): (&Yaml, &Yaml)| Some((file.as_str()?.into(), tag.as_str()?.into()));
        Ok(Self {
            title: root["title"].as_str().map(printable),
            limits: limits(milliseconds, megabytes),
            is_special_judge: keys.flag("isSpecialJudge")?,
            has_no_input: keys.flag("outputOnly")?,
            codes: codes.filter_map(as_strings).collect(),
        })
    }
}

struct Keys<'a> {
    text: &'a str,
    root: &'a Yaml,
}

impl Keys<'_> {
    /// A limit of 0 stands for none that is known.
    fn limit(&self, key: &str, range: RangeInclusive<i64>) -> Result<Option<u64>, ReadError> {
        match self.root[key] {
            Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Ok(None),
            Yaml::Integer(value) if range.contains(&value) => Ok(Some(value.unsigned_abs())),
            _ => Err(self.error(key, say!(TEXTS, "bad-limit", key, most = *range.end()))),
        }
    }

    fn flag(&self, key: &str) -> Result<bool, ReadError> {
        match self.root[key] {
            Yaml::BadValue | Yaml::Null => Ok(false),
            Yaml::Boolean(value) => Ok(value),
            _ => Err(self.error(key, say!(TEXTS, "bad-flag", key))),
        }
    }

    /// A loaded value has no place, so the error points at its key.
    fn error(&self, key: &str, cause: Message) -> ReadError {
        let span = self.text.rfind(key).map_or(0..0, |at| at..at + key.len());
        ReadError::new(self.text, span, cause)
    }
}
