//! The report for a terminal: a line for each submission, and then the failing ones by mistake.

use gridwright_text::{printable, say};
use unicode_width::UnicodeWidthStr;

use super::{Gradebook, Row, TEXTS};
use crate::console::Console;

/// A file's name on one line, with nothing in it that a terminal would obey.
pub(super) fn shown(file: &str) -> String {
    printable(file).replace('\n', "\\n").replace('\t', "\\t")
}

pub(super) fn text(book: &Gradebook, console: &Console) -> String {
    let lang = console.lang;
    let headings = [
        say!(TEXTS, "file"),
        say!(TEXTS, "verdict"),
        say!(TEXTS, "passed"),
        say!(TEXTS, "mistake"),
    ];
    let mut lines = vec![headings.map(|heading| heading.to(lang))];
    lines.extend(book.submissions.iter().map(|row| {
        [
            shown(&row.file),
            row.verdict.to_owned(),
            format!("{}/{}", row.passed, row.total),
            row.cause.clone(),
        ]
    }));
    let widths = [0, 1, 2, 3].map(|column| {
        lines
            .iter()
            .map(|line| line[column].width())
            .max()
            .unwrap_or(0)
    });
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        let padded = line
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width())));
        let line = padded.collect::<Vec<_>>().join("  ");
        let line = line.trim_end();
        text += &if index == 0 {
            console.heading(line)
        } else {
            line.to_owned()
        };
        text.push('\n');
    }

    for group in book.groups() {
        text += &format!(
            "\n{}\n",
            console.heading(&format!("{} ({})", group[0].cause, group.len()))
        );
        for row in group {
            text += &format!("  {}{}\n", shown(&row.file), place(row, console));
        }
    }
    format!("{text}\n{}\n", book.summary(lang))
}

/// What follows a file's name in its group.
fn place(row: &Row, console: &Console) -> String {
    let line = row.findings.iter().find_map(|finding| finding.line);
    match (line, &row.errors) {
        (Some(line), _) => format!(": {}", say!(TEXTS, "line", line).to(console.lang)),
        (None, Some(why)) if row.verdict != "CE" => format!(": {}", shown(why)),
        _ => String::new(),
    }
}
