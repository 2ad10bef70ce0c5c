//! The language of descriptions, tried on the formats of real problems in `../descriptions`.

mod measuring;
mod parsing;
mod reading;
mod sampling;
mod shrinking;
mod typed;

use std::path::Path;

use gridwright_format::{Description, Kind, Values};
use gridwright_text::{Lang, Mode, ReadError, Text};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const FOLDER: &str = "tests/descriptions";

fn source(name: &str) -> String {
    std::fs::read_to_string(Path::new(FOLDER).join(format!("{name}.txt"))).unwrap()
}

fn described(name: &str) -> Description {
    parsed(&source(name))
}

fn parsed(source: &str) -> Description {
    Description::parse(source).unwrap_or_else(|error| panic!("{error}\n{source}"))
}

fn all_names() -> Vec<String> {
    let paths = std::fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let stems = paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    let mut names: Vec<_> = stems.collect();
    names.sort();
    names
}

fn read<'d>(format: &'d Description, input: &str, mode: Mode) -> Result<Values<'d>, ReadError> {
    let (values, _) = Text::from(input).read(mode, |reader| format.read(reader))?;
    Ok(values)
}

/// `LINE:COLUMN id`, once the error has been put into both languages.
fn summary(error: &ReadError) -> String {
    for lang in Lang::ALL {
        error.render("-", lang, false);
    }
    let (line, column) = error.position();
    format!("{line}:{column} {}", error.cause().id())
}

fn random(seed: u64) -> impl FnMut() -> u64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    move || rng.next_u64()
}

fn sample(format: &Description, kind: Kind, seed: u64) -> Option<Values<'_>> {
    format.sample(kind, &mut random(seed))
}

/// Both readers take the text, and it is written back the same.
fn assert_legal(format: &Description, text: &str, context: &str) {
    for mode in [Mode::Strict, Mode::Tolerant] {
        let values = read(format, text, mode);
        let values = values.unwrap_or_else(|error| panic!("{context}: {error}\n{text:.300}"));
        assert!(values.text() == text, "{context}\n{text:.300}");
    }
}
