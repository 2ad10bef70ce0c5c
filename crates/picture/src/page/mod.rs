//! One self-contained HTML file that replays recorded runs. Its script draws; it solves nothing.

mod document;

use std::collections::BTreeMap;

use serde::Serialize;

pub use self::document::Document;
use crate::Film;

/// All that a page shows, already in the reader's language.
#[derive(Serialize)]
pub struct Page {
    /// The two-letter code of that language.
    pub lang: &'static str,
    /// The problem.
    pub title: String,
    /// The input, as the user named it.
    pub source: String,
    /// How the search works.
    pub account: String,
    /// The lines of the pseudocode.
    pub code: Vec<String>,
    /// The right output.
    pub answer: String,
    /// The words on the page's own buttons and headings, by the keys that its markup uses.
    pub words: BTreeMap<&'static str, String>,
    /// The correct run, and then those with a mistake. None if the board is too large to follow.
    pub replays: Vec<Replay>,
    /// The solution as SVG, for a page without replays.
    #[serde(skip)]
    pub picture: String,
}

/// One run.
#[derive(Serialize)]
pub struct Replay {
    /// What its button says.
    pub name: String,
    /// What to know about it: what was folded, and what the mistake does.
    pub notes: Vec<String>,
    /// The line of the pseudocode that it leaves out.
    pub omitted: Option<usize>,
    /// The first step at which it differs from the correct run.
    pub divergence: Option<usize>,
    /// What it prints, if it has a mistake.
    pub printed: Option<String>,
    /// Its steps.
    pub film: Film,
}

impl Page {
    /// The keys that [`Page::words`] must have.
    pub fn word_keys() -> impl Iterator<Item = &'static str> {
        Document::word_keys(MARKUP)
    }

    /// The whole file.
    pub fn to_html(&self) -> String {
        let document = Document {
            lang: self.lang,
            title: &self.title,
            style: include_str!("page.css"),
            markup: &MARKUP.replace("<!-- picture -->", &self.picture),
            modules: &[
                include_str!("film.js"),
                include_str!("panels.js"),
                include_str!("player.js"),
            ],
        };
        document.to_html(self)
    }
}

const MARKUP: &str = include_str!("page.html");
