//! A first description of an input, from samples.
//!
//! Every range is what the samples showed and no more, since a wider guess could give illegal cases. Comments
//! say what was guessed, and mark the ranges that the statement must supply.

mod function;
mod names;
mod statements;

use gridwright_format::Description;
use gridwright_text::{Lang, Message, Mode, Text, say};

use self::statements::Drafter;
use crate::Structure;

gridwright_text::texts!();

/// Starts each comment on a range that is only what the samples showed.
pub const TO_FILL_IN: &str = "# TODO";

impl Structure {
    /// A description that reads all these samples, with comments in `lang`; or why there is none.
    pub fn draft(samples: &[impl AsRef<str>], lang: Lang) -> Result<String, Message> {
        let samples: Vec<&str> = samples.iter().map(AsRef::as_ref).collect();
        let mut page = Page::new(lang);
        if function::write(&samples, &mut page).is_none() {
            Drafter::write(&Self::infer(&samples), &samples, &mut page)?;
        }
        let unreadable = |cause: &Message| say!(TEXTS, "draft-fails", cause = cause.clone());
        let description =
            Description::parse(&page.text).map_err(|error| unreadable(error.cause()))?;
        for sample in samples {
            Text::from(sample)
                .read(Mode::Tolerant, |reader| description.read(reader).map(drop))
                .map_err(|error| unreadable(error.cause()))?;
        }
        Ok(page.text)
    }
}

/// The text of a draft.
struct Page {
    text: String,
    lang: Lang,
    depth: usize,
}

impl Page {
    fn new(lang: Lang) -> Self {
        let heading = say!(TEXTS, "heading").to(lang);
        let heading: String = heading.lines().map(|line| format!("# {line}\n")).collect();
        Self {
            text: heading + "\n",
            lang,
            depth: 0,
        }
    }

    fn statement(&mut self, statement: &str) {
        self.text += &format!("{}{statement}\n", "  ".repeat(self.depth));
    }

    /// A comment on what was guessed about the next statement.
    fn guess(&mut self, comment: &Message) {
        self.statement(&format!("# {}", comment.to(self.lang)));
    }

    /// A statement whose ranges or symbols are only those that were seen.
    fn provisional(&mut self, statement: &str, what: &Message) {
        self.statement(&format!(
            "{statement}  {TO_FILL_IN}: {}",
            what.to(self.lang)
        ));
    }
}

fn range((least, most): (i64, i64)) -> String {
    format!("{least}..{most}")
}
