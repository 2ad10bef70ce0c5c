//! Findings on the learner's own source: the line underlined, or an edit as a diff.

use annotate_snippets::{AnnotationKind, Group, Level, Patch, Renderer, Snippet};
use gridwright_judge::Finding;
use gridwright_source::Source;
use gridwright_text::say;

use super::report::Reporter;
use crate::TEXTS;

impl Reporter<'_> {
    /// `number` counts from 1. There is no `source` for a command.
    pub(super) fn finding(
        &self,
        number: usize,
        finding: &Finding,
        source: Option<&Source>,
    ) -> String {
        let lang = self.console.lang;
        let title = finding.kind.title();
        let heading = match finding.line {
            Some(line) => say!(TEXTS, "finding-at", number, line, title),
            None => say!(TEXTS, "finding", number, title),
        };
        let text = if self.is_hint {
            &finding.kind.hint()
        } else {
            &finding.text
        };
        let excerpt = source
            .zip(finding.line)
            .map(|(source, line)| self.excerpt(finding, line, source.line(line)));
        format!(
            "{}\n{}{}\n",
            self.console.heading(&heading.to(lang)),
            excerpt.unwrap_or_default(),
            text.to(lang)
        )
    }

    fn excerpt(&self, finding: &Finding, line: u32, code: &str) -> String {
        let code = code.trim_end();
        let whole = code.len() - code.trim_start().len()..code.len();
        let group = Group::with_level(Level::ERROR);
        let renderer = if self.console.is_output_styled() {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        let group = match finding.replacement.as_deref().filter(|_| !self.is_hint) {
            Some(new) => {
                let (old, new) = difference(code, new);
                group.element(
                    Snippet::source(code)
                        .line_start(line as usize)
                        .patch(Patch::new(old, new)),
                )
            }
            None => {
                let underlined = AnnotationKind::Primary.span(whole);
                group.element(
                    Snippet::source(code)
                        .line_start(line as usize)
                        .annotation(underlined),
                )
            }
        };
        renderer.render(&[group]) + "\n"
    }
}

/// The bytes of the old line that differ from the new one, and what stands there in that.
fn difference<'a>(old: &str, new: &'a str) -> (std::ops::Range<usize>, &'a str) {
    fn common(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs
            .take_while(|(old, new)| old == new)
            .map(|(same, _)| same.len_utf8())
            .sum()
    }
    let start = common(old.chars().zip(new.chars()));
    let end = common(old[start..].chars().rev().zip(new[start..].chars().rev()));
    (start..old.len() - end, &new[start..new.len() - end])
}
