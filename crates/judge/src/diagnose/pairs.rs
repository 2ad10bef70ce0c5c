//! Two mistakes at once, for a program that no single one explains.
//!
//! The smallest failing case usually shows only one of the two, so neither member is asked to matter
//! there. But pairs are many, and one may fit by chance. So a pair must predict every output, and each
//! member must be needed on a fresh probe.

use std::collections::HashSet;

use super::probes::Rival;
use super::suspect::{Agreement, Observation, Suspect};
use super::{Inquiry, PHASE_BUDGET, RUN_BUDGET};
use crate::{Host, JudgeError, KnownMistakes, Mistake, Problem};

/// Bounds the search even where a model counts few steps.
const MOST_PAIRS: usize = 20_000;
/// A program with no more different outputs than this says too little for two mistakes to be named.
const FEW_OUTPUTS: usize = 2;

impl<P: Problem, H: Host, K: KnownMistakes<P::Case>> Inquiry<'_, P, H, K> {
    /// `explains_smallest` tells of each mistake whether it does that alone.
    pub(super) async fn confirmed_pairs(
        &mut self,
        mistakes: &[K::Mistake],
        explains_smallest: &[bool],
    ) -> Result<Vec<Suspect<K::Mistake>>, JudgeError> {
        let mut suspects = Vec::new();
        let mut steps = 0;
        for pair in likeliest_first(mistakes, explains_smallest).take(MOST_PAIRS) {
            if steps > PHASE_BUDGET || self.should_stop() {
                break;
            }
            let members = pair.map(|member| mistakes[member].clone());
            suspects.extend(self.suspect(members.into(), &mut steps));
        }
        self.confront_with_the_past(&mut suspects, u64::MAX);
        if suspects.is_empty() {
            return Ok(suspects);
        }

        let known_before = self.observations.len();
        let rivals = Rival::members_alone(&suspects);
        if !self.probe(&mut suspects, rivals).await? || self.has_few_outputs() {
            return Ok(Vec::new());
        }
        let probes = &self.observations[known_before..];
        suspects.retain(|pair| {
            pair.mistakes
                .iter()
                .all(|member| self.fails_alone(pair, member, probes))
        });
        Ok(suspects)
    }

    /// Whether it prints only one or two things, such as 0 and -1, where the answers are many.
    ///
    /// Any search that never gets going does that, and so do many pairs of unrelated mistakes.
    fn has_few_outputs(&self) -> bool {
        let trials = self.observations.iter().map(|seen| &seen.trial);
        let outputs: HashSet<&str> = trials.clone().map(|it| it.outcome.output.trim()).collect();
        let answers: HashSet<&str> = trials.map(|it| it.expected.trim()).collect();
        outputs.len() <= FEW_OUTPUTS && answers.len() > FEW_OUTPUTS
    }

    /// Whether a probe contradicts this member without its partner.
    fn fails_alone(
        &self,
        pair: &Suspect<K::Mistake>,
        member: &K::Mistake,
        probes: &[Observation<P::Case>],
    ) -> bool {
        let mut alone = pair.clone();
        alone.mistakes = vec![member.clone()];
        probes
            .iter()
            .take_while(|_| !self.host.is_interrupted())
            .any(|probe| self.compare(&mut alone, probe, RUN_BUDGET, &mut 0) == Agreement::Differs)
    }
}

/// The positions of all pairs with different ids. The fewer rare members a pair has, the earlier it
/// comes; among equals, those come first that have a member which explains the smallest case.
fn likeliest_first(
    mistakes: &[impl Mistake],
    explains_smallest: &[bool],
) -> impl Iterator<Item = [usize; 2]> {
    let count = mistakes.len();
    let rank = move |[first, second]: [usize; 2]| {
        let rare_members =
            u8::from(mistakes[first].is_rare()) + u8::from(mistakes[second].is_rare());
        (
            rare_members,
            explains_smallest[first] || explains_smallest[second],
        )
    };
    let ranks = (0..=2).flat_map(|rare_members| [(rare_members, true), (rare_members, false)]);
    ranks.flat_map(move |wanted| {
        (0..count)
            .flat_map(move |first| (first + 1..count).map(move |second| [first, second]))
            .filter(move |&pair| rank(pair) == wanted)
            .filter(|&[first, second]| mistakes[first].id() != mistakes[second].id())
    })
}
