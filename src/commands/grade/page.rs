//! The report as one HTML page with no script: the table, the groups, and a section for each failing file.

use gridwright_text::{Lang, Message, printable, say};

use super::{Gradebook, Row, TEXTS};

/// The most lines of an input or an output that are shown, and the most characters of a line.
const MOST_LINES: usize = 60;
const MOST_COLUMNS: usize = 200;

/// Learners' text, made safe for a page.
fn escaped(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

pub(super) fn html(book: &Gradebook, lang: Lang) -> String {
    let word = |message: Message| escaped(&message.to(lang));
    let title = word(say!(TEXTS, "title", problem = &book.problem));
    let headings = [
        say!(TEXTS, "file"),
        say!(TEXTS, "verdict"),
        say!(TEXTS, "passed"),
        say!(TEXTS, "mistake"),
    ];
    let headings: String = headings
        .map(|heading| format!("<th>{}</th>", word(heading)))
        .concat();
    let rows: String = book.submissions.iter().map(table_row).collect();
    let mut groups = String::new();
    for group in book.groups() {
        groups += &format!(
            "<h2>{} <small>{}</small></h2>\n",
            escaped(&group[0].cause),
            group.len()
        );
        groups.extend(group.into_iter().map(|row| section(row, lang)));
    }
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>\n<p>{}</p>\n\
         <table>\n<tr>{headings}</tr>\n{rows}</table>\n{groups}</html>\n",
        lang.code(),
        include_str!("page.css"),
        escaped(&book.summary(lang)),
    )
}

fn table_row(row: &Row) -> String {
    let Row {
        number,
        verdict,
        passed,
        total,
        ..
    } = row;
    let mut file = escaped(&row.file);
    if !row.cause.is_empty() {
        file = format!("<a href=\"#file-{number}\">{file}</a>");
    }
    format!(
        "<tr><td>{file}</td><td><b class=\"verdict {verdict}\">{verdict}</b></td>\
         <td><meter max=\"{total}\" value=\"{passed}\"></meter> {passed}/{total}</td><td>{}</td></tr>\n",
        escaped(&row.cause)
    )
}

fn section(row: &Row, lang: Lang) -> String {
    let Row {
        number, verdict, ..
    } = row;
    let mut html = format!(
        "<section id=\"file-{number}\">\n<h3>{} <b class=\"verdict {verdict}\">{verdict}</b></h3>\n",
        escaped(&row.file)
    );
    for sentence in &row.diagnosis {
        html += &format!("<p>{}</p>\n", escaped(sentence));
    }
    let lines: Vec<&str> = row.source.lines().collect();
    let place = |line: u32| {
        let code = lines.get((line as usize).wrapping_sub(1)).unwrap_or(&"");
        let label = say!(TEXTS, "line", line).to(lang);
        format!("<b>{label}</b> <code>{}</code>\n", escaped(code.trim()))
    };
    let inserted = |new: &str| format!("\n<ins><code>{}</code></ins>", escaped(new.trim()));
    for finding in &row.findings {
        let mut cure = finding
            .replacement
            .as_deref()
            .map_or_else(String::new, inserted);
        for other in &finding.others {
            cure += &format!(
                "\n{}{}",
                place(other.line).trim_end(),
                inserted(&other.replacement)
            );
        }
        html += &format!(
            "<p class=\"finding\">{}{}{cure}</p>\n",
            finding.line.map(place).unwrap_or_default(),
            escaped(&finding.text),
        );
    }

    let mut texts = vec![(
        say!(TEXTS, "errors"),
        row.errors.as_deref().unwrap_or_default(),
    )];
    if let Some(case) = &row.counterexample {
        texts = vec![
            (say!(TEXTS, "input"), &case.input),
            (say!(TEXTS, "expected"), &case.expected),
            (say!(TEXTS, "actual"), &case.actual),
        ];
        if !case.errors.is_empty() {
            texts.push((say!(TEXTS, "errors"), &case.errors));
        }
    }
    html += "<div class=\"texts\">";
    for (heading, text) in texts {
        html += &format!(
            "<figure><figcaption>{}</figcaption><pre>{}</pre></figure>",
            heading.to(lang),
            escaped(&shortened(text))
        );
    }
    html += "</div>\n";
    if !lines.is_empty() {
        html += &format!(
            "<details><summary>{}</summary><ol>",
            say!(TEXTS, "source").to(lang)
        );
        for (line, code) in (1..).zip(lines) {
            let is_marked = row
                .findings
                .iter()
                .any(|finding| finding.line == Some(line));
            html += &format!(
                "<li{}>{}</li>",
                if is_marked { " class=\"marked\"" } else { "" },
                escaped(code)
            );
        }
        html += "</ol></details>\n";
    }
    html + "</section>\n"
}

fn shortened(text: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(MOST_COLUMNS) {
        Some((cut, _)) => format!("{} ...\n", &line[..cut]),
        None => format!("{line}\n"),
    };
    let shown: String = text.lines().take(MOST_LINES).map(cut).collect();
    if text.lines().count() > MOST_LINES {
        shown + "..."
    } else {
        shown
    }
}
