//! C and C++ are watched by gdb, which a script in its own Python drives.

use std::ffi::OsString;
use std::io;

use super::run_folder::{RunFolder, write_all};
use crate::Submission;
use crate::languages::words;

pub(super) fn install(submission: &Submission) -> io::Result<()> {
    let files = [
        ("gdb_recorder.py", include_str!("gdb_recorder.py")),
        ("gdb_values.py", include_str!("gdb_values.py")),
        ("stop_log.py", include_str!("../stop_log.py")),
    ];
    write_all(submission.build_dir.folder(), &files)
}

pub(super) fn command(program: &[OsString], folder: &RunFolder) -> Vec<OsString> {
    let script = format!(
        "python import sys; sys.path.insert(0, '.'); import gdb_recorder; gdb_recorder.record('{}')",
        folder.name()
    );
    // The user's own settings stay out, and so do libraries' symbols, which are slow to read or to download.
    let mut words = words!["gdb", "-nx", "-batch-silent"];
    words.extend(words!["-iex", "set debuginfod enabled off"]);
    words.extend(words!["-iex", "set debug-file-directory"]);
    words.extend(words!["-ex", script, "--args"]);
    words.extend_from_slice(program);
    words
}
