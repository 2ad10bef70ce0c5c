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

/// The problem with this name, alias or Korean name. Case, spaces, `-` and `_` make no difference in a Korean
/// name; in the others, `_` may stand for `-`.
pub fn find(name: &str) -> Option<&'static dyn Entry> {
    let mut problems = all().iter().copied();
    let normal = normalised(name);
    let by_name = problems
        .clone()
        .find(|problem| names(*problem).any(|known| known == normal));
    by_name.or_else(|| {
        let name = squeezed(name);
        problems.find(|problem| korean_names(*problem).any(|known| known == name))
    })
}

/// The names of the problems that a mistyped name is nearest to, if any is near.
pub fn suggest(name: &str) -> Vec<&'static str> {
    let (normal, squeezed) = (normalised(name), squeezed(name));
    let score = |problem: &&'static dyn Entry| {
        let own = names(*problem).map(|known| nearness(&known, &normal));
        let korean = korean_names(*problem).map(|known| nearness(&known, &squeezed));
        (own.chain(korean).fold(0.0, f64::max), problem.about().name)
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

fn korean_names(problem: &dyn Entry) -> impl Iterator<Item = String> + use<> {
    problem.about().known_as.iter().map(|name| squeezed(name))
}

/// Korean titles are spaced in many ways, and a shell would split them at each space.
fn squeezed(name: &str) -> String {
    name.to_ascii_lowercase().replace([' ', '-', '_'], "")
}

/// From 0 to 1. A part of a name is near to it, unless it is too short to tell anything.
fn nearness(known: &str, typed: &str) -> f64 {
    let is_part = typed.len() >= 3 && known.contains(typed);
    let least = if is_part { 0.75 } else { 0.0 };
    strsim::normalized_damerau_levenshtein(known, typed).max(least)
}
