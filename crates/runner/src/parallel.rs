//! Runs the judge's jobs on several threads, with the result of running them in order.
//!
//! Threads take numbered jobs from one queue. A hit stops every job with a higher number, while those
//! with a lower one are waited for, so the number of threads changes nothing but the time.

use std::io;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use gridwright_judge::{Batch, Finish, Host, Job, JudgeError, Step};

use crate::{Program, Stop};

/// A problem's model recurses about as deeply as a learner's program does.
const STACK_BYTES: usize = 32 << 20;

/// What became of a job: `None` if it was stopped.
type JobResult<T> = Result<Option<ControlFlow<T, T>>, JudgeError>;

/// A host that blocks while its threads work, so its futures are ready when they are first polled.
pub struct ParallelHost<'a> {
    program: &'a dyn Program,
    threads: usize,
    interrupted: &'a Stop<'a>,
    on_progress: &'a (dyn Fn(f64) + Sync),
    start: Instant,
}

impl<'a> ParallelHost<'a> {
    /// `interrupted` says whether the user has asked to stop. `on_progress` is told how much of the
    /// hunt is done, from 0 to 1.
    pub fn new(
        program: &'a dyn Program,
        threads: usize,
        interrupted: &'a Stop<'a>,
        on_progress: &'a (dyn Fn(f64) + Sync),
    ) -> Self {
        Self {
            program,
            threads,
            interrupted,
            on_progress,
            start: Instant::now(),
        }
    }

    fn work<T>(&self, job: Job<'_, T>, stop: &Stop<'_>) -> JobResult<T> {
        if stop() {
            return Ok(None);
        }
        match job()? {
            Step::Skip(result) => Ok(Some(ControlFlow::Continue(result))),
            Step::Run { run, assess } => Ok(self.program.run(&run, stop)?.map(assess)),
        }
    }
}

impl Host for ParallelHost<'_> {
    async fn run<'a, T: Send + 'a>(
        &self,
        batch: Batch<impl Iterator<Item = Job<'a, T>> + Send>,
    ) -> Result<Finish<T>, JudgeError> {
        let most_jobs = batch.jobs.size_hint().1.unwrap_or(usize::MAX);
        let threads = if batch.runs_alone {
            1
        } else {
            self.threads.max(1).min(most_jobs)
        };
        let queue = Mutex::new(batch.jobs.enumerate());
        let last_needed = AtomicUsize::new(usize::MAX);
        let finished = AtomicUsize::new(0);

        let worker = || {
            let mut results = Vec::new();
            while let Some((index, job)) = queue.lock().ok().and_then(|mut jobs| jobs.next()) {
                let is_moot =
                    || index > last_needed.load(Relaxed) || self.should_stop(batch.deadline);
                let result = self.work(job, &is_moot);
                if let Some(progress) = batch.progress {
                    (self.on_progress)(progress.after(finished.fetch_add(1, Relaxed) + 1));
                }
                let goes_on = matches!(result, Ok(Some(ControlFlow::Continue(_))));
                results.push((index, result));
                if !goes_on {
                    last_needed.fetch_min(index, Relaxed);
                    break;
                }
            }
            results
        };
        let results = thread::scope(|scope| {
            let workers = (0..threads)
                .map(|_| spawn(scope, worker))
                .collect::<io::Result<Vec<_>>>()?;
            io::Result::Ok(workers.into_iter().flat_map(join).collect())
        })?;
        in_order(results)
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn is_interrupted(&self) -> bool {
        (self.interrupted)()
    }

    fn stop_reusing(&self) {
        self.program.stop_reusing();
    }
}

/// What one thread would have made of these numbered results.
fn in_order<T>(mut results: Vec<(usize, JobResult<T>)>) -> Result<Finish<T>, JudgeError> {
    results.sort_by_key(|(index, _)| *index);
    let mut finish = Finish {
        passed: Vec::new(),
        hit: None,
        was_stopped: false,
    };
    for (_, result) in results {
        match result? {
            Some(ControlFlow::Continue(passed)) => finish.passed.push(passed),
            Some(ControlFlow::Break(hit)) => {
                finish.hit = Some(hit);
                break;
            }
            None => {
                finish.was_stopped = true;
                break;
            }
        }
    }
    Ok(finish)
}

/// Does the work on a stack that suits a problem's model, which the diagnosis runs.
pub fn with_large_stack<T: Send>(
    work: impl FnOnce() -> Result<T, JudgeError> + Send,
) -> Result<T, JudgeError> {
    thread::scope(|scope| join(spawn(scope, work)?))
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> io::Result<ScopedJoinHandle<'scope, T>> {
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn_scoped(scope, work)
}

pub(crate) fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
