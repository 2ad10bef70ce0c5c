//! The tables of `fit`.
#![no_main]

use gridwright_fuzz::read_twice;
use gridwright_text::{Lang, Mode, Reader, Text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let numbers = |reader: &mut Reader<'_>| {
        let mut cells = Vec::new();
        let size = reader.numbers_to_the_end(|row| cells.extend_from_slice(row))?;
        assert_eq!(size.rows * size.columns, cells.len());
        Ok((size.columns, cells))
    };
    let Some(table) = read_twice(bytes, |text| text.read(Mode::Tolerant, numbers)) else {
        return;
    };
    // The fast way takes only lines that have room after them.
    let padded = Text::decode(bytes, Lang::En).as_str().to_owned() + &"\n".repeat(80);
    assert_eq!(
        Text::from(padded.as_str())
            .read(Mode::Tolerant, numbers)
            .ok()
            .map(|read| read.0),
        Some(table)
    );
});
