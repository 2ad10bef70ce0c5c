//! Values as the judge writes them, to the byte.

use std::fmt::Write;

use gridwright_text::Layout;

use crate::alphabet::spelling;
use crate::item::{Ending, Id, Item, Shape, Spelling, TableShape};
use crate::table::Table;
use crate::values::Value;
use crate::{Description, Values};

impl Values<'_> {
    /// The input as the judge writes it. Panics if a value has been taken, or was never put.
    pub fn text(&self) -> String {
        let mut out = String::new();
        write_block(self.description, self.block, &self.values, &mut out);
        out
    }
}

fn write_block(description: &Description, block: &[Id], values: &[Value], out: &mut String) {
    let mut line_start = out.len();
    for (position, (&id, value)) in block.iter().zip(values).enumerate() {
        let item = &description.items[id];
        if item.starts_line {
            line_start = out.len();
        }
        let write_on_line = |number, out: &mut String| {
            if out.len() > line_start {
                out.push(' ');
            }
            write_value(item, number, out);
        };
        match (&item.shape, value) {
            (Shape::Size | Shape::Board(_), _) => {}
            (Shape::Blank, _) => out.push('\n'),
            (Shape::Single, Value::Number(number)) => write_on_line(*number, out),
            (Shape::List(_), Value::Table(list)) => {
                list.cells
                    .iter()
                    .for_each(|number| write_on_line(number, out));
            }
            (Shape::Table(_), Value::Table(table)) if description.function.is_some() => {
                write_json(item, table, out);
            }
            (Shape::Table(shape), Value::Table(table)) => write_table(item, shape, table, out),
            (Shape::Repeat(repeat), Value::Records(records)) => {
                for record in records.chunks(repeat.body.len()) {
                    write_block(description, &repeat.body, record, out);
                }
                if let Ending::Terminator(words) = &repeat.ending
                    && !words.is_empty()
                {
                    out.push_str(&words.join(" "));
                    out.push('\n');
                }
            }
            _ => panic!("`{}` has no value of its sort", item.name),
        }
        let next = block.get(position + 1).map(|&id| &description.items[id]);
        let is_on_line = matches!(item.shape, Shape::Single | Shape::List(_));
        if is_on_line && next.is_none_or(|next| next.starts_line) {
            out.push('\n');
        }
    }
}

fn write_value(item: &Item, value: i64, out: &mut String) {
    match &item.spelling {
        Spelling::Decimal => {
            let _ = write!(out, "{value}");
        }
        Spelling::Word(word) => word.write(value, out),
        Spelling::Symbols(_) => out.push_str(spelling(value as u8)),
    }
}

fn write_row(item: &Item, table: &Table, row: usize, separator: Option<char>, out: &mut String) {
    let [.., columns] = table.sides;
    for column in 0..columns {
        if column > 0 {
            out.extend(separator);
        }
        write_value(item, table.cells.get(row * columns + column), out);
    }
}

fn write_table(item: &Item, shape: &TableShape, table: &Table, out: &mut String) {
    if table.cells.len() == 0 {
        return;
    }
    let [layers, rows, _] = table.sides;
    let separator = match item.alphabet() {
        Some(alphabet) if alphabet.layout == Layout::Glued => None,
        _ => Some(' '),
    };
    for row in 0..layers * rows {
        write_row(item, table, row, separator, out);
        out.push('\n');
        if shape.has_blank_after_layers && row % rows == rows - 1 {
            out.push('\n');
        }
    }
}

fn write_json(item: &Item, table: &Table, out: &mut String) {
    let [_, rows, _] = table.sides;
    out.push('[');
    for row in 0..rows {
        out.push_str(if row == 0 { "[" } else { ",[" });
        write_row(item, table, row, Some(','), out);
        out.push(']');
    }
    out.push_str("]\n");
}
