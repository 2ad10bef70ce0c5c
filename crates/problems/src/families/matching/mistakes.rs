//! The mistakes that every search for a matching can make.

use super::{Graph, Matcher, Observer, Side, Size, from_each_left_vertex};
use crate::definition::{Budget, Patch, mistake};

/// `greedy` and `visited-not-reset`, for a model of which `part` picks the matcher.
///
/// Marks that stay keep every holder from moving, so `visited-not-reset` always prints what a `greedy`
/// by vertex does, and a diagnosis cannot tell them apart.
///
/// Released generators pick these by position, so their order must stay.
pub(crate) fn common<Model: 'static>(part: fn(&mut Model) -> &mut Matcher) -> Vec<Patch<Model>> {
    let greedy_by_edge = mistake("greedy", |matcher: &mut Matcher| {
        matcher.match_all = take_edges_in_order;
    });
    let greedy_by_vertex = mistake("greedy", never_move_a_holder);
    let right_marks_stay = mistake("visited-not-reset", |matcher: &mut Matcher| {
        matcher.reset = |_| {};
    });
    // A program may mark left vertices instead. Then every holder is still marked from its own
    // search, and refuses to move.
    let left_marks_stay = mistake("visited-not-reset", never_move_a_holder);

    let mut patches = vec![greedy_by_edge.within(part)];
    for patch in [greedy_by_vertex, right_marks_stay, left_marks_stay] {
        patches.push(patch.within(part));
        // Which side a program calls the left one changes its wrong answer.
        let from_the_right = patch.and(|matcher| matcher.match_all = from_each_right_vertex);
        patches.push(from_the_right.within(part));
    }
    patches
}

fn never_move_a_holder(matcher: &mut Matcher) {
    matcher.make_room = |_, _| Ok(false);
}

/// Its steps are about another graph than the observer's, so it reports none.
fn from_each_right_vertex(
    matcher: &Matcher,
    graph: &Graph,
    budget: &mut Budget,
    _: Observer<'_>,
) -> Size {
    from_each_left_vertex(matcher, &graph.transposed(), budget, &mut |_, _| ())
}

/// Takes each edge whose ends are both still free.
fn take_edges_in_order(_: &Matcher, graph: &Graph, _: &mut Budget, _: Observer<'_>) -> Size {
    let mut is_left_taken = vec![false; graph.vertices(Side::Left)];
    let mut is_right_taken = vec![false; graph.vertices(Side::Right)];
    let mut size = 0;
    for edge in graph.edges() {
        if !is_left_taken[edge.left] && !is_right_taken[edge.right] {
            is_left_taken[edge.left] = true;
            is_right_taken[edge.right] = true;
            size += 1;
        }
    }
    Ok(size)
}
