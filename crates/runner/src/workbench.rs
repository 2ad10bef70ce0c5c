//! The judge's [`Tools`] on a real machine.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use gridwright_judge::{Drafts, Instrument, JudgeError, Sighting, Tools, Variant};
use gridwright_source::{Edit, Source};

use crate::drafts::{self, Drafting};
use crate::instruments::Inspection;
use crate::languages::Purpose;
use crate::parallel::join;
use crate::source_file::SourceFile;
use crate::{BuildOptions, Stop, Submission};

/// Builds and inspects edits of one submission, each in a temporary folder of its own.
pub struct Workbench<'a> {
    file: &'a SourceFile,
    options: &'a BuildOptions,
    threads: usize,
    interrupted: &'a Stop<'a>,
}

impl<'a> Workbench<'a> {
    /// `None` for a command, whose source is not known.
    pub fn new(
        submission: &'a Submission,
        options: &'a BuildOptions,
        threads: usize,
        interrupted: &'a Stop<'a>,
    ) -> Option<Self> {
        Some(Self {
            file: submission.file.as_ref()?,
            options,
            threads: threads.max(1),
            interrupted,
        })
    }

    fn build_one(&self, source: &Source) -> Result<Option<Variant>, JudgeError> {
        match Submission::of_file(
            self.file.holding(source),
            Purpose::Judging,
            self.options,
            self.interrupted,
        ) {
            Ok(program) => Ok(Some(Variant(Arc::new(program)))),
            Err(JudgeError::DoesNotCompile(_) | JudgeError::Interrupted) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Tools for Workbench<'_> {
    fn can_draft(&self, source: &Source, edits: &[Edit]) -> Vec<bool> {
        drafts::can_draft(source, edits)
    }

    async fn draft(
        &self,
        source: &Source,
        edits: &[Edit],
        within: Duration,
    ) -> Result<Drafts, JudgeError> {
        let deadline = Instant::now() + within;
        let drafting = Drafting {
            file: &self.file.holding(source),
            edits,
            options: self.options,
            stop: &|| (self.interrupted)() || Instant::now() > deadline,
        };
        drafting.drafts()
    }

    async fn build(&self, sources: &[Source]) -> Result<Vec<Option<Variant>>, JudgeError> {
        let together = |sources: &[Source]| {
            thread::scope(|scope| {
                let builders = sources
                    .iter()
                    .map(|source| scope.spawn(|| self.build_one(source)));
                let builders: Vec<_> = builders.collect();
                builders.into_iter().map(join).collect::<Vec<_>>()
            })
        };
        sources.chunks(self.threads).flat_map(together).collect()
    }

    async fn inspect(
        &self,
        source: &Source,
        instrument: Instrument,
        input: &str,
    ) -> Result<Vec<Sighting>, JudgeError> {
        let inspection = Inspection {
            file: &self.file.holding(source),
            input,
            options: self.options,
            stop: self.interrupted,
        };
        match inspection.with(instrument) {
            // The source itself compiles, so the compiler lacks the instrument.
            Err(JudgeError::DoesNotCompile(_) | JudgeError::Interrupted) => Ok(Vec::new()),
            result => result,
        }
    }
}
