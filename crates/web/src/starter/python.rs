//! A starter in Python.

use gridwright_format::{Field, TableOutline};

use super::{Dialect, indented, names, variable};

const INDENT: &str = "    ";

pub(super) struct Python;

/// The expression that reads a line into a list.
fn row(is_number: bool, is_glued: bool) -> String {
    let cells = if is_glued {
        "input().strip()"
    } else {
        "input().split()"
    };
    match (is_number, is_glued) {
        (true, _) => format!("list(map(int, {cells}))"),
        (false, true) => format!("list({cells})"),
        (false, false) => cells.to_owned(),
    }
}

impl Dialect for Python {
    fn prelude(&self) -> &'static str {
        "import sys\n\ninput = sys.stdin.readline\n\n"
    }

    fn line(&self, fields: &[Field<'_>]) -> String {
        let all = names(fields);
        let numbers = fields.iter().filter(|field| field.is_number);
        match fields {
            [only] if only.is_number => format!("{all} = int(input())\n"),
            [_] => format!("{all} = input().strip()\n"),
            _ if numbers.clone().count() == fields.len() => {
                format!("{all} = map(int, input().split())\n")
            }
            _ => {
                let conversions =
                    numbers.map(|field| format!("{0} = int({0})\n", variable(field.name)));
                format!(
                    "{all} = input().split()\n{}",
                    conversions.collect::<String>()
                )
            }
        }
    }

    fn list(&self, list: Field<'_>) -> String {
        format!("{} = {}\n", variable(list.name), row(list.is_number, false))
    }

    fn table(&self, table: &TableOutline<'_>) -> String {
        let name = variable(table.cell.name);
        let layer = format!(
            "[{} for _ in range({})]",
            row(table.cell.is_number, table.is_glued),
            table.rows
        );
        let blank = if table.has_blank_after_layers {
            self.blank()
        } else {
            ""
        };
        match &table.layers {
            Some(layers) => {
                let body = format!("{name}.append({layer})\n{blank}");
                format!("{name} = []\n{}", self.repeat(Some(layers), &body))
            }
            None => format!("{name} = {layer}\n{blank}"),
        }
    }

    fn blank(&self) -> &'static str {
        "input()\n"
    }

    fn records(&self, name: &str, count: &str, fields: &[Field<'_>]) -> String {
        let body = format!("{}{name}.append(({}))\n", self.line(fields), names(fields));
        format!("{name} = []\n{}", self.repeat(Some(count), &body))
    }

    fn repeat(&self, count: Option<&str>, body: &str) -> String {
        let head = count.map_or("while True".to_owned(), |count| {
            format!("for _ in range({count})")
        });
        format!("{head}:\n{}", indented(body, INDENT))
    }

    fn break_at(&self, fields: &[Field<'_>], words: &[String]) -> String {
        let pairs = fields.iter().zip(words);
        let tests: Vec<_> = pairs
            .map(|(field, word)| format!("{} == {word}", field.name))
            .collect();
        format!("if {}:\n{INDENT}break\n", tests.join(" and "))
    }

    fn answer(&self, comment: &str) -> String {
        format!("# {comment}\nanswer = 0\n\nprint(answer)\n")
    }

    fn function(&self, name: &str, arguments: &str, comment: &str) -> String {
        let body = format!("# {comment}\nanswer = 0\n\nreturn answer\n");
        format!("def {name}({arguments}):\n{}", indented(&body, INDENT))
    }
}
