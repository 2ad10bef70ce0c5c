//! Accounts of a program's outputs that are simpler than any mistake, since they need no solver.
//!
//! A Sudoku solver that prints after it has unwound prints its input, and so does a program that
//! solves nothing. Outputs cannot tell the two apart, so the mistake is not named.

use gridwright_text::{Message, say};

use crate::TEXTS;
use crate::causes::as_guess;
use crate::trial::are_alike;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Account {
    /// It prints the same whatever it reads, which may be nothing.
    Constant,
    /// It prints its input, perhaps spaced in another way.
    Echo,
    /// The same without the first line, where most formats give the size of the board.
    EchoOfBoard,
}

impl Account {
    pub(super) const ALL: [Self; 3] = [Self::Constant, Self::Echo, Self::EchoOfBoard];

    /// Whether it allows this output. `constant` is what the program printed on the smallest case.
    pub(super) fn fits(self, input: &str, output: &str, constant: &str) -> bool {
        match self {
            Self::Constant => are_alike(output, constant),
            Self::Echo => visible(output).eq(visible(input)),
            Self::EchoOfBoard => input
                .split_once('\n')
                .is_some_and(|(_, board)| visible(output).eq(visible(board))),
        }
    }

    pub(super) fn sentences(self, constant: &str) -> Vec<Message> {
        match self {
            Self::Constant if constant.trim().is_empty() => vec![say!(TEXTS, "prints-nothing")],
            Self::Constant => vec![say!(TEXTS, "prints-a-constant")],
            Self::Echo | Self::EchoOfBoard => vec![
                say!(TEXTS, "echoes-input"),
                as_guess(say!(TEXTS, "unsolved-board")),
            ],
        }
    }
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_whitespace())
}
