use std::collections::HashSet;
use std::hash::Hash;

use super::control::Pacer;
use crate::{Control, Error};

/// The states of a shortest way from `start` to a goal, both included, or `None` if there is no way.
///
/// `moves` gives the states one move from a state. Time and memory are linear in the states reached.
///
/// ```
/// use gridwright_engine::{Control, search::breadth_first};
///
/// // From 1 to 10, by adding one or by doubling.
/// let way = breadth_first(1, |&n| [n + 1, 2 * n], |&n| n == 10, &Control::new())?;
/// assert_eq!(way, Some(vec![1, 2, 4, 5, 10]));
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
pub fn breadth_first<S: Clone + Eq + Hash, M: IntoIterator<Item = S>>(
    start: S,
    mut moves: impl FnMut(&S) -> M,
    mut is_goal: impl FnMut(&S) -> bool,
    control: &Control,
) -> Result<Option<Vec<S>>, Error> {
    let mut seen = HashSet::from([start.clone()]);
    // The queue is kept whole, each state with the position of the one before it.
    let (mut queue, mut head) = (vec![(start, None::<usize>)], 0);
    let mut pacer = Pacer::every(1 << 14);
    while let Some((state, _)) = queue.get(head) {
        if is_goal(state) {
            let positions = std::iter::successors(Some(head), |&position| queue[position].1);
            let mut way: Vec<S> = positions
                .map(|position| queue[position].0.clone())
                .collect();
            way.reverse();
            return Ok(Some(way));
        }
        let new_states = moves(state)
            .into_iter()
            .filter(|next| !seen.contains(next) && seen.insert(next.clone()));
        queue.extend(new_states.map(|next| (next, Some(head))));
        head += 1;
        if pacer.is_due_after(1) {
            control.report(head as f64 / queue.len() as f64)?;
        }
    }
    Ok(None)
}
