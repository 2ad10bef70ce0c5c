//! What can be chosen: the picks that each slot allows.

/// A list of picks for each slot.
pub(crate) struct Menu<Pick> {
    pub(super) slots: Vec<Vec<Pick>>,
    /// Whether the order of the picks does not matter. Then each comes later in the list than the one before.
    pub(super) is_set: bool,
}

impl<Pick: Copy + PartialEq> Menu<Pick> {
    /// Any `size` different picks of these: the combinations.
    pub(crate) fn set(size: usize, picks: Vec<Pick>) -> Self {
        Self {
            slots: vec![picks; size],
            is_set: true,
        }
    }

    /// One pick from each list: the product.
    pub(crate) fn sequence(slots: Vec<Vec<Pick>>) -> Self {
        Self {
            slots,
            is_set: false,
        }
    }

    /// Whether these picks fill the slots.
    pub(super) fn allows(&self, picks: &[Pick]) -> bool {
        let is_listed = |(pick, slot): (&Pick, &Vec<Pick>)| slot.contains(pick);
        let is_repeated = |slot: usize| picks[..slot].contains(&picks[slot]);
        picks.len() == self.slots.len()
            && picks.iter().zip(&self.slots).all(is_listed)
            && !(self.is_set && (0..picks.len()).any(is_repeated))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sequence_may_repeat_a_pick() {
        let set = Menu::set(2, vec!['a', 'b', 'c']);
        assert!(set.allows(&['a', 'c']));
        assert!(!set.allows(&['a', 'a']));
        assert!(!set.allows(&['a', 'd']));
        assert!(!set.allows(&['a']));

        let sequence = Menu::sequence(vec![vec!['a'], vec!['a', 'b']]);
        assert!(sequence.allows(&['a', 'a']));
        assert!(!sequence.allows(&['b', 'a']));
    }
}
