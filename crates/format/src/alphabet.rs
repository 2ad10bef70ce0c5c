//! Values that are not numbers: the symbols of a table, and words such as `B7`.
//!
//! A symbol is kept as its own byte, so that a solver can match on `b'#'`.

use std::sync::LazyLock;

use gridwright_text::{Layout, Symbols};

/// The most symbols that the reader's tables hold.
pub(crate) const MOST_SYMBOLS: usize = 64;
const MINUS_BIT: u8 = 0x80;

/// The byte of a symbol with a minus: `-1` is `minus(b'1')`.
pub const fn minus(digit: u8) -> u8 {
    digit | MINUS_BIT
}

/// A symbol as it is written.
pub(crate) fn spelling(symbol: u8) -> &'static str {
    static SIGNED: LazyLock<String> =
        LazyLock::new(|| (0..MINUS_BIT).flat_map(|byte| ['-', byte.into()]).collect());
    let start = 2 * usize::from(symbol & !MINUS_BIT);
    let is_unsigned = symbol & MINUS_BIT == 0;
    &SIGNED[start + usize::from(is_unsigned)..start + 2]
}

/// The symbols of a table.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    /// The plainest first.
    pub(crate) symbols: Vec<u8>,
    pub(crate) layout: Layout,
    strict: Symbols<u8>,
    tolerant: Symbols<u8>,
}

impl Alphabet {
    /// Each of the `aliases` is another spelling, with the symbol that it stands for.
    pub(crate) fn new(symbols: Vec<u8>, layout: Layout, aliases: &[(u8, u8)]) -> Self {
        let mut own: Vec<_> = symbols.iter().map(|&byte| (spelling(byte), byte)).collect();
        // An error lists them in this order.
        own.sort_unstable();
        let others = aliases.iter().map(|&(alias, byte)| (spelling(alias), byte));
        Self {
            symbols,
            layout,
            tolerant: Symbols::new(layout, own.iter().copied().chain(others)),
            strict: Symbols::new(layout, own),
        }
    }

    pub(crate) fn for_reader(&self, is_strict: bool) -> &Symbols<u8> {
        if is_strict {
            &self.strict
        } else {
            &self.tolerant
        }
    }
}

/// A word with one symbol from each of several sets. Its value counts the words in order from 0.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub(crate) sets: Vec<Vec<u8>>,
    /// The sets as the description has them.
    pub(crate) source: String,
}

impl Word {
    pub(crate) fn count(&self) -> i64 {
        self.sets.iter().map(|set| set.len() as i64).product()
    }

    pub(crate) fn parse(&self, mut text: &str, is_strict: bool) -> Option<i64> {
        let mut value = 0;
        for set in &self.sets {
            let is_exact = |&symbol: &u8| text.starts_with(spelling(symbol));
            let is_other_case = |&symbol: &u8| {
                let start = text.get(..spelling(symbol).len());
                !is_strict
                    && start.is_some_and(|start| start.eq_ignore_ascii_case(spelling(symbol)))
            };
            let exact = set.iter().position(is_exact);
            let index = exact.or_else(|| set.iter().position(is_other_case))?;
            text = &text[spelling(set[index]).len()..];
            value = value * set.len() as i64 + index as i64;
        }
        text.is_empty().then_some(value)
    }

    pub(crate) fn write(&self, value: i64, out: &mut String) {
        let mut weight = self.count();
        for set in &self.sets {
            weight /= set.len() as i64;
            let index = (value / weight).rem_euclid(set.len() as i64);
            out.push_str(spelling(set[index as usize]));
        }
    }
}
