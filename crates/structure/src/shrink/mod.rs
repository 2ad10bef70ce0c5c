//! Inputs that are one step simpler than a given one, the boldest steps first.
//!
//! An input is simpler if it is shorter, or as long and earlier in the order of bytes. So shrinking always
//! ends, whatever steps there are.

mod anatomy;
mod cut;
mod plainer;
mod revision;

use std::sync::Arc;

use self::anatomy::Anatomy;
use crate::Structure;
use crate::form::is_unexplained;
use crate::outline::{Part, slot_count};

/// The first cuts of every counter come before the values, and the others after. A failure that needs
/// a long list would otherwise keep shrinking from all else.
const BOLD_CUTS: usize = 24;

/// A simpler input, not yet made. It gives `None` if its step leads nowhere.
pub type Candidate = Box<dyn FnOnce() -> Option<String> + Send>;

/// A change to the input of an anatomy.
type Step = Box<dyn FnOnce(&Anatomy) -> Option<String> + Send>;
type Steps = Box<dyn Iterator<Item = Step> + Send>;

/// What tells whether a simpler input is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    /// The caller's validator, so any step is worth a try.
    Validator,
    /// Nothing, so a step must stay within what the inputs have shown.
    None,
}

impl Structure {
    /// Every step from this input. Making a candidate takes time in proportion to the input.
    pub fn simpler(
        &self,
        input: &str,
        oversight: Oversight,
    ) -> impl Iterator<Item = Candidate> + Send + use<> {
        let anatomy = match oversight {
            Oversight::Validator => Anatomy::new(self, input, oversight)
                .or_else(|| Anatomy::new(&Self::infer(&[input]), input, oversight)),
            Oversight::None if self.ends_unexplained() => None,
            Oversight::None => Anatomy::new(self, input, oversight),
        };
        anatomy.map(Arc::new).into_iter().flat_map(candidates)
    }

    /// Whether the inputs end in lines that nothing counts or describes.
    fn ends_unexplained(&self) -> bool {
        let Some(Part::Repeat(ending, body)) = self.outline.last() else {
            return false;
        };
        is_unexplained(ending, &self.forms[self.forms.len() - slot_count(body)..])
    }
}

fn candidates(anatomy: Arc<Anatomy>) -> impl Iterator<Item = Candidate> + Send {
    let passes: [fn(&Arc<Anatomy>) -> Steps; 6] = [
        |anatomy| cut::steps(anatomy, 0..BOLD_CUTS),
        plainer::shorter_words,
        plainer::many_numbers,
        |anatomy| cut::steps(anatomy, BOLD_CUTS..usize::MAX),
        plainer::single_numbers,
        plainer::symbols,
    ];
    passes.into_iter().flat_map(move |pass| {
        let anatomy = Arc::clone(&anatomy);
        pass(&anatomy).map(move |step| -> Candidate {
            let anatomy = Arc::clone(&anatomy);
            Box::new(move || step(&anatomy).filter(|simpler| is_allowed(&anatomy, simpler)))
        })
    })
}

fn is_allowed(anatomy: &Anatomy, candidate: &str) -> bool {
    let original = anatomy.reading.lines.text();
    let structure = &anatomy.structure;
    let is_covered = |reading| structure.profile.covers(&reading, &structure.forms);
    (candidate.len(), candidate) < (original.len(), original)
        && (anatomy.oversight == Oversight::Validator
            || structure.read(candidate).is_some_and(is_covered))
}
