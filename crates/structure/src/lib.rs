//! The structure of a problem's inputs, inferred from examples alone.
//!
//! A [`Structure`] has three parts, each found from the one before:
//!
//! 1. The *outline* says which lines repeat, and which numbers count them (`search.rs`).
//! 2. The *form* of each line says which numbers count its words or symbols (`form.rs`).
//! 3. The *profile* says what values each place has held, and which never exceed which (`profile.rs`).
//!
//! With these it shrinks an input that has no description, and drafts a description.
//!
//! ```
//! use gridwright_structure::{Oversight, Structure};
//!
//! let graphs = ["3 2\n1 2\n2 3\n", "5 1\n4 5\n", "4 3\n1 2\n1 3\n3 4\n"];
//! let steps = Structure::infer(&graphs).simpler(graphs[2], Oversight::Validator);
//! let simpler: Vec<String> = steps.filter_map(|step| step()).collect();
//! // Vertex 2 has gone with its edge, and the others have moved up.
//! assert!(simpler.contains(&"3 2\n1 2\n2 3\n".to_owned()));
//! ```
//!
//! This crate is internal to Gridwright: any release may change it.

mod draft;
mod form;
mod lines;
mod outline;
mod profile;
mod search;
mod shrink;

use std::sync::Arc;

pub use draft::TO_FILL_IN;
pub use shrink::{Candidate, Oversight};

use crate::form::{Form, Forms};
use crate::lines::Lines;
use crate::outline::{Part, Reading};
use crate::profile::Profile;

/// What a problem's inputs have in common.
#[derive(Clone)]
pub struct Structure {
    outline: Vec<Part>,
    /// By slot.
    forms: Vec<Form>,
    profile: Profile,
}

impl Structure {
    /// The plainest structure that fits all these inputs. At worst, that is any lines of any words.
    pub fn infer(inputs: &[impl AsRef<str>]) -> Self {
        let inputs: Vec<Arc<Lines>> = inputs
            .iter()
            .map(|input| Arc::new(Lines::new(input.as_ref())))
            .collect();
        let outline = search::plainest_outline(&inputs);
        let readings: Vec<Reading> = inputs
            .iter()
            .filter_map(|lines| Reading::whole(lines, &outline))
            .collect();
        let forms = Forms::of(&outline, &readings).by_slot;
        let mut profile = Profile::new(&outline, &forms);
        for reading in &readings {
            profile.add(reading, &forms);
        }
        Self {
            outline,
            forms,
            profile,
        }
    }

    /// `None` if the input does not have this structure.
    fn read(&self, input: &str) -> Option<Reading> {
        let reading = Reading::whole(&Arc::new(Lines::new(input)), &self.outline)?;
        let mut forms = self.forms.iter().enumerate();
        let fits = forms.all(|(slot, form)| form.fits(slot, &reading));
        fits.then_some(reading)
    }
}
