//! One input of either sort of problem.

use std::sync::Arc;

use gridwright_engine::Control;
use gridwright_judge::{Candidate, Features};
use gridwright_text::{Message, say};
use gridwright_watch::TrueTable;

use super::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::interrupt;

type Catalogued = Arc<dyn gridwright_problems::Case>;

/// It is cheap to clone.
#[derive(Clone)]
pub(crate) enum Case {
    Catalogue(Catalogued),
    Folder(gridwright_folder::Case),
}

impl Case {
    pub(crate) fn catalogued(&self) -> Option<&Catalogued> {
        match self {
            Self::Catalogue(case) => Some(case),
            Self::Folder(_) => None,
        }
    }

    /// The input as the judge writes it.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Catalogue(case) => case.text(),
            Self::Folder(case) => case.text().to_string(),
        }
    }

    /// A right output.
    pub(crate) fn solve(&self, control: &Control) -> Result<String, Failure> {
        match self {
            Self::Catalogue(case) => Ok(case.solve(control)?.answer().output()),
            Self::Folder(case) => Ok(case.expected()?.to_owned()),
        }
    }

    /// The same for a user's own input. A folder's reference owes nothing to an illegal one, so the user is told.
    pub(crate) fn solve_for_user(&self, console: &Console) -> Result<String, Failure> {
        if let Self::Folder(case) = self {
            let _ = interrupt::catch();
            if let Some(why) = case.objection()? {
                console.note(&say!(TEXTS, "solved-though-illegal", why));
            }
        }
        self.solve(&console.control())
    }

    pub(crate) fn is_legal(&self) -> bool {
        match self {
            Self::Catalogue(case) => case.is_legal(),
            Self::Folder(case) => matches!(case.objection(), Ok(None)) && case.expected().is_ok(),
        }
    }

    /// Why an output is refused, given a right one.
    pub(crate) fn check(&self, expected: &str, actual: &str) -> Option<Message> {
        match self {
            Self::Catalogue(case) => case.check_output(expected, actual),
            Self::Folder(case) => case.check(expected, actual),
        }
    }

    pub(crate) fn features(&self) -> Features {
        match self {
            Self::Catalogue(case) => case.features(),
            Self::Folder(case) => case.features(),
        }
    }

    pub(crate) fn true_tables(&self) -> Vec<TrueTable> {
        self.catalogued()
            .map(|case| case.true_tables())
            .unwrap_or_default()
    }

    pub(super) fn simpler(&self) -> Box<dyn Iterator<Item = Candidate<'static, Self>> + Send> {
        match self {
            Self::Catalogue(case) => {
                Box::new(case.simpler().map(|step| -> Candidate<'static, Self> {
                    Box::new(|| Some(Self::Catalogue(step()?.into())))
                }))
            }
            Self::Folder(case) => {
                Box::new(case.simpler().map(|step| -> Candidate<'static, Self> {
                    Box::new(|| step().map(Self::Folder))
                }))
            }
        }
    }
}
