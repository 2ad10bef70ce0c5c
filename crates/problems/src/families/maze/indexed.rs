//! A tuned search for states that can be numbered: one array is both the marks and the way back.

use std::collections::VecDeque;

const UNSEEN: u32 = 0;

/// The states of a shortest way from `start` to a goal, both included.
///
/// States are below `count`, which the descriptions keep within 32 bits. `moves` gives the states one move from a
/// state, with `None` for a move that cannot be made.
pub(crate) fn shortest<const MOVES: usize>(
    count: usize,
    start: usize,
    moves: impl Fn(usize) -> [Option<usize>; MOVES],
    is_goal: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    // One more than the state before, so that the array starts as zeros and only the pages in use are touched.
    let mut before = vec![UNSEEN; count];
    before[start] = start as u32 + 1;
    let mut queue = VecDeque::new();
    let mut state = start;
    while !is_goal(state) {
        for next in moves(state).into_iter().flatten() {
            if before[next] == UNSEEN {
                before[next] = state as u32 + 1;
                queue.push_back(next as u32);
            }
        }
        state = queue.pop_front()? as usize;
    }

    let mut way = vec![state];
    while state != start {
        state = before[state] as usize - 1;
        way.push(state);
    }
    way.reverse();
    Some(way)
}
