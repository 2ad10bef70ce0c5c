//! The words for a problem's colours.
//!
//! `legend-KIND` says what a colour means during the search, where KIND is a tone, `line-TONE`, `shades` or `broken`.
//! `key-KIND` says what it means in the picture of the solution, if that is something else.

use gridwright_picture::{Key, Legend, Tone};
use gridwright_text::{Lang, say};

use crate::TEXTS;
use crate::definition::About;

const IN_THE_SEARCH: &[&str] = &["legend"];
const IN_THE_SOLUTION: &[&str] = &["key", "legend"];

/// The problem's own word under any of the prefixes, or else its family's, or one that all share.
fn meaning(about: &About, prefixes: &[&str], kind: &str, lang: Lang) -> Option<String> {
    let family = about.family.texts.iter().copied();
    let mut all = [about.texts].into_iter().chain(family).chain([&TEXTS]);
    all.find_map(|texts| {
        let mut ids = prefixes.iter().map(|prefix| format!("{prefix}-{kind}"));
        let id = ids.find(|id| texts.has(id))?;
        Some(texts.message(id).to(lang))
    })
}

fn legend(about: &About, prefixes: &[&str], lang: Lang) -> Legend {
    let of_tone = |tone: Tone| [tone.name().to_owned(), format!("line-{}", tone.name())];
    let kinds = Tone::MARKED.into_iter().flat_map(of_tone);
    kinds
        .chain(["shades", "broken"].map(String::from))
        .filter_map(|kind| meaning(about, prefixes, &kind, lang).map(|words| (kind, words)))
        .collect()
}

pub(crate) fn of_the_search(about: &About, lang: Lang) -> Legend {
    legend(about, IN_THE_SEARCH, lang)
}

pub(crate) fn of_the_solution(about: &About, lang: Lang) -> Legend {
    legend(about, IN_THE_SOLUTION, lang)
}

/// For a solution that is drawn as a mosaic.
pub(crate) fn key(about: &About, lang: Lang) -> Key {
    let words = |kind: &str| meaning(about, IN_THE_SOLUTION, kind, lang).unwrap_or_default();
    Key {
        tones: Tone::MARKED.map(|tone| (tone, words(tone.name()))).into(),
        shades: words("shades"),
        on_close_ups: say!(TEXTS, "mosaic-close-up").to(lang),
        on_shared_tiles: say!(TEXTS, "mosaic-shared-tiles").to(lang),
    }
}
