//! Shows the walk on the board, beside the marks of the letters.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell as Glyph, Line, Panel, Tone};
use gridwright_text::{Lang, say};

use super::model::{LetterWalk, Walker};
use super::{LETTER_COUNT, START, TEXTS, letter};
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::backtrack::Event;
use crate::families::backtrack::replay::{NO_UNDO, UNDO, WITHOUT_UNDO, shared_tone, undo_step};
use crate::replay::{Omission, Recorder, Replayed, StepKind, spot, stack_panel};

const ENTER: StepKind = StepKind::plain("enter");
const BEST: StepKind = StepKind::highlight("best");
const MET: StepKind = StepKind::plain("met");
const DONE: StepKind = StepKind::ending("done");

/// The table of letters has this many rows.
const LETTER_ROWS: usize = 2;

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 20;

impl Replayed for LetterWalk {
    const OMISSIONS: &[Omission] = &[WITHOUT_UNDO];

    fn can_be_followed(&self, board: &Grid<u8>) -> bool {
        board.rows().max(board.columns()) <= MOST_SIDE
    }

    fn replay(&self, board: &Grid<u8>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let undo = undo_step(recorder, WITHOUT_UNDO);
        let mut longest = 0;
        let walker = self.search(board, budget, &mut |walker, event| {
            let (kind, place) = match (event, &walker.path[..]) {
                (Event::Entered, walk @ &[.., here]) if walk.len() > longest => {
                    longest = walk.len();
                    (BEST, here)
                }
                (Event::Entered, &[.., here]) => (ENTER, here),
                // That the walk cannot go straight back needs no saying.
                (Event::Rejected(next), &[.., before, _]) if next == before => return,
                (Event::Rejected(next), _) => (MET, next),
                (Event::Undone(place), _) => (undo, place),
                _ => return,
            };
            record(recorder, board, walker, kind, place);
        })?;
        record(recorder, board, &walker, DONE, START);
        Ok(Some(self.output(&walker.state)))
    }
}

/// `place` is the cell that the step is about. `letters` is the input, since a mistake may overwrite the search's copy.
fn record(
    recorder: &mut Recorder,
    letters: &Grid<u8>,
    walker: &Walker<'_>,
    kind: StepKind,
    place: Place,
) {
    let state = &walker.state;
    let is_beyond_the_walk = matches!(kind, MET | UNDO | NO_UNDO);
    let depth = walker.path.len() + usize::from(is_beyond_the_walk);
    recorder.record(kind, depth, |lang| {
        let focus = match kind {
            ENTER | BEST => Some(Tone::Placed),
            MET => Some(Tone::Bad),
            _ => shared_tone(kind),
        };
        let walk = if kind == DONE {
            &state.best
        } else {
            &walker.path
        };
        let walk_tone = if kind == DONE {
            Tone::Chosen
        } else {
            Tone::Trail
        };
        let glyph = |at: Place| {
            let tone = match focus {
                Some(tone) if at == place => tone,
                _ if walk.contains(&at) => walk_tone,
                _ => Tone::Plain,
            };
            Glyph::new(letter(letters[at]), tone)
        };
        let board = board_of(letters, glyph)
            .titled(say!(TEXTS, "best-so-far", count = state.best.len()).to(lang))
            .with_lines([Line::through(walk.iter().copied(), walk_tone)]);
        let call = |&at: &Place| format!("{} {}", letter(letters[at]), spot(at));
        let panels = vec![
            Panel::main(&board),
            letters_panel(walker, letters[place], focus, lang),
            stack_panel(lang, walker.path.iter().map(call)),
        ];
        let sentence = say!(
            TEXTS,
            format!("step-{}", kind.name),
            cell = spot(place),
            letter = letter(letters[place]),
            count = walk.len()
        );
        (sentence, panels)
    });
}

fn letters_panel(walker: &Walker<'_>, focused: u8, focus: Option<Tone>, lang: Lang) -> Panel {
    let columns = usize::from(LETTER_COUNT) / LETTER_ROWS;
    Panel::table(
        say!(TEXTS, "letters-met").to(lang),
        vec![String::new(); LETTER_ROWS],
        vec![String::new(); columns],
        |row, column| {
            let label = (columns * row + column) as u8;
            let tone = match focus {
                Some(tone) if label == focused => tone,
                _ if walker.state.is_met[usize::from(label)] => Tone::Given,
                _ => Tone::Plain,
            };
            Glyph::new(letter(label), tone)
        },
    )
}
