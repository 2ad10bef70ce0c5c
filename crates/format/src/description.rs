//! A parsed description, and what it can tell without an input.

use std::ops::RangeInclusive;

use gridwright_text::Message;

use crate::item::{Id, Item, Shape};

/// The format of an input.
///
/// Methods that take the name of a value panic if the description has no such value: those names
/// come from the program, never from a user.
#[derive(Clone, Debug, Default)]
pub struct Description {
    pub(crate) items: Vec<Item>,
    /// The outermost block.
    pub(crate) top: Vec<Id>,
    pub(crate) function: Option<String>,
}

/// The function that a harness calls. The input has its arguments as JSON, one on each line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature<'d> {
    /// Such as `solution`.
    pub name: &'d str,
    /// The name and the type of each argument.
    pub arguments: Vec<(&'d str, ArgumentType)>,
}

/// The type of an argument, in the narrowest integers that hold its legal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentType {
    /// 32 bits.
    Int,
    /// 64 bits.
    Long,
    /// Rows of 32-bit numbers.
    IntTable,
    /// Rows of 64-bit numbers.
    LongTable,
}

impl Description {
    /// Gives a value a translated name for messages. The sides of a board have theirs already.
    #[must_use]
    pub fn with_label(mut self, name: &str, label: Message) -> Self {
        let id = self.id(name);
        self.items[id].label = Some(label);
        self
    }

    /// Replaces the message for a table that breaks a rule, or for a bad word, which gets `$value`.
    #[must_use]
    pub fn with_complaint(mut self, name: &str, complaint: Message) -> Self {
        let id = self.id(name);
        self.items[id].complaint = Some(complaint);
        self
    }

    /// The judge's range for a number or for the cells of a table, at its widest.
    pub fn range(&self, name: &str) -> RangeInclusive<i64> {
        self.items[self.id(name)].limits.legal.widest.clone()
    }

    /// The function, if the input is its arguments.
    pub fn signature(&self) -> Option<Signature<'_>> {
        let items = self.top.iter().map(|&id| &self.items[id]);
        let arguments = items.filter_map(|item| Some((item.name.as_str(), argument_type(item)?)));
        Some(Signature {
            name: self.function.as_deref()?,
            arguments: arguments.collect(),
        })
    }

    pub(crate) fn id(&self, name: &str) -> Id {
        let found = self.items.iter().position(|item| item.name == name);
        found.unwrap_or_else(|| panic!("the description has no `{name}`"))
    }
}

fn argument_type(item: &Item) -> Option<ArgumentType> {
    let range = &item.limits.legal.widest;
    let is_int = i32::try_from(*range.start()).is_ok() && i32::try_from(*range.end()).is_ok();
    match item.shape {
        Shape::Single if is_int => Some(ArgumentType::Int),
        Shape::Single => Some(ArgumentType::Long),
        Shape::Table(_) if is_int => Some(ArgumentType::IntTable),
        Shape::Table(_) => Some(ArgumentType::LongTable),
        _ => None,
    }
}
