//! Findings on the learner's own source: the line underlined, or an edit as a diff.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use gridwright_judge::Finding;
use gridwright_source::Source;
use gridwright_text::{printable, say};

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
            .map(|(source, line)| self.excerpt(finding, line, source));
        format!(
            "{}\n{}{}\n",
            self.console.heading(&heading.to(lang)),
            excerpt.unwrap_or_default(),
            text.to(lang)
        )
    }

    fn excerpt(&self, finding: &Finding, line: u32, source: &Source) -> String {
        let Some(new) = finding.replacement.as_deref().filter(|_| !self.is_hint) else {
            return self.underlined(line, source.line(line).trim_end());
        };
        let mut diffs = self.diff(source, line, new);
        for (line, new) in &finding.others {
            diffs += &self.diff(source, *line, new);
        }
        diffs
    }

    fn diff(&self, source: &Source, line: u32, new: &str) -> String {
        let old = source.line(line).trim_end();
        let rows = [('-', AnsiColor::Red, old), ('+', AnsiColor::Green, new)];
        let row = |(sign, color, code): (char, AnsiColor, &str)| {
            let style = if self.console.is_output_styled() {
                color.on_default()
            } else {
                Style::new()
            };
            format!("{line} {style}{sign} {}{style:#}\n", printable(code))
        };
        rows.map(row).concat()
    }

    fn underlined(&self, line: u32, code: &str) -> String {
        let underlined =
            AnnotationKind::Primary.span(code.len() - code.trim_start().len()..code.len());
        let snippet = Snippet::source(code)
            .line_start(line as usize)
            .annotation(underlined);
        let renderer = if self.console.is_output_styled() {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        renderer.render(&[Group::with_level(Level::ERROR).element(snippet)]) + "\n"
    }
}
