//! The two ways to fill a table of counts: forwards from the start, and backwards from the goal.

use super::{Count, Event, Run, State, Total};
use crate::families::maze::walk::goal;

/// Counts the paths from the start *to* each state. Every move must lead to a later cell in reading order,
/// so that a count is complete when its turn comes to be passed on.
pub(crate) fn in_reading_order<T, M: Copy>(run: &mut Run<'_, T, M>) -> Total {
    let (counter, board) = (run.counter, run.board);
    for start in (counter.starts)(board) {
        run.table.add(start, 1);
        run.report(Event::Started, start);
    }
    let mut total: Count = 0;
    for state in counter.states(board) {
        let Some(count) = run.table.get(state) else {
            continue;
        };
        run.budget.step()?;
        if (counter.is_goal)(board, state) {
            total = total.saturating_add(count);
            continue;
        }
        run.report(Event::Taken, state);
        run.table.trail.push(state);
        for next in counter.after(board, state) {
            run.table.add(next, count);
            run.report(Event::Added(count), next);
        }
        run.table.trail.pop();
    }
    let at = goal(board);
    run.report(Event::Finished(total), State { at, layer: 0 });
    Ok(total)
}

/// Counts the paths *from* each state to the goal, by a recursion that remembers its results. The recursion finds
/// an order by itself. It keeps its own stack, since a path may be as long as the board is large.
pub(crate) fn with_a_memo<T, M: Copy>(run: &mut Run<'_, T, M>) -> Total {
    let (counter, board) = (run.counter, run.board);
    let start = (counter.starts)(board)[0];
    // For each call under way, the moves that it has not tried yet.
    let mut untried = Vec::new();
    let mut wanted = Some(start);
    loop {
        let (event, state, count) = match wanted {
            Some(state) if (counter.is_goal)(board, state) => {
                run.table.layers[state.layer][state.at] = Some(1);
                (Event::Arrived, state, 1)
            }
            Some(state) => match run.table.get(state) {
                Some(known) => (Event::Recalled, state, (counter.recall)(known)),
                None => {
                    run.budget.step()?;
                    run.table.add(state, 0);
                    run.table.trail.push(state);
                    run.report(Event::Called, state);
                    let mut moves = counter.after(board, state);
                    wanted = moves.next();
                    untried.push(moves);
                    continue;
                }
            },
            None => {
                untried.pop();
                let state = run.table.trail.pop().expect("a call is under way");
                (Event::Returned, state, run.table.get(state).unwrap_or(0))
            }
        };
        let Some(&caller) = run.table.trail.last() else {
            run.report(Event::Finished(count), state);
            return Ok(count);
        };
        run.table.add(caller, count);
        run.report(event, state);
        wanted = untried.last_mut().and_then(Iterator::next);
    }
}
