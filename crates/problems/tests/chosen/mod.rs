//! Which problems the tests walk.

use gridwright_problems::{Entry, all, find};

/// Every problem, or only those that `ONLY` names, as in `ONLY=maze,keys cargo test`.
pub(crate) fn problems() -> Vec<&'static dyn Entry> {
    match std::env::var("ONLY") {
        Ok(names) => names
            .split(',')
            .map(|name| find(name).expect(name))
            .collect(),
        Err(_) => all().to_vec(),
    }
}
