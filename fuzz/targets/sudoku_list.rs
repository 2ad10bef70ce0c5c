//! Lists of Sudokus, as they arrive through a pipe. The first byte picks `--box` and where a read ends.
#![no_main]

use std::io::Read;

use gridwright_boards::SudokuList;
use gridwright_engine::sudoku::{Boxes, Puzzle};
use gridwright_fuzz::show;
use gridwright_text::Chunks;

fn puzzles(source: impl Read, boxes: Option<Boxes>) -> Vec<(usize, Option<Puzzle>)> {
    let (mut chunks, mut list) = (Chunks::new(source), SudokuList::new(boxes));
    while let Some(text) = chunks.next_text().unwrap() {
        text.as_str().split_terminator('\n').for_each(|line| list.push_line(line));
    }
    list.finish();
    list.notes.iter().for_each(show);
    list.items.into_iter().map(|item| (item.line, item.puzzle.map_err(|cause| show(&cause)).ok())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let boxes = Boxes::new(usize::from(choice % 4) + 1, usize::from(choice / 4 % 4) + 1).ok();
    let (first, second) = bytes.split_at(bytes.len() * usize::from(choice / 16) / 16);
    let (whole, in_parts) = (puzzles(bytes, boxes), puzzles(first.chain(second), boxes));
    // An encoding without a mark is told from what has arrived.
    let is_plain =
        bytes.iter().all(|&byte| byte.is_ascii() && byte != 0) && !bytes.iter().any(|byte| b"P{%".contains(byte));
    assert!(!is_plain || whole == in_parts);
});
