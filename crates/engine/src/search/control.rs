use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{Error, SimdLevel};

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// An estimate of the part that is done, from 0 to 1.
    pub fraction: f64,
}

type Observer = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// What a search may use, and who watches it. By default: all cores, the widest vectors, no observer.
///
/// ```
/// use std::ops::ControlFlow;
/// use gridwright_engine::{Control, Error, queens};
///
/// let impatient = Control::new().with_observer(|_progress| ControlFlow::Break(()));
/// assert_eq!(queens::count(30, &impatient), Err(Error::Cancelled));
/// ```
#[derive(Clone, Default)]
pub struct Control {
    threads: usize,
    simd_cap: Option<SimdLevel>,
    observer: Option<Arc<Observer>>,
}

impl Control {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads, the caller's included; 0 means one per core.
    /// Without the `threads` feature, all work stays on the caller's thread.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Uses no instructions above this level.
    #[must_use]
    pub fn with_simd(self, cap: SimdLevel) -> Self {
        Self {
            simd_cap: Some(cap),
            ..self
        }
    }

    /// Calls `observer` many times a second during a long search, from any of its threads.
    /// When it returns `Break`, the search ends with [`Error::Cancelled`].
    #[must_use]
    pub fn with_observer(
        self,
        observer: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            observer: Some(Arc::new(observer)),
            ..self
        }
    }

    /// The most threads that a search will use.
    pub fn threads(&self) -> usize {
        match self.threads {
            _ if cfg!(not(feature = "threads")) => 1,
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        }
    }

    /// The instruction level that a search will use on this processor.
    pub fn simd(&self) -> SimdLevel {
        self.resolved_simd().0
    }

    pub(crate) fn vectors(&self) -> fearless_simd::Level {
        self.resolved_simd().1
    }

    fn resolved_simd(&self) -> (SimdLevel, fearless_simd::Level) {
        self.simd_cap.unwrap_or(SimdLevel::Avx512).resolve()
    }

    /// Tells the observer which part of the work is done, from 0 to 1. A search of your own calls this now and then,
    /// and stops on [`Error::Cancelled`].
    pub fn report(&self, fraction: f64) -> Result<(), Error> {
        match &self.observer {
            Some(observer) if observer(Progress { fraction }).is_break() => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }

    /// Runs a search as part of a unit: on this thread alone, with its reports turned into pulses.
    pub(crate) fn within<T>(
        &self,
        pulse: &Pulse,
        work: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let pulse = pulse.clone();
        work(&self.with_beat(move || pulse.beat()).with_threads(1))
    }

    /// A copy that calls `beat` in place of each report, and is cancelled when that fails.
    pub(crate) fn with_beat(
        &self,
        beat: impl Fn() -> Result<(), Error> + Send + Sync + 'static,
    ) -> Self {
        self.clone().with_observer(move |_| match beat() {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        })
    }

    /// Runs `work` on units `0..count` and returns the results in order. Each thread makes one
    /// scratch value and takes the next unit when it is free. A long unit calls its [`Pulse`].
    pub(crate) fn map_units<S, T: Send>(
        &self,
        count: usize,
        worth_threads: bool,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, usize, &Pulse) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let pulse = Pulse {
            control: self.clone(),
            count,
            shared: Arc::default(),
        };
        let Shared { next, done } = &*pulse.shared;
        let worker = || {
            let (mut scratch, mut results) = (scratch(), Vec::new());
            while let Some(unit) = Some(next.fetch_add(1, Relaxed)).filter(|&unit| unit < count) {
                let result = pulse.beat().and_then(|()| work(&mut scratch, unit, &pulse));
                results.push((unit, result.inspect_err(|_| next.store(STOPPED, Relaxed))?));
                done.fetch_add(1, Relaxed);
            }
            Ok(results)
        };
        let threads = if worth_threads {
            self.threads().min(count)
        } else {
            1
        };
        let mut results = std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, worker).ok();
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let join = |helper: std::thread::ScopedJoinHandle<'_, _>| {
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            let mut parts: Vec<Result<Vec<_>, Error>> = std::iter::once(worker())
                .chain(helpers.into_iter().map(join))
                .collect();
            // A failing unit cancels the others, so its own error goes first.
            parts.sort_by_key(|part| matches!(part, Err(Error::Cancelled)));
            parts
                .into_iter()
                .collect::<Result<Vec<_>, _>>()
                .map(|parts| parts.into_iter().flatten().collect::<Vec<_>>())
        })?;
        results.sort_unstable_by_key(|&(unit, _)| unit);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}

/// Reports progress from inside a unit of work, and fails once the search is cancelled.
#[derive(Clone)]
pub(crate) struct Pulse {
    control: Control,
    count: usize,
    shared: Arc<Shared>,
}

/// The next unit to start, and the number of finished ones.
#[derive(Default)]
struct Shared {
    next: AtomicUsize,
    done: AtomicUsize,
}

/// What `next` jumps to when a unit fails.
const STOPPED: usize = usize::MAX / 2;

impl Pulse {
    pub(crate) fn beat(&self) -> Result<(), Error> {
        match self.shared.next.load(Relaxed) {
            STOPPED.. => Err(Error::Cancelled),
            _ => self
                .control
                .report(self.shared.done.load(Relaxed) as f64 / self.count as f64),
        }
    }
}

/// Counts work, so that a search reports often enough to stop promptly but not so often that it slows.
pub(crate) struct Pacer {
    interval: usize,
    since_report: usize,
}

impl Pacer {
    pub(crate) fn every(interval: usize) -> Self {
        Self {
            interval,
            since_report: 0,
        }
    }

    #[inline]
    pub(crate) fn is_due_after(&mut self, work: usize) -> bool {
        self.since_report += work;
        let due = self.since_report >= self.interval;
        if due {
            self.since_report = 0;
        }
        due
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("threads", &self.threads)
            .field("simd_cap", &self.simd_cap)
            .finish_non_exhaustive()
    }
}
