//! `list`: the problems of the catalogue.

use clap::Args;
use gridwright_problems::{About, all};
use gridwright_text::{Lang, json};
use serde::Serialize;

use crate::console::Console;
use crate::failure::Failure;
use crate::presentation::print_json;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright list --lang ko")]
pub(crate) struct List {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListJson {
    format: u32,
    problems: Vec<Facts>,
}

/// What `list` and `show` say of a problem in JSON.
#[derive(Serialize)]
pub(super) struct Facts {
    name: &'static str,
    aliases: [String; 2],
    title: String,
    seconds: u32,
    megabytes: u32,
}

impl Facts {
    pub(super) fn new(about: &About, lang: Lang) -> Self {
        Self {
            name: about.name,
            aliases: about.aliases(),
            title: about.title().to(lang),
            seconds: about.seconds,
            megabytes: about.megabytes,
        }
    }
}

impl List {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let problems = all().iter().map(|problem| problem.about());
        if self.json {
            let problems = problems
                .map(|about| Facts::new(about, console.lang))
                .collect();
            return print_json(
                console,
                &ListJson {
                    format: json::FORMAT,
                    problems,
                },
            );
        }
        let line = |about: &About| {
            let [_, source] = about.aliases();
            format!(
                "{} {source:<18} {}\n",
                console.heading(&format!("{:<14}", about.name)),
                about.title().to(console.lang)
            )
        };
        console.print(&problems.map(line).collect::<String>())
    }
}
