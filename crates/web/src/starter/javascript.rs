//! A starter in JavaScript.

use gridwright_format::{Field, TableOutline};

use super::{Dialect, indented, names, variable};

const INDENT: &str = "  ";

pub(super) struct JavaScript;

/// The expression that reads a line into an array.
fn row(is_number: bool, is_glued: bool) -> String {
    let separator = if is_glued { "" } else { " " };
    let conversion = if is_number { ".map(Number)" } else { "" };
    format!("input().split(\"{separator}\"){conversion}")
}

impl Dialect for JavaScript {
    fn prelude(&self) -> &'static str {
        "const lines = require(\"fs\").readFileSync(0, \"utf8\").split(\"\\n\");\n\
         let next = 0;\n\
         const input = () => lines[next++].trim();\n\n"
    }

    fn line(&self, fields: &[Field<'_>]) -> String {
        let value = match fields {
            [only] if only.is_number => {
                return format!("const {} = Number(input());\n", names(fields));
            }
            _ if fields.iter().all(|field| field.is_number) => row(true, false),
            _ => row(false, false) + ".map((word) => (isNaN(word) ? word : Number(word)))",
        };
        format!("const [{}] = {value};\n", names(fields))
    }

    fn list(&self, list: Field<'_>) -> String {
        format!(
            "const {} = {};\n",
            variable(list.name),
            row(list.is_number, false)
        )
    }

    fn table(&self, table: &TableOutline<'_>) -> String {
        let name = variable(table.cell.name);
        let row = row(table.cell.is_number, table.is_glued);
        let layer = format!("Array.from({{ length: {} }}, () => {row})", table.rows);
        let blank = if table.has_blank_after_layers {
            self.blank()
        } else {
            ""
        };
        match &table.layers {
            Some(layers) => {
                let body = format!("{name}.push({layer});\n{blank}");
                format!("const {name} = [];\n{}", self.repeat(Some(layers), &body))
            }
            None => format!("const {name} = {layer};\n{blank}"),
        }
    }

    fn blank(&self) -> &'static str {
        "input();\n"
    }

    fn records(&self, name: &str, count: &str, fields: &[Field<'_>]) -> String {
        let body = format!("{}{name}.push([{}]);\n", self.line(fields), names(fields));
        format!("const {name} = [];\n{}", self.repeat(Some(count), &body))
    }

    fn repeat(&self, count: Option<&str>, body: &str) -> String {
        let head = count.map_or("while (true)".to_owned(), |count| {
            format!("for (let i = 0; i < {count}; i++)")
        });
        format!("{head} {{\n{}}}\n", indented(body, INDENT))
    }

    fn break_at(&self, fields: &[Field<'_>], words: &[String]) -> String {
        let pairs = fields.iter().zip(words);
        let tests: Vec<_> = pairs
            .map(|(field, word)| format!("{} === {word}", field.name))
            .collect();
        format!("if ({}) break;\n", tests.join(" && "))
    }

    fn answer(&self, comment: &str) -> String {
        format!("// {comment}\nlet answer = 0;\n\nconsole.log(answer);\n")
    }

    fn function(&self, name: &str, arguments: &str, comment: &str) -> String {
        let body = format!("// {comment}\nlet answer = 0;\n\nreturn answer;\n");
        format!(
            "function {name}({arguments}) {{\n{}}}\n",
            indented(&body, INDENT)
        )
    }
}
