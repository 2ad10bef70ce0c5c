//! A quick look at a row, to learn whether any tetromino that ends in it can enter the ranking.
//!
//! The 19 forms share most of their cells. Each is a stem (`#`) and the best of a few additions (`+`),
//! so 14 values give what the forms would read 76 for.
//!
//! ```text
//!                      +
//!                    + # +                  + +
//! + + +     # # #    + # +    + + + +       # #
//! # # # +   + + +    + # +      # #         + +
//!   4         3        7         3           2     forms
//! ```

use super::window::{MARGIN, Window};
use crate::grid::Shape;

/// Whether all forms are tetrominoes, and so many that the look pays.
pub(super) fn is_worth_screening(forms: &[Shape]) -> bool {
    let is_tetromino = |form: &Shape| {
        let cells = form.cells();
        let shared_sides = cells
            .iter()
            .flat_map(|a| cells.iter().filter(move |&b| a < b && a.distance(*b) == 1));
        // Without a loop of three cells, three shared sides must join all four.
        cells.len() == 4 && shared_sides.count() >= 3
    };
    forms.len() > 4 && forms.iter().all(is_tetromino)
}

/// An upper bound on the sum of a tetromino that ends in the newest row; exact from the fourth row on.
#[inline(always)]
pub(super) fn best_sum(window: &Window<i32>) -> i32 {
    let [Some(a), Some(b), Some(c), Some(d)] = [0, 1, 2, 3].map(|age| window.row(age)) else {
        return i32::MAX;
    };
    let count = a.len() - 2 * MARGIN + 1;
    let [a0, a1, a2, a3] = shifts(a, count);
    let [b0, b1, b2, b3] = shifts(b, count);
    let [c0, c1, c2, _] = shifts(c, count);
    let [_, d1, _, _] = shifts(d, count);
    let mut best = i32::MIN;
    for i in 0..count {
        let beside_upright = a0[i].max(b0[i]).max(c0[i]).max(a2[i]).max(b2[i]).max(c2[i]);
        best = best
            .max(a0[i] + a1[i] + a2[i] + a3[i].max(b0[i]).max(b1[i]).max(b2[i]))
            .max(b0[i] + b1[i] + b2[i] + a0[i].max(a1[i]).max(a2[i]))
            .max(a1[i] + b1[i] + c1[i] + d1[i].max(beside_upright))
            .max(a1[i] + a2[i] + (b0[i] + b1[i]).max(b1[i] + b2[i]).max(b2[i] + b3[i]))
            .max(b0[i] + b1[i] + (a0[i] + c1[i]).max(a1[i] + c0[i]));
    }
    best
}

/// The row from columns -1, 0, 1 and 2 on, cut to one length so that the loop needs no bounds checks.
#[inline(always)]
fn shifts(row: &[i32], count: usize) -> [&[i32]; 4] {
    let row = &row[MARGIN - 1..];
    [
        &row[..count],
        &row[1..][..count],
        &row[2..][..count],
        &row[3..][..count],
    ]
}
