//! The style sheet of the tones: as written for the replay page, and with plain colours for pictures.
//!
//! Only browsers know CSS variables. Image viewers, converters and editors paint black in their place.

pub(crate) const STYLE: &str = include_str!("tones.css");

const DARK: &str = "@media (prefers-color-scheme: dark)";

/// A selector, and its declarations.
type Rule<'a> = (&'a str, &'a str);

/// The sheet without variables, for the classes that `markup` has.
pub(crate) fn plain_style(markup: &str) -> String {
    let blocks = STYLE.split('}').filter_map(|rule| rule.rsplit_once('{'));
    let rules: Vec<Rule<'_>> = blocks
        .flat_map(|(selectors, declarations)| {
            selectors
                .split(',')
                .map(|one| (one.trim(), declarations.trim()))
        })
        .collect();
    let [(_, light), (_, dark), rest @ ..] = &rules[..] else {
        unreachable!("the two palettes come first")
    };
    let is_used = |selector: &str| {
        selector
            .split([':', '.'])
            .skip(1)
            .all(|name| name.contains('(') || markup.contains(name))
    };
    let (tones, paints): (Vec<Rule<'_>>, Vec<Rule<'_>>) = rest
        .iter()
        .filter(|rule| is_used(rule.0))
        .partition(|rule| rule.1.starts_with("--"));

    // A rule that paints with a tone's colours becomes one for each tone that has them.
    let mut plain = String::new();
    for (selector, declarations) in paints {
        for (tone, colours) in if needs_a_tone(declarations) {
            &tones[..]
        } else {
            &[("", "")]
        } {
            let declarations = filled(declarations, colours);
            if !needs_a_tone(&declarations) {
                plain += &format!("{selector}{tone}{{{declarations}}}\n");
            }
        }
    }
    format!(
        "{}{DARK}{{\n{}}}",
        filled(&plain, light),
        filled(&plain, dark)
    )
}

fn needs_a_tone(declarations: &str) -> bool {
    ["var(--wash)", "var(--hue)"]
        .iter()
        .any(|variable| declarations.contains(variable))
}

/// The text with the variables that `definitions` has replaced by their values.
fn filled(text: &str, definitions: &str) -> String {
    let variables = definitions
        .split(';')
        .filter_map(|definition| definition.split_once(':'));
    variables.fold(text.to_owned(), |text, (name, value)| {
        text.replace(&format!("var({})", name.trim()), value.trim())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_has_plain_colours_for_both_themes() {
        let style = plain_style("ground wall trail shade3");
        let (light, dark) = style.split_once(DARK).unwrap();
        assert!(
            light.contains(".ground.wall{fill: #4b505b; stroke: #d9d6cd;}"),
            "{light}"
        );
        assert!(
            dark.contains(".ground.wall{fill: #757c8b; stroke: #3b3f49;}"),
            "{dark}"
        );
        assert!(light.find(".ground.trail").unwrap() < light.find(".ground.shade3").unwrap());
        assert!(!style.contains(".bad") && !plain_style(STYLE).contains("--"));
    }
}
