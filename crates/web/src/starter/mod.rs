//! A program that reads a problem's input and leaves the rest to the learner, written from its description.

mod javascript;
mod python;

use gridwright_format::{Description, Field, Repetition, Statement, TableOutline};
use gridwright_runner::Script;
use gridwright_text::{Lang, say};

use self::javascript::JavaScript;
use self::python::Python;
use crate::TEXTS;

/// How a language says each thing. A method gives whole lines.
trait Dialect {
    /// What comes before any reading.
    fn prelude(&self) -> &'static str;
    fn line(&self, fields: &[Field<'_>]) -> String;
    fn list(&self, list: Field<'_>) -> String;
    fn table(&self, table: &TableOutline<'_>) -> String;
    fn blank(&self) -> &'static str;
    /// Reads `count` lines of these fields into a list.
    fn records(&self, name: &str, count: &str, fields: &[Field<'_>]) -> String;
    /// Runs `body` so often, or else until it breaks.
    fn repeat(&self, count: Option<&str>, body: &str) -> String;
    /// Breaks if these fields are the numbers that end the input.
    fn break_at(&self, fields: &[Field<'_>], words: &[String]) -> String;
    /// Where the learner goes on.
    fn answer(&self, comment: &str) -> String;
    fn function(&self, name: &str, arguments: &str, comment: &str) -> String;
}

pub(crate) fn starter(format: &Description, script: Script, lang: Lang) -> String {
    let dialect: &dyn Dialect = match script {
        Script::Python => &Python,
        Script::JavaScript => &JavaScript,
    };
    let comment = say!(TEXTS, "your-code").to(lang);
    if let Some(signature) = format.signature() {
        let arguments: Vec<_> = signature
            .arguments
            .iter()
            .map(|&(name, _)| variable(name))
            .collect();
        return dialect.function(signature.name, &arguments.join(", "), &comment);
    }
    let body = format
        .outline()
        .and_then(|outline| case(dialect, &outline, &comment));
    // Without one, the learner reads the input too.
    dialect.prelude().to_owned() + &body.unwrap_or_else(|| dialect.answer(&comment))
}

/// Reads one case, and answers it. A last repeat of more than a line is a series of cases.
fn case(dialect: &dyn Dialect, statements: &[Statement<'_>], comment: &str) -> Option<String> {
    let mut code = String::new();
    for statement in statements {
        code += &match statement {
            Statement::Line(fields) => dialect.line(fields),
            Statement::List(list) => dialect.list(*list),
            Statement::Table(table) => dialect.table(table),
            Statement::Blank => dialect.blank().to_owned(),
            Statement::Repeat {
                name,
                repetition,
                body,
            } => match (repetition, &body[..]) {
                (Repetition::Count(count), [Statement::Line(fields)]) => {
                    dialect.records(name, count, fields)
                }
                _ if statements.last() != Some(statement) => return None,
                (Repetition::Count(count), _) => {
                    return Some(
                        code + &dialect.repeat(Some(count), &case(dialect, body, comment)?),
                    );
                }
                (Repetition::Until(words), [Statement::Line(fields), rest @ ..])
                    if fields.len() == words.len() =>
                {
                    let start = dialect.line(fields) + &dialect.break_at(fields, words);
                    return Some(
                        code + &dialect.repeat(None, &(start + &case(dialect, rest, comment)?)),
                    );
                }
                (Repetition::Until(_), _) => return None,
            },
        };
    }
    Some(code + "\n" + &dialect.answer(comment))
}

/// A description's name, unless Python needs that itself.
fn variable(name: &str) -> &str {
    if name == "map" { "board" } else { name }
}

fn names(fields: &[Field<'_>]) -> String {
    let names: Vec<_> = fields.iter().map(|field| variable(field.name)).collect();
    names.join(", ")
}

fn indented(code: &str, indent: &str) -> String {
    let line = |line: &str| {
        if line.is_empty() {
            "\n".to_owned()
        } else {
            format!("{indent}{line}\n")
        }
    };
    code.lines().map(line).collect()
}
