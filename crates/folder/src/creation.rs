//! Makes a folder from one right program and some samples.

use std::io;
use std::path::Path;

use gridwright_runner::Origin;
use gridwright_structure::Structure;
use gridwright_text::{Lang, Message, say};

use crate::contents::{DESCRIPTION, METADATA, answer_file};
use crate::error::shown;
use crate::folder::tidied;
use crate::metadata::{USUAL_MEGABYTES, USUAL_MILLISECONDS};
use crate::{Folder, FolderError, Settings, TEXTS};

/// An input of the problem.
pub struct Sample<'a> {
    /// The user's file, beside which its `.out` may lie.
    pub path: &'a Path,
    /// Its text.
    pub text: String,
}

/// A folder that has been made.
pub struct Creation {
    /// Why it has no description, if it has none.
    pub undescribed: Option<Message>,
}

impl Creation {
    /// Makes the whole folder or nothing. It must not exist yet, or be empty.
    pub fn make(
        folder: &Path,
        reference: &Path,
        samples: &[Sample<'_>],
        settings: Settings,
    ) -> Result<Self, FolderError> {
        let is_taken = folder.exists()
            && !folder
                .read_dir()
                .is_ok_and(|mut entries| entries.next().is_none());
        if is_taken {
            return Err(FolderError::Faulty(say!(
                TEXTS,
                "folder-taken",
                folder = shown(folder)
            )));
        }
        if !Origin::is_source(reference) {
            return Err(FolderError::Faulty(say!(
                TEXTS,
                "reference-language",
                file = shown(reference)
            )));
        }
        if let Some(empty) = samples.iter().find(|sample| sample.text.trim().is_empty()) {
            return Err(FolderError::Faulty(say!(
                TEXTS,
                "empty-sample",
                file = shown(empty.path)
            )));
        }
        let inputs: Vec<String> = samples.iter().map(Sample::tidied).collect();
        let draft = Structure::draft(&inputs, settings.lang);
        let mut files = files(reference, samples, settings.lang)?;
        files.extend(
            draft
                .iter()
                .map(|draft| (DESCRIPTION.to_owned(), draft.clone().into())),
        );

        let cannot_write = |error: io::Error| {
            let cause = error.to_string();
            FolderError::Environment(say!(TEXTS, "cannot-write", folder = shown(folder), cause))
        };
        let trial = tempfile::tempdir().map_err(cannot_write)?;
        write_all(trial.path(), &files).map_err(cannot_write)?;
        // Messages should name the user's own file, and not its copy.
        let trial_folder = Folder::open(trial.path(), settings)?.with_reference(reference);
        trial_folder.reference()?;
        for sample in samples {
            sample.try_in(&trial_folder)?;
        }
        write_all(folder, &files).map_err(cannot_write)?;
        Ok(Self {
            undescribed: draft.err(),
        })
    }
}

impl Sample<'_> {
    fn tidied(&self) -> String {
        tidied(self.text.trim_start_matches('\n'))
    }

    fn try_in(&self, folder: &Folder) -> Result<(), FolderError> {
        let unreadable = |error| FolderError::Unreadable(shown(self.path), error);
        let (input, _) = folder
            .read(&self.tidied().as_str().into())
            .map_err(unreadable)?;
        let actual = folder.solve(&input).map_err(|error| match error {
            FolderError::Faulty(why) => FolderError::Faulty(say!(
                TEXTS,
                "fails-on-sample",
                sample = shown(self.path),
                why
            )),
            other => other,
        })?;
        match answer_file(self.path) {
            Some(answer) => folder.expect_agreement(&input, &actual, &answer),
            None => Ok(()),
        }
    }
}

/// The names and contents of all the files but the description.
fn files(
    reference: &Path,
    samples: &[Sample<'_>],
    lang: Lang,
) -> Result<Vec<(String, Vec<u8>)>, FolderError> {
    let read =
        |path: &Path| std::fs::read(path).map_err(|error| FolderError::cannot_read(path, &error));
    let extension = reference.extension().unwrap_or_default().to_string_lossy();
    let heading = say!(TEXTS, "metadata-heading").to(lang);
    let metadata = format!(
        "# {heading}\ntimeLimitMs: {USUAL_MILLISECONDS}\nmemoryLimitMb: {USUAL_MEGABYTES}\n"
    );
    let mut files = vec![
        (format!("correct.{extension}"), read(reference)?),
        (METADATA.to_owned(), metadata.into()),
    ];
    for (number, sample) in (1..).zip(samples) {
        files.push((format!("sample_{number}.in"), sample.tidied().into()));
        if let Some(answer) = answer_file(sample.path) {
            files.push((format!("sample_{number}.out"), read(&answer)?));
        }
    }
    Ok(files)
}

fn write_all(folder: &Path, files: &[(String, Vec<u8>)]) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    files
        .iter()
        .try_for_each(|(name, contents)| std::fs::write(folder.join(name), contents))
}
