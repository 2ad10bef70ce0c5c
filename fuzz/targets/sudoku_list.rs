//! Lists of Sudokus, as they arrive through a pipe. The first byte picks `--box` and where a read ends.
#![no_main]

use std::io::Read;

use gridwright_boards::SudokuList;
use gridwright_engine::sudoku::{Boxes, Puzzle};
use gridwright_fuzz::show;
use gridwright_text::{Chunks, Lang, Text};

fn puzzles(
    source: impl Read,
    boxes: Option<Boxes>,
    looks_ahead: bool,
) -> Vec<(usize, Option<Puzzle>)> {
    let (mut chunks, mut list) = (Chunks::new(source, Lang::En), SudokuList::new(boxes));
    while let Some(text) = chunks.next_text().unwrap() {
        if looks_ahead {
            list.push_text(text.as_str());
        } else {
            text.as_str()
                .split_inclusive('\n')
                .for_each(|line| list.push_text(line));
        }
    }
    list.finish();
    list.notes.iter().for_each(show);
    list.items
        .into_iter()
        .map(|item| (item.line, item.puzzle.map_err(|cause| show(&cause)).ok()))
        .collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else {
        return;
    };
    let boxes = Boxes::new(usize::from(choice % 4) + 1, usize::from(choice / 4 % 4) + 1).ok();
    let (first, second) = bytes.split_at(bytes.len() * usize::from(choice / 16) / 16);
    // A look at the lines below depends on how many have arrived, so it has a run of its own.
    puzzles(bytes, boxes, true);
    let (whole, in_parts) = (
        puzzles(bytes, boxes, false),
        puzzles(first.chain(second), boxes, false),
    );
    // An encoding without a mark is told from what has arrived.
    let may_be_document = |start: usize| {
        Text::decode(&bytes[start..], Lang::En)
            .why_not_text()
            .is_some()
    };
    let is_plain = bytes.is_ascii() && !(0..bytes.len()).any(may_be_document);
    assert!(!is_plain || whole == in_parts);
});
