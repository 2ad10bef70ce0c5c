//! Whole numbers, alone and in tables.

use std::num::IntErrorKind;
use std::ops::{Range, RangeInclusive};

use super::table::Cells;
use super::{Decimal, MAX_CELLS, Reader, Size, Token};
use crate::{Message, ReadError, TEXTS, say};

/// A number in a format: its name, the values that have a meaning, and those that the judge allows.
#[derive(Clone, Debug)]
pub struct Field {
    name: Message,
    meaningful: RangeInclusive<i64>,
    legal: RangeInclusive<i64>,
}

impl Field {
    /// A field whose meaningful values are all legal.
    pub fn new(name: Message, meaningful: RangeInclusive<i64>) -> Self {
        Self {
            name,
            legal: meaningful.clone(),
            meaningful,
        }
    }

    /// Narrows what a strict reader takes.
    #[must_use]
    pub fn legal(self, legal: RangeInclusive<usize>) -> Self {
        Self {
            legal: *legal.start() as i64..=*legal.end() as i64,
            ..self
        }
    }

    /// The number of rows in a header.
    pub fn rows() -> Self {
        Self::new(say!(TEXTS, "rows"), 1..=i64::MAX)
    }

    /// The number of columns in a header.
    pub fn columns() -> Self {
        Self::new(say!(TEXTS, "columns"), 1..=i64::MAX)
    }

    /// The number of layers in a header.
    pub fn layers() -> Self {
        Self::new(say!(TEXTS, "layers"), 1..=i64::MAX)
    }

    /// The side of a square board in a header.
    pub fn side() -> Self {
        Self::new(say!(TEXTS, "side"), 1..=i64::MAX)
    }

    /// A cell of a table of any 64-bit numbers.
    pub fn cell() -> Self {
        Self::new(say!(TEXTS, "cell"), i64::MIN..=i64::MAX)
    }

    /// What messages call it.
    pub fn name(&self) -> &Message {
        &self.name
    }

    fn range(&self, reader: &Reader<'_>) -> &RangeInclusive<i64> {
        if reader.is_strict() {
            &self.legal
        } else {
            &self.meaningful
        }
    }

    fn parse(&self, reader: &Reader<'_>, token: &Token<'_>) -> Result<i64, ReadError> {
        let range = self.range(reader);
        let decimal = || Decimal::parse(token.text);
        let parsed = token.text.parse::<i64>().or_else(|error| match decimal() {
            Some(Decimal::Whole(number)) => Ok(number),
            _ => Err(error),
        });
        let cause = match parsed {
            Ok(number) if reader.is_strict() && number.to_string() != token.text => {
                say!(TEXTS, "strict-number")
            }
            Ok(number) if number < *range.start() => {
                say!(TEXTS, "below-least", least = *range.start())
            }
            Ok(number) if number > *range.end() => say!(TEXTS, "above-most", most = *range.end()),
            Ok(number) => return Ok(number),
            Err(error)
                if matches!(
                    error.kind(),
                    IntErrorKind::PosOverflow | IntErrorKind::NegOverflow
                ) =>
            {
                say!(TEXTS, "overflow")
            }
            Err(_) if decimal() == Some(Decimal::Unsure) => say!(TEXTS, "unsure-number"),
            Err(_) => say!(TEXTS, "not-a-number"),
        };
        Err(reader.error(
            token.span.clone(),
            cause
                .with("what", self.name.clone())
                .with("value", token.quoted()),
        ))
    }
}

