//! The report as CSV, for a spreadsheet.

use super::{Gradebook, Row};

const HEADINGS: [&str; 11] = [
    "file", "verdict", "passed", "total", "mistakes", "line", "findings", "input", "expected",
    "actual", "errors",
];
/// A spreadsheet holds 32,767 characters in a cell.
const MOST_CHARACTERS: usize = 30_000;

pub(super) fn csv(book: &Gradebook) -> String {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let rows = book
        .submissions
        .iter()
        .map(|row| cells(row).map(|cell| as_text(&cell)));
    for record in std::iter::once(HEADINGS.map(String::from)).chain(rows) {
        sheet.write_record(record).expect("memory takes any write");
    }
    let bytes = sheet.into_inner().expect("memory takes any write");
    // Without a byte-order mark, Excel reads Hangul in the system's old encoding.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}

fn cells(row: &Row) -> [String; 11] {
    let findings: Vec<String> = row
        .findings
        .iter()
        .map(|finding| format!("{}: {}", finding.kind, finding.text))
        .collect();
    let line = row.findings.iter().find_map(|finding| finding.line);
    let case = row.counterexample.as_ref();
    let [input, expected, actual, errors] = case.map_or([""; 4], |case| {
        [&case.input, &case.expected, &case.actual, &case.errors]
    });
    [
        row.file.clone(),
        row.verdict.to_owned(),
        row.passed.to_string(),
        row.total.to_string(),
        row.mistakes.join(" "),
        line.map_or(String::new(), |line| line.to_string()),
        findings.join("\n"),
        input.trim_end().to_owned(),
        expected.trim_end().to_owned(),
        actual.trim_end().to_owned(),
        row.errors
            .as_deref()
            .unwrap_or(errors)
            .trim_end()
            .to_owned(),
    ]
}

/// A leading apostrophe keeps a spreadsheet from taking a learner's text for a formula.
fn as_text(cell: &str) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
    let mut text = String::from(if is_formula { "'" } else { "" });
    text.extend(cell.chars().take(MOST_CHARACTERS));
    if cell.chars().nth(MOST_CHARACTERS).is_some() {
        text += "\n...";
    }
    text
}
