//! The draft for samples that are a function's arguments: a number or a JSON table on each line.

use gridwright_text::say;
use serde_json::from_str;

use super::names::{Names, VALUES};
use super::{Page, TEXTS, range};

type Table = Vec<Vec<i64>>;

enum Argument {
    Numbers(Vec<i64>),
    Tables(Vec<Table>),
}

/// `None`, with nothing written, if the samples are not like that.
pub(super) fn write(samples: &[&str], page: &mut Page) -> Option<()> {
    let arguments = arguments(samples)?;
    let mut names = Names::default();
    page.guess(&say!(TEXTS, "guess-function"));
    page.statement("function solution");
    let ranges = say!(TEXTS, "fill-ranges");
    for argument in arguments {
        let statement = match argument {
            Argument::Numbers(numbers) => {
                format!("argument {} in {}", names.fresh(VALUES), span(numbers))
            }
            Argument::Tables(tables) => {
                let mut size = |name, side: fn(&Table) -> usize| {
                    let name = names.fresh(&[name]);
                    let sides = span(tables.iter().map(|table| side(table) as i64));
                    page.provisional(&format!("size {name} in {sides}"), &ranges);
                    name
                };
                let rows = size("n", Vec::len);
                let is_square = tables.iter().all(|table| table.len() == table[0].len());
                let columns = if is_square {
                    rows.clone()
                } else {
                    size("m", |table| table[0].len())
                };
                let cells = span(tables.into_iter().flatten().flatten());
                format!(
                    "argument {}[{rows}][{columns}] in {cells}",
                    names.fresh(&["board"])
                )
            }
        };
        page.provisional(&statement, &ranges);
    }
    Some(())
}

/// The values of each argument in all the samples, if at least one is a table.
fn arguments(samples: &[&str]) -> Option<Vec<Argument>> {
    let count = samples.first()?.trim().lines().count();
    let argument = |position| {
        let lines = samples
            .iter()
            .map(|sample| sample.trim().lines().nth(position));
        let lines: Vec<&str> = lines.collect::<Option<_>>()?;
        let numbers = lines.iter().map(|line| from_str(line).ok());
        let tables = lines.iter().map(|line| {
            let table: Table = from_str(line).ok()?;
            (!table.is_empty()).then_some(table)
        });
        let numbers = numbers.collect::<Option<_>>().map(Argument::Numbers);
        numbers.or_else(|| tables.collect::<Option<_>>().map(Argument::Tables))
    };
    let arguments: Vec<Argument> = (0..count).map(argument).collect::<Option<_>>()?;
    let has_table = arguments
        .iter()
        .any(|argument| matches!(argument, Argument::Tables(_)));
    has_table.then_some(arguments)
}

fn span(numbers: impl IntoIterator<Item = i64>) -> String {
    let ends = numbers.into_iter().map(|number| (number, number));
    range(
        ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or_default(),
    )
}
