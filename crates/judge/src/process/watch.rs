//! In the warden: one run, from its start to the end of its whole process group.

use std::fs::File;
use std::io;
use std::os::fd::BorrowedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
use wait4::Wait4;

use super::capture::{Capture, wait_for};
use super::usage::Usage;
use super::{Job, limits};
use crate::{Ending, Outcome};

/// How often time and memory are measured.
const SAMPLE: Duration = Duration::from_millis(25);
/// The bytes kept from the start of standard error, and from its end.
const ERRORS_KEPT: usize = 2048;

/// Why the watch ended.
enum Event {
    Exited,
    Stopped(Ending),
    JudgeLeft,
}

struct Watch<'a> {
    job: &'a Job,
    leader: Pid,
    output: Capture,
    errors: Capture,
    usage: Usage,
}

/// The outcome, or `None` if the judge closed its pipe first.
pub(super) fn run(job: &Job, judge: BorrowedFd<'_>) -> io::Result<Option<Outcome>> {
    let mut command = Command::new(&job.words[0]);
    command
        .args(&job.words[1..])
        .current_dir(&job.working_folder)
        .env("TMPDIR", &job.scratch_folder)
        .process_group(0);
    command
        .stdin(File::open(&job.input)?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    limits::impose(&mut command, job.limits);
    let mut child = command.spawn()?;
    let (output, errors) = (
        Capture::new(child.stdout.take(), job.most_output, 0),
        Capture::new(child.stderr.take(), ERRORS_KEPT, ERRORS_KEPT),
    );
    let mut watch = Watch {
        job,
        leader: Pid::from_child(&child),
        output,
        errors,
        usage: Usage::default(),
    };

    let event = watch.until_the_end(judge);
    // The leader is not reaped yet, so its number cannot have gone to another process.
    let _ = kill_process_group(watch.leader, Signal::KILL);
    let _ = kill_process(watch.leader, Signal::KILL);
    let ended = child.wait4()?;
    watch.read_the_rest()?;

    let usage = watch.usage.max(Usage {
        time: ended.rusage.utime + ended.rusage.stime,
        memory: ended.rusage.maxrss,
    });
    watch.usage = usage;
    let own_ending = ended.status.code().map_or(
        Ending::Signalled(ended.status.signal().unwrap_or(0)),
        Ending::Exited,
    );
    let ending = match event? {
        Event::Exited => watch.exceeded().unwrap_or(own_ending),
        Event::Stopped(ending) => ending,
        Event::JudgeLeft => return Ok(None),
    };
    Ok(Some(Outcome {
        ending,
        output: watch.output.into_text(),
        errors: watch.errors.into_text(),
        time: usage.time,
        memory: usage.memory,
    }))
}

impl Watch<'_> {
    fn until_the_end(&mut self, judge: BorrowedFd<'_>) -> io::Result<Event> {
        let start = Instant::now();
        let (mut next_sample, mut nap) = (start + SAMPLE, Duration::from_micros(30));
        while waitid(
            WaitId::Pid(self.leader),
            WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT,
        )?
        .is_none()
        {
            // Pipes close a moment before the exit shows, so then the naps start short.
            let are_pipes_closed = self.output.source().is_none() && self.errors.source().is_none();
            nap = if are_pipes_closed {
                (nap * 2).min(SAMPLE)
            } else {
                nap
            };
            if self.read_for(if are_pipes_closed { nap } else { SAMPLE }, Some(judge))?[2] {
                return Ok(Event::JudgeLeft);
            }
            if Instant::now() >= next_sample {
                self.usage = self
                    .usage
                    .max(Usage::of_group(self.leader.as_raw_nonzero().get() as u32));
                next_sample = Instant::now() + SAMPLE;
            }
            let is_idle = start.elapsed() > 2 * self.job.limits.time + Duration::from_secs(1);
            if let Some(ending) = self.exceeded().or(is_idle.then_some(Ending::Idle)) {
                return Ok(Event::Stopped(ending));
            }
        }
        Ok(Event::Exited)
    }

    /// Reads what comes within `most`. Returns whether the output, the errors and `other` were ready.
    fn read_for(&mut self, most: Duration, other: Option<BorrowedFd<'_>>) -> io::Result<[bool; 3]> {
        let ready = wait_for([self.output.source(), self.errors.source(), other], most)?;
        for (capture, _) in [&mut self.output, &mut self.errors]
            .into_iter()
            .zip(ready)
            .filter(|(_, is_ready)| *is_ready)
        {
            capture.read()?;
        }
        Ok(ready)
    }

    /// Empties the pipes. A process that left the group may still be writing, so this is bounded.
    fn read_the_rest(&mut self) -> io::Result<()> {
        for _ in 0..64 {
            if !self.read_for(Duration::ZERO, None)?.contains(&true) {
                break;
            }
        }
        Ok(())
    }

    fn exceeded(&self) -> Option<Ending> {
        let limits = [
            (
                self.usage.memory > self.job.limits.memory,
                Ending::OutOfMemory,
            ),
            (self.usage.time > self.job.limits.time, Ending::OutOfTime),
            (
                self.output.total > self.job.most_output,
                Ending::TooMuchOutput,
            ),
        ];
        limits
            .into_iter()
            .find_map(|(is_exceeded, ending)| is_exceeded.then_some(ending))
    }
}
