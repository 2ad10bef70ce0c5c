//! Both ends of the pipe to a warden: a line of JSON for each job, and one for each reply.

use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use super::capture::wait_for;
use super::{Job, Reply, watch};
use crate::Stop;

/// A process that gets this as its first argument must call [`serve_as_warden`].
pub const WARDEN_FLAG: &str = "--internal-warden";

/// How soon a stop is noticed.
const TICK: Duration = Duration::from_millis(10);

/// Does jobs from standard input until that closes.
pub fn serve_as_warden() -> io::Result<()> {
    let mut line = String::new();
    while io::stdin().read_line(&mut line)? > 0 {
        let reply = match watch::run(
            &serde_json::from_str(&std::mem::take(&mut line))?,
            io::stdin().as_fd(),
        ) {
            Ok(Some(outcome)) => Reply::Ran(outcome),
            Ok(None) => break,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Reply::NotFound,
            Err(error) => Reply::Failed(error.to_string()),
        };
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

/// A running warden. Dropping it ends its program too.
pub(crate) struct Warden {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Warden {
    pub(crate) fn start() -> io::Result<Self> {
        // In a group of its own, it is spared the terminal's Ctrl-C and lives to clean up.
        let mut process = Command::new(std::env::current_exe()?)
            .arg(WARDEN_FLAG)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { process, replies })
    }

    /// The reply, with the warden for further use; `None` if `stop` came first.
    pub(crate) fn ask(mut self, job: &Job, stop: &Stop<'_>) -> io::Result<Option<(Reply, Self)>> {
        let requests = self
            .process
            .stdin
            .as_mut()
            .ok_or(io::ErrorKind::BrokenPipe)?;
        requests.write_all((serde_json::to_string(job)? + "\n").as_bytes())?;
        while wait_for([Some(self.replies.get_ref().as_fd())], TICK)? == [false] {
            if stop() {
                return Ok(None);
            }
        }
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        Ok(Some((serde_json::from_str(&line)?, self)))
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        // A reply that nobody reads would keep it from ending.
        let _ = io::copy(&mut self.replies, &mut io::sink());
        let _ = self.process.wait();
    }
}
