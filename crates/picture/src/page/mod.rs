//! One self-contained HTML file that replays recorded runs. Its script draws; it solves nothing.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Film;
use crate::style::STYLE;
use crate::svg::escaped;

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
        MARKUP
            .split("data-word=\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
    }

    /// The whole file.
    pub fn to_html(&self) -> String {
        // Within a script element only `<` can end or change it.
        let data = serde_json::to_string(self)
            .expect("all keys are strings")
            .replace('<', "\\u003c");
        let modules = [
            include_str!("film.js"),
            include_str!("panels.js"),
            include_str!("player.js"),
        ];
        let script: Vec<&str> = modules
            .iter()
            .flat_map(|module| module.lines())
            .filter(|line| !line.starts_with("import "))
            .collect();
        let (before_picture, after_picture) = MARKUP
            .split_once("<!-- picture -->")
            .unwrap_or((MARKUP, ""));
        format!(
            r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{STYLE}{style}</style>
{before_picture}{picture}{after_picture}
<script type="application/json" id="data">{data}</script>
<script type="module">{script}</script>
</html>
"#,
            lang = self.lang,
            title = escaped(&self.title),
            style = include_str!("page.css"),
            picture = self.picture,
            script = script.join("\n"),
        )
    }
}

const MARKUP: &str = include_str!("page.html");
