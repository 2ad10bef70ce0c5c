//! Shortens a long run for a page. The start, the end and the steps around one of interest stay whole.
//!
//! Each stretch between them becomes a few folds. A fold has the net effect of its steps and says how many
//! it stands for, so every step that is shown has exactly the state that the program had there.

use std::collections::BTreeMap;

use crate::{Step, Write};

/// A page has at most about this many steps, in this many bytes.
const MOST_STEPS: usize = 4000;
const MOST_BYTES: usize = 1_500_000;
/// Fewer would show nothing, however large they are.
const LEAST_STEPS: usize = 16;

/// The steps of a page. `focus` is a position in `steps`.
pub(crate) fn folded(steps: &[Step], focus: Option<usize>) -> Vec<Step> {
    let mut room = MOST_STEPS;
    loop {
        let folded = fold(steps, focus, room);
        let bytes = serde_json::to_vec(&folded).map_or(0, |json| json.len());
        if bytes <= MOST_BYTES || room <= LEAST_STEPS {
            return folded;
        }
        room /= 2;
    }
}

/// Which of the folded steps shows the step that had this position.
pub(crate) fn position_among(folded: &[Step], original: usize) -> usize {
    let mut passed = 0;
    let is_before = |step: &&Step| {
        passed += step.folded + 1;
        passed <= original
    };
    folded.iter().take_while(is_before).count()
}

/// Of `room`, half goes to the start, and an eighth each to the end, to both sides of the focus and to folds.
fn fold(steps: &[Step], focus: Option<usize>, room: usize) -> Vec<Step> {
    if steps.len() <= room {
        return steps.to_vec();
    }
    let eighth = room / 8;
    let is_whole = |position: usize| {
        position < room / 2
            || position + eighth >= steps.len()
            || focus.is_some_and(|focus| focus.abs_diff(position) <= eighth)
    };
    let fold_length = steps.len().div_ceil(eighth);
    let mut shown = Vec::new();
    let mut start = 0;
    while start < steps.len() {
        let foldable = (start..steps.len()).take(fold_length);
        let length = foldable.take_while(|&position| !is_whole(position)).count();
        let end = start + length.max(1);
        shown.push(merged(&steps[start], &steps[start + 1..end]));
        start = end;
    }
    shown
}

/// One step with the effect of `first` and then `rest`.
fn merged(first: &Step, rest: &[Step]) -> Step {
    let mut fold = first.clone();
    for step in rest {
        fold.return_to(step.keep);
        fold.calls.extend_from_slice(&step.calls);
        for change in &step.changes {
            fold.change(change.clone());
        }
        fold.writes.extend_from_slice(&step.writes);
        fold.line = step.line;
        fold.printed = step.printed;
        fold.has_skipped |= step.has_skipped;
    }
    fold.folded = rest.len();
    let by_cell = |write: Write| ((write.table, write.at), write);
    let last_writes: BTreeMap<_, _> = fold.writes.into_iter().map(by_cell).collect();
    fold.writes = last_writes.into_values().collect();
    fold
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Call, Cell, Change, Value};

    /// A recursion that goes up and down, with a variable and a write at each step.
    fn long_run(length: usize, text: &str) -> Vec<Step> {
        let step = |position: usize| {
            let keep = position % 7;
            let function = format!("call {position}");
            let value = Some(Value::Scalar(format!("{position}{text}")));
            Step {
                line: position as u32,
                keep,
                calls: vec![Call {
                    function,
                    from_line: 1,
                }],
                changes: vec![Change {
                    depth: keep + 1,
                    name: "x".into(),
                    value,
                }],
                writes: vec![Write {
                    table: 0,
                    at: [position % 5, position % 3, 0],
                    value: Some(Cell::Number(position as i64)),
                    is_initial: false,
                }],
                ..Step::default()
            }
        };
        (0..length).map(step).collect()
    }

    /// The calls with their variables, and the cells, as the page's script would have them.
    fn state_after(steps: &[Step]) -> impl PartialEq + std::fmt::Debug {
        let mut frames = Vec::new();
        let mut cells = BTreeMap::new();
        for step in steps {
            frames.truncate(step.keep);
            frames.extend(step.calls.iter().map(|call| (&call.function, None)));
            for change in &step.changes {
                frames[change.depth - 1].1 = change.value.as_ref();
            }
            cells.extend(step.writes.iter().map(|write| (write.at, &write.value)));
        }
        (frames, cells)
    }

    #[test]
    fn a_short_run_stays_as_it_is() {
        let steps = long_run(500, "");
        assert_eq!(folded(&steps, None), steps);
    }

    #[test]
    fn folds_count_their_steps_and_keep_the_state() {
        let steps = long_run(30_000, "");
        let shown = folded(&steps, Some(17_000));
        assert!(shown.len() <= MOST_STEPS);
        assert_eq!(
            shown.iter().map(|step| step.folded + 1).sum::<usize>(),
            steps.len()
        );
        assert_eq!(shown[position_among(&shown, 17_000)], steps[17_000]);
        for position in (0..shown.len()).step_by(97).chain([shown.len() - 1]) {
            let original = shown[position].line as usize;
            assert_eq!(
                state_after(&shown[..=position]),
                state_after(&steps[..=original])
            );
        }
    }

    #[test]
    fn heavy_steps_are_folded_sooner() {
        let shown = folded(&long_run(3000, &"long".repeat(500)), None);
        assert!(serde_json::to_vec(&shown).unwrap().len() <= MOST_BYTES);
        assert_eq!(shown.last().unwrap().line, 2999);
    }
}
