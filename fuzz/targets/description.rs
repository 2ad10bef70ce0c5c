//! A description of a format, then a zero byte, then an input for it.
#![no_main]

use gridwright_format::{Description, Kind, Values};
use gridwright_fuzz::shown;
use gridwright_text::{Mode, Text};

const MOST_CANDIDATES: usize = 20;
/// A description can demand a large input, which would only slow the fuzzer down.
const MOST_SHRUNK_BYTES: usize = 10_000;

fn assert_legal(format: &Description, values: &Values<'_>) {
    let text = values.text();
    for mode in [Mode::Strict, Mode::Tolerant] {
        let read = Text::from(text.as_str()).read(mode, |reader| format.read(reader));
        assert_eq!(read.unwrap().0.text(), text);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (source, input) = text.split_once('\0').unwrap_or((text, ""));
    let parsed = Description::parse(source).map(|format| (format, Vec::new()));
    let Some(format) = shown(parsed) else {
        return;
    };
    for mode in [Mode::Strict, Mode::Tolerant] {
        if let Some(values) = shown(Text::from(input).read(mode, |reader| format.read(reader))) {
            values.text();
        }
    }
    let mut state = text.len() as u64;
    let mut random = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        state
    };
    let sample = format.sample(Kind::random(3), &mut random);
    if let Some(sample) = sample.filter(|sample| sample.text().len() <= MOST_SHRUNK_BYTES) {
        assert_legal(&format, &sample);
        for simpler in sample
            .simpler()
            .take(MOST_CANDIDATES)
            .filter_map(|make| make())
        {
            assert_legal(&format, &simpler);
        }
    }
});
