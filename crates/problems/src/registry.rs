//! Finding a problem by name.

use std::sync::LazyLock;

use crate::catalogue::{CHAPTERS, Chapter};
use crate::{Case, Entry};

/// The families with their problems, in the order to learn them.
pub fn chapters() -> &'static [Chapter] {
    CHAPTERS
}

/// Every problem, in the order of `gridwright list`.
pub fn all() -> &'static [&'static dyn Entry] {
    static ALL: LazyLock<Vec<&dyn Entry>> = LazyLock::new(|| {
        let problems = CHAPTERS.iter().flat_map(|chapter| chapter.problems);
        problems.copied().collect()
    });
    &ALL
}

/// The problem with this name or alias, in either case and with `_` for `-`.
pub fn find(name: &str) -> Option<&'static dyn Entry> {
    let name = normalised(name);
    all()
        .iter()
        .copied()
        .find(|problem| names(*problem).any(|known| known == name))
}

/// The names of the problems that a mistyped name is nearest to, if any is near.
pub fn suggest(name: &str) -> Vec<&'static str> {
    let name = normalised(name);
    let nearness = |known: String| {
        let is_part = name.len() >= 3 && known.contains(&name);
        strsim::normalized_damerau_levenshtein(&known, &name).max(if is_part { 0.75 } else { 0.0 })
    };
    let score = |problem: &&'static dyn Entry| {
        (
            names(*problem).map(nearness).fold(0.0, f64::max),
            problem.about().name,
        )
    };
    let scored: Vec<(f64, &str)> = all().iter().map(score).collect();
    let best = scored.iter().map(|&(score, _)| score).fold(0.5, f64::max);
    scored
        .into_iter()
        .filter(|&(score, _)| score >= best)
        .map(|(_, name)| name)
        .collect()
}

/// The case of a kind that a seed stands for. A problem without a kind `random` uses its first for that.
/// For an unknown kind, the error lists the known ones.
pub fn generate(
    problem: &'static dyn Entry,
    kind: &str,
    seed: u64,
) -> Result<Box<dyn Case>, String> {
    let kinds = problem.kinds();
    let position = kinds
        .iter()
        .position(|known| known.name == kind)
        .or((kind == "random").then_some(0));
    let position = position.ok_or_else(|| {
        kinds
            .iter()
            .map(|kind| kind.name)
            .collect::<Vec<_>>()
            .join(", ")
    })?;
    Ok(problem.generate(
        position,
        (seed % kinds[position].count as u64) as usize,
        seed,
    ))
}

fn names(problem: &dyn Entry) -> impl Iterator<Item = String> + use<> {
    std::iter::once(problem.about().name.to_owned()).chain(problem.about().aliases())
}

fn normalised(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "-")
}
