//! The folder of one watched run: what a recorder is told, and what it leaves behind.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use gridwright_watch::Recording;
use serde::Serialize;
use tempfile::TempDir;

const MOST_STOPS: usize = 60_000;
/// The items read of a queue, a set or a list.
const MOST_ITEMS: usize = 40;
/// A table may have an unused row on each side of the board.
const BORDER: usize = 2;
/// An axis of states, such as four directions, should be whole even beside a tiny board.
const LEAST_SIDE: usize = 4;
const MOST_SIDE: usize = 24;
/// An axis up to this long is never cropped, which spares tables of directions.
const SHORT_SIDE: usize = 10;
const MOST_OUTPUT_BYTES: u64 = 1 << 20;

/// What a recorder reads of a program, and for how long.
#[derive(Serialize)]
pub struct Settings {
    /// The learner's file.
    pub(super) file: String,
    pub(super) seconds: u64,
    pub(super) stops: usize,
    pub(super) items: usize,
    /// An axis of a table that is longer than `whole_side` is read up to `side`.
    pub(super) side: usize,
    pub(super) whole_side: usize,
}

impl Settings {
    /// For a run of `file` on an input whose board has these layers, rows and columns.
    pub fn new(file: &Path, board: [usize; 3], seconds: u64) -> Self {
        // The order of a table's axes is not known yet, so each must have room for the longest.
        let longest = board.into_iter().max().unwrap_or(0);
        let side = longest.saturating_add(BORDER).clamp(LEAST_SIDE, MOST_SIDE);
        Self {
            file: file.to_string_lossy().into_owned(),
            seconds,
            stops: MOST_STOPS,
            items: MOST_ITEMS,
            side,
            whole_side: side.max(SHORT_SIDE),
        }
    }
}

pub(super) struct RunFolder(TempDir);

impl RunFolder {
    pub(super) fn new(build_folder: &Path, input: &str, settings: &Settings) -> io::Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("run-")
            .tempdir_in(build_folder)?;
        fs::write(
            folder.path().join("settings.json"),
            serde_json::to_vec(settings)?,
        )?;
        fs::write(folder.path().join("input.txt"), input)?;
        fs::write(folder.path().join("output.txt"), "")?;
        Ok(Self(folder))
    }

    /// Its path from the build folder, which has only letters, digits and a hyphen.
    pub(super) fn name(&self) -> String {
        let name = self.0.path().file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// `None` if the recorder logged nothing, not even an end.
    pub(super) fn recording(&self, board: [usize; 3]) -> Option<Recording> {
        let log = fs::read(self.0.path().join("log.jsonl")).ok()?;
        let mut output = Vec::new();
        let file = File::open(self.0.path().join("output.txt")).ok()?;
        file.take(MOST_OUTPUT_BYTES).read_to_end(&mut output).ok()?;
        let output = String::from_utf8_lossy(&output).into_owned();
        (!log.is_empty())
            .then(|| Recording::from_log(&String::from_utf8_lossy(&log), output, board))
    }
}

/// Writes a recorder's files, each given by its name and its text.
pub(super) fn write_all(folder: &Path, files: &[(&str, &str)]) -> io::Result<()> {
    files
        .iter()
        .try_for_each(|(name, text)| fs::write(folder.join(name), text))
}
