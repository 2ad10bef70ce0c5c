//! The places at which a program may end itself with a code other than 0.

use std::ops::Range;

use crate::{Edit, Source};

/// What ends a program, in any of the languages.
const EXITS: [&str; 5] = ["exit", "_exit", "quit", "SystemExit", "halt"];

impl Source {
    /// For each such place in order, the edit that makes it end with the next of these codes.
    /// A run of the edited program then tells by its code which one it came to.
    pub fn numbered_exits(&self, codes: impl Iterator<Item = i32>) -> Vec<Edit> {
        let main = self.body_of_main();
        let code_at = |at: usize| {
            if EXITS.contains(&self.word(at)) && self.word(at + 1) == "(" {
                Some(at + 2..self.partner(at + 1)?)
            } else {
                let is_return = self.word(at) == "return" && main.contains(&at);
                is_return.then(|| at + 1..self.statement_end(at) - 1)
            }
        };
        // A call, as in `exit(main())`, may be what runs the program, and so must stay.
        let can_go = |code: &Range<usize>| {
            !code.is_empty()
                && self.slice(code.clone()) != "0"
                && !self.slice(code.clone()).contains('(')
        };
        let places = self.positions().filter_map(code_at).filter(can_go);
        places
            .zip(codes)
            .map(|(place, code)| self.replacing(place, code.to_string()))
            .collect()
    }

    /// In C and C++, what `main` returns is the program's code. Other languages have no such tokens.
    fn body_of_main(&self) -> Range<usize> {
        let is_main = |&at: &usize| {
            self.language().has_preprocessor()
                && self.matches(at, "main (")
                && self.word(self.skip(at + 1)) == "{"
        };
        let body = self.positions().find(is_main).map(|at| self.skip(at + 1));
        body.map_or(0..0, |body| body..self.skip(body))
    }
}
