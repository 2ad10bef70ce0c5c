//! The problems as the page lists, finds and shows them.

use gridwright_engine::Control;
use gridwright_problems::{About, Chapter, Entry, all, chapters, find, suggest};
use gridwright_runner::Script;
use gridwright_text::{Lang, Mode};
use serde_json::{Value, json};

use crate::starter::starter;

pub(crate) fn families(lang: Lang) -> Value {
    let family = |chapter: &Chapter| {
        let problems = chapter.problems.iter();
        let summaries: Value = problems
            .map(|problem| summary(problem.about(), lang))
            .collect();
        json!({ "name": chapter.family, "teaches": chapter.teaches().to(lang), "problems": summaries })
    };
    chapters().iter().map(family).collect()
}

fn summary(about: &About, lang: Lang) -> Value {
    let (judge, number) = about.source;
    json!({
        "name": about.name,
        "title": about.title().to(lang),
        "teaches": about.teaches().to(lang),
        "family": Chapter::of(about).family,
        "judge": judge,
        "number": number,
        "knownAs": about.known_as,
    })
}

pub(crate) fn problem(problem: &'static dyn Entry, lang: Lang) -> Value {
    let about = problem.about();
    let [rules, input, output] = about.statement().map(|part| part.to(lang));
    let kinds = problem.kinds().into_iter().map(|kind| {
        json!({ "name": kind.name, "description": about.describe_kind(kind).to(lang), "isLarge": kind.is_large })
    });
    let mut facts = summary(about, lang);
    facts["statement"] = json!({ "rules": rules, "input": input, "output": output });
    facts["seconds"] = json!(about.seconds);
    facts["megabytes"] = json!(about.megabytes);
    facts["example"] = json!({ "input": about.example, "output": example_output(problem) });
    facts["function"] = json!(about.format.signature().map(|signature| signature.name));
    facts["starters"] = json!({
        "python": starter(about.format, Script::Python, lang),
        "javascript": starter(about.format, Script::JavaScript, lang),
    });
    facts["kinds"] = kinds.collect();
    facts
}

fn example_output(problem: &'static dyn Entry) -> Option<String> {
    let (case, _) = problem
        .read(&problem.about().example.into(), Mode::Tolerant)
        .ok()?;
    Some(case.solve(&Control::new()).ok()?.answer().output())
}

/// The problem of that very name, then those whose words hold the query, or else those that it may be a slip for.
pub(crate) fn search(query: &str) -> Vec<&'static str> {
    let query = query.trim();
    let exact = find(query).map(|problem| problem.about().name);
    let part = letters(query);
    let others = all().iter().map(|problem| problem.about()).filter(|about| {
        Some(about.name) != exact && words_of(about).any(|words| letters(&words).contains(&part))
    });
    let names: Vec<_> = exact
        .into_iter()
        .chain(others.map(|about| about.name))
        .collect();
    // A number that is nearly right is another problem.
    let is_number = query.bytes().all(|byte| byte.is_ascii_digit());
    if names.is_empty() && !is_number {
        suggest(query)
    } else {
        names
    }
}

fn words_of(about: &About) -> impl Iterator<Item = String> {
    let own = [about.name, Chapter::of(about).family].into_iter();
    let names = own.chain(about.known_as.iter().copied()).map(str::to_owned);
    names
        .chain(about.aliases())
        .chain(Lang::ALL.map(|lang| about.title().to(lang)))
}

/// Titles are spaced and hyphenated in many ways.
fn letters(text: &str) -> String {
    text.to_ascii_lowercase().replace([' ', '-', '_'], "")
}
