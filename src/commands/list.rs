//! `list`: the problems of the catalogue, by family and in the order to learn them.

use std::io::IsTerminal;

use clap::Args;
use clap::builder::PossibleValuesParser;
use gridwright_problems::{About, Chapter, chapters};
use gridwright_text::{Lang, json, say};
use serde::Serialize;

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::presentation::print_json;

const NAME_WIDTH: usize = 14;
const SOURCE_WIDTH: usize = 18;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright list --family maze --lang ko")]
pub(crate) struct List {
    /// Only the problems of this family
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = family_names())]
    family: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn family_names() -> PossibleValuesParser {
    PossibleValuesParser::new(chapters().iter().map(|chapter| chapter.family))
}

#[derive(Serialize)]
struct ListJson {
    format: u32,
    families: Vec<FamilyJson>,
    problems: Vec<Facts>,
}

#[derive(Serialize)]
struct FamilyJson {
    name: &'static str,
    teaches: String,
}

/// What `list` and `show` say of a problem in JSON.
#[derive(Serialize)]
pub(super) struct Facts {
    name: &'static str,
    aliases: [String; 2],
    known_as: &'static [&'static str],
    title: String,
    family: &'static str,
    teaches: String,
    seconds: u32,
    megabytes: u32,
}

impl Facts {
    pub(super) fn new(about: &About, lang: Lang) -> Self {
        Self {
            name: about.name,
            aliases: about.aliases(),
            known_as: about.known_as,
            title: about.title().to(lang),
            family: Chapter::of(about).family,
            teaches: about.teaches().to(lang),
            seconds: about.seconds,
            megabytes: about.megabytes,
        }
    }
}

impl List {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let lang = console.lang;
        let is_wanted = |chapter: &&Chapter| {
            let family = self.family.as_deref();
            family.is_none_or(|family| family.eq_ignore_ascii_case(chapter.family))
        };
        let chapters: Vec<&Chapter> = chapters().iter().filter(is_wanted).collect();
        let problems = chapters.iter().flat_map(|chapter| facts(chapter, lang));
        if self.json {
            let family = |chapter: &&Chapter| FamilyJson {
                name: chapter.family,
                teaches: chapter.teaches().to(lang),
            };
            let list = ListJson {
                format: json::FORMAT,
                families: chapters.iter().map(family).collect(),
                problems: problems.collect(),
            };
            return print_json(console, &list);
        }
        // Scripts read one problem from each line, so only a terminal gets headings.
        if !std::io::stdout().is_terminal() {
            let line = |problem: Facts| {
                let row = row(console, &problem);
                format!("{row} | {}: {}\n", problem.family, problem.teaches)
            };
            return console.print(&problems.map(line).collect::<String>());
        }
        let section = |chapter: &&Chapter| self.section(console, chapter);
        let mut sections: Vec<String> = chapters.iter().map(section).collect();
        if self.family.is_none() {
            sections.push(say!(TEXTS, "list-one-family").to(lang) + "\n");
        }
        console.print(&sections.join("\n"))
    }

    fn section(&self, console: &Console, chapter: &Chapter) -> String {
        let teaches = chapter.teaches().to(console.lang);
        let mut text = format!("{}: {teaches}\n", console.heading(chapter.family));
        for problem in facts(chapter, console.lang) {
            text += &format!("  {}\n", row(console, &problem));
            if self.family.is_some() {
                let blank = " ".repeat(NAME_WIDTH + 1 + SOURCE_WIDTH);
                text += &format!("  {blank} → {}\n", problem.teaches);
            }
        }
        text
    }
}

fn facts(chapter: &Chapter, lang: Lang) -> impl Iterator<Item = Facts> {
    let problems = chapter.problems.iter();
    problems.map(move |problem| Facts::new(problem.about(), lang))
}

fn row(console: &Console, problem: &Facts) -> String {
    let name = console.heading(&format!("{:<NAME_WIDTH$}", problem.name));
    let [_, source] = &problem.aliases;
    let row = format!("{name} {source:<SOURCE_WIDTH$} {}", problem.title);
    match problem.known_as.first() {
        Some(known_as) if console.lang == Lang::Ko => format!("{row} ({known_as})"),
        _ => row,
    }
}
