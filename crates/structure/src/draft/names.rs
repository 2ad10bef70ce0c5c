//! Names for the values of a draft, as statements usually give them.

use std::collections::BTreeSet;

pub(super) const SIZES: &[&str] = &["N", "M", "K", "L", "P", "Q"];
pub(super) const VALUES: &[&str] = &["A", "B", "C", "D", "E", "F", "G", "H"];

#[derive(Default)]
pub(super) struct Names(BTreeSet<String>);

impl Names {
    /// The first of these that is free, or else the first with a number after it.
    pub(super) fn fresh(&mut self, wishes: &[&str]) -> String {
        let plain = wishes.iter().map(ToString::to_string);
        let mut names = plain.chain((2..).map(|number| format!("{}{number}", wishes[0])));
        let name = names
            .find(|name| !self.0.contains(name))
            .unwrap_or_default();
        self.0.insert(name.clone());
        name
    }
}
