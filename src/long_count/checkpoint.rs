//! Runs a count while its record is saved to a file.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use gridwright_engine::Error;
use gridwright_engine::split::Count;
use gridwright_records::Record;
use gridwright_text::{printable, say};

use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::{TEXTS, interrupt};

const INTERVAL: Duration = Duration::from_secs(1);

/// The sum of the record's units.
pub(super) fn run(count: &Count, fresh: Record, path: &Path, console: &Console) -> Result<u128, Failure> {
    let interrupted = interrupt::catch();
    let save = |record: &Record| replace(path, &record.to_line()).map_err(|error| Failure::cannot_write(path, &error));
    let is_resumed = path.try_exists().map_err(|error| Failure::cannot_write(path, &error))?;
    let mut record = if is_resumed { load(path, &fresh, console)? } else { fresh };
    let (left, all) = (record.units_left(), record.own_units().len());
    if is_resumed && left.is_empty() {
        return Ok(record.sum());
    }
    save(&record)?;
    if is_resumed {
        console.note(&say!("resuming", done = all - left.len(), all));
    }

    let control = console
        .control()
        .with_observer(move |_| if interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) });
    let (sender, finished) = mpsc::channel();
    let result = std::thread::scope(|scope| {
        let (left, control) = (&left, &control);
        let counting = scope.spawn(move || count.sum(left, control, |unit, part| _ = sender.send((unit, part))));
        let (mut next_save, mut done, mut has_failed) = (Instant::now() + INTERVAL, 0, false);
        loop {
            match finished.recv_timeout(next_save.saturating_duration_since(Instant::now())) {
                Ok((unit, part)) => {
                    record.add(unit, part);
                    done += 1;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return counting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                }
            }
            console.show_progress(done as f64 / left.len() as f64);
            if Instant::now() >= next_save {
                // The count goes on: the last good file stands, and the disk may recover.
                let failure = save(&record).err();
                let has_just_failed = !std::mem::replace(&mut has_failed, failure.is_some());
                failure.filter(|_| has_just_failed).map(|failure| failure.report(console));
                next_save = Instant::now() + INTERVAL;
            }
        }
    });
    match (result, save(&record)) {
        (Ok(_), Ok(())) => Ok(record.sum()),
        (Ok(_), Err(failure)) => {
            // The result must not be lost with the file.
            console.print_error(record.to_line().trim_end());
            Err(failure)
        }
        (Err(Error::Cancelled), saved) => saved.and(Err(Failure::Interrupted)),
        (Err(error), _) => Err(error.into()),
    }
}

fn load(path: &Path, fresh: &Record, console: &Console) -> Result<Record, Failure> {
    let refuse = |cause| Failure::Usage(say!("checkpoint-refused", file = printable(&path.to_string_lossy()), cause));
    // A checkpoint named `-` is a file like any other.
    let file = if path == "-" { Path::new("./-") } else { path };
    fresh.resumed(&Input::open(Some(file), console)?.into_text(console)?).map_err(refuse)
}

/// The file is at all times either its old self or its new self, even if the power fails.
fn replace(path: &Path, contents: &str) -> io::Result<()> {
    // A link keeps pointing at the file, even before there is one.
    let target = path.canonicalize().or_else(|_| path.read_link().map(|target| path.with_file_name(target)));
    let path = target.unwrap_or_else(|_| path.to_owned());
    let mut draft = path.clone().into_os_string();
    draft.push(format!(".{}.tmp", std::process::id()));
    let written = std::fs::File::create(&draft)
        .and_then(|mut file| file.write_all(contents.as_bytes()).and_then(|()| file.sync_all()));
    written.and_then(|()| std::fs::rename(&draft, path)).inspect_err(|_| _ = std::fs::remove_file(&draft))
}
