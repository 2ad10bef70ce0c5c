//! `show`: a problem's statement and example.

use std::collections::BTreeMap;

use clap::Args;
use gridwright_text::{Mode, json, say};
use serde::Serialize;

use super::ProblemName;
use super::list::Facts;
use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::presentation::print_json;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright show robot")]
pub(crate) struct Show {
    #[command(flatten)]
    problem: ProblemName,
    /// Print only the example's input
    #[arg(long, conflicts_with = "json")]
    example: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ShowJson {
    format: u32,
    problem: Facts,
    statement: Statement,
    example: Example,
    /// What Gridwright itself does with the problem, by topic.
    facts: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Statement {
    rules: String,
    input: String,
    output: String,
}

#[derive(Serialize)]
struct Example {
    input: &'static str,
    output: String,
}

impl Show {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = self.problem.in_catalogue(console)?;
        let lang = console.lang;
        let about = problem.about();
        if self.example {
            return console.print(about.example);
        }
        let read = problem.read(&about.example.into(), Mode::Strict);
        let (example, _) = read.map_err(|error| Failure::Unreadable(about.name.into(), error))?;
        let answer = example.solve(&console.control())?.answer().output();
        let [rules, input, output] = about.statement().map(|part| part.to(lang));
        if self.json {
            let shown = ShowJson {
                format: json::FORMAT,
                problem: Facts::new(about, lang),
                statement: Statement {
                    rules,
                    input,
                    output,
                },
                example: Example {
                    input: about.example,
                    output: answer,
                },
                facts: about
                    .facts()
                    .map(|(topic, fact)| (topic, fact.to(lang)))
                    .into(),
            };
            return print_json(console, &shown);
        }
        let mut other_names = about.aliases().to_vec();
        other_names.extend(about.known_as.iter().map(|&name| name.to_owned()));
        let facts = say!(
            TEXTS,
            "facts",
            aliases = other_names.join(", "),
            seconds = about.seconds,
            megabytes = about.megabytes
        );
        let own_facts = about
            .facts()
            .map(|(topic, fact)| say!(TEXTS, format!("fact-{topic}"), fact).to(lang));
        let sections = [
            (
                format!("{}: {}", about.name, about.title().to(lang)),
                format!("{}\n\n{rules}", facts.to(lang)),
            ),
            (say!(TEXTS, "input").to(lang), input),
            (say!(TEXTS, "output").to(lang), output),
            (say!(TEXTS, "example-input").to(lang), about.example.into()),
            (say!(TEXTS, "example-output").to(lang), answer),
            (say!(TEXTS, "in-gridwright").to(lang), own_facts.join("\n")),
        ];
        console.print(
            &sections
                .map(|(heading, body)| {
                    format!("{}\n{}\n", console.heading(&heading), body.trim_end())
                })
                .join("\n"),
        )
    }
}