impl Reader<'_> {
    /// The next value on this line, as a count or a position. The field must exclude negative numbers.
    pub fn number(&mut self, field: &Field) -> Result<usize, ReadError> {
        Ok(self.spanned_number(field)?.0)
    }

    /// As [`Reader::number`], with its bytes in the input.
    pub fn spanned_number(&mut self, field: &Field) -> Result<(usize, Range<usize>), ReadError> {
        let (number, span) = self.integer(field)?;
        Ok((number.try_into().unwrap_or(usize::MAX), span))
    }

    /// The next value on this line, of either sign, with its bytes in the input.
    pub fn integer(&mut self, field: &Field) -> Result<(i64, Range<usize>), ReadError> {
        let token = self.word(&field.name)?;
        Ok((field.parse(self, &token)?, token.span))
    }

    /// Where number `index` of the table that starts here is written.
    pub fn span_of_number(&self, index: usize) -> Range<usize> {
        self.span_of_cell(&Field::cell(), index)
    }

    /// Reads a table of numbers, and hands it to `take_row` a row at a time.
    pub fn number_rows(
        &mut self,
        size: &Size,
        field: &Field,
        take_row: impl FnMut(&[i64]),
    ) -> Result<(), ReadError> {
        self.rows(size, field, take_row)
    }

    /// How many cells to reserve for a table: no more than the rest of the input could hold.
    pub fn room_for(&self, size: &Size) -> usize {
        size.cells().min(self.room_for_the_rest())
    }

    /// The most cells that the rest of the input could hold.
    pub fn room_for_the_rest(&self) -> usize {
        (self.text.len() - self.at).min(MAX_CELLS)
    }

    /// How many lines are left, if they are as long as this one.
    pub fn lines_left_estimate(&self) -> usize {
        (self.text.len() - self.at).div_ceil(self.line.len() + 1)
    }
}

impl Cells for Field {
    type Cell = i64;

    fn count_in(&self, _: &str) -> usize {
        1
    }

    fn read_token(
        &self,
        reader: &Reader<'_>,
        token: &Token<'_>,
        row: &mut Vec<i64>,
    ) -> Result<(), ReadError> {
        self.parse(reader, token).map(|number| row.push(number))
    }

    /// Finds the separators of 64 bytes at once, and converts the up to eight digits between two of
    /// them with three multiplications. No branch depends on the length of a number.
    fn read_clean_line(
        &self,
        text: &[u8],
        line: Range<usize>,
        separator: u8,
        columns: usize,
        row: &mut Vec<i64>,
    ) -> bool {
        // Whole blocks and words are loaded, which may run past the line.
        let Some(bytes) = text.get(line.start..line.end + 72) else {
            return false;
        };
        row.resize(columns, 0);
        let (mut slots, mut start, mut is_faulty) = (row.iter_mut(), 0, false);
        for (block, base) in bytes
            .as_chunks::<64>()
            .0
            .iter()
            .zip((0..=line.len()).step_by(64))
        {
            let mut ends = positions_of(separator, block);
            if let last @ ..64 = line.len() - base {
                ends = ends & !(u64::MAX << last) | 1 << last;
            }
            while ends != 0 {
                let end = base + ends.trailing_zeros() as usize;
                ends &= ends - 1;
                let (Some(slot), Some(word)) = (slots.next(), bytes[start..].first_chunk()) else {
                    return false;
                };
                let (number, is_number) = short_number(u64::from_le_bytes(*word), end - start);
                *slot = number;
                is_faulty |= !is_number;
                start = end + 1;
            }
        }
        let is_in_range = |row: &[i64]| {
            self.meaningful == (i64::MIN..=i64::MAX)
                || row.iter().all(|n| self.meaningful.contains(n))
        };
        !is_faulty && slots.next().is_none() && is_in_range(row)
    }
}

const EACH_BYTE: u64 = u64::MAX / 0xff;

/// Bit `i` is set where `block[i]` is `byte`.
#[inline]
fn positions_of(byte: u8, block: &[u8; 64]) -> u64 {
    let matches = block.map(|other| u8::from(other == byte));
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    matches
        .as_chunks()
        .0
        .iter()
        .enumerate()
        .fold(0, |all, (index, eight)| all | gather(eight) << (8 * index))
}

/// The number in the first `length` bytes of `word`, and whether those are one.
#[inline]
fn short_number(word: u64, length: usize) -> (i64, bool) {
    let is_negative = word as u8 == b'-';
    // Turn the sign into a zero, and push out the bytes after the number.
    let word =
        word ^ (u64::from(is_negative) * u64::from(b'-' ^ b'0')) ^ (EACH_BYTE * u64::from(b'0'));
    let digits = word.wrapping_shl((length as u32).wrapping_mul(8).wrapping_neg());
    let are_digits = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80) == 0;
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    let magnitude = (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64;
    let sign = -i64::from(is_negative);
    (
        (magnitude ^ sign) - sign,
        are_digits & (length > usize::from(is_negative)) & (length <= 8),
    )
}
