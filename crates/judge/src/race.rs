//! Runs jobs in parallel, with the result of running them in order.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{JudgeError, Stop};

/// A textbook solver recurses about as deeply as a learner's program does.
const STACK_BYTES: usize = 32 << 20;

pub(crate) struct Finish<Hit, Miss> {
    /// The results of the jobs before the hit, in order.
    pub(crate) passed: Vec<Miss>,
    pub(crate) hit: Option<Hit>,
    pub(crate) was_stopped: bool,
}

/// Works through `jobs` up to the first that breaks. Later jobs are stopped, and earlier ones
/// are waited for, so the thread count changes nothing. `work` gives `None` when it was stopped.
pub(crate) fn race<Job, Hit: Send, Miss: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    threads: usize,
    stop: &Stop<'_>,
    work: impl Fn(Job, &Stop<'_>) -> Result<Option<ControlFlow<Hit, Miss>>, JudgeError> + Sync,
) -> Result<Finish<Hit, Miss>, JudgeError> {
    let (jobs, last_needed) = (Mutex::new(jobs.enumerate()), AtomicUsize::new(usize::MAX));
    let worker = || {
        let mut results = Vec::new();
        while let Some((index, job)) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) {
            let is_moot = || index > last_needed.load(Relaxed) || stop();
            let result = if is_moot() {
                Ok(None)
            } else {
                work(job, &is_moot)
            };
            let goes_on = matches!(result, Ok(Some(ControlFlow::Continue(_))));
            results.push((index, result));
            if !goes_on {
                last_needed.fetch_min(index, Relaxed);
                break;
            }
        }
        results
    };
    let mut results = std::thread::scope(|scope| {
        let spawn = |_| {
            std::thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, worker)
        };
        let workers = (0..threads).map(spawn).collect::<Result<Vec<_>, _>>()?;
        let joined = workers.into_iter().map(|worker| {
            worker
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        Ok::<Vec<_>, JudgeError>(joined.flatten().collect())
    })?;
    results.sort_by_key(|(index, _)| *index);
    let mut passed = Vec::new();
    for (_, result) in results {
        match result? {
            Some(ControlFlow::Continue(miss)) => passed.push(miss),
            Some(ControlFlow::Break(hit)) => {
                return Ok(Finish {
                    passed,
                    hit: Some(hit),
                    was_stopped: false,
                });
            }
            None => {
                return Ok(Finish {
                    passed,
                    hit: None,
                    was_stopped: true,
                });
            }
        }
    }
    Ok(Finish {
        passed,
        hit: None,
        was_stopped: false,
    })
}
