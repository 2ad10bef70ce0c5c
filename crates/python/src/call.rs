//! What every call shares: the released GIL, Ctrl-C, errors, warnings, and pictures.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use gridwright_engine::Control;
use gridwright_text::{Lang, Message, ReadError};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    gridwright,
    NoSolutionError,
    PyValueError,
    "The input could be read, but it has no solution."
);

/// A warning points at the line that called the package. Level 1 is the package's own function.
const CALLERS_STACK_LEVEL: u8 = 2;

/// Anything that becomes a Python exception.
pub(crate) struct Refusal(pub(crate) PyErr);

impl<E: std::fmt::Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(PyValueError::new_err(error.to_string()))
    }
}

thread_local! {
    /// The notes of one [`call`], whose work has a thread of its own.
    static NOTES: RefCell<Vec<Message>> = const { RefCell::new(Vec::new()) };
}

/// Makes a reader's notes Python warnings, once the [`call`] in whose work this is used has ended.
pub(crate) fn warn(notes: Vec<Message>) {
    // A skipped title changes no answer.
    let worth_telling = notes
        .into_iter()
        .filter(|note| note.id() != "title-skipped");
    NOTES.with_borrow_mut(|kept| kept.extend(worth_telling));
}

/// The value that a reader gives. Its notes go to [`warn`].
pub(crate) fn value_of<T>(read: Result<(T, Vec<Message>), ReadError>) -> Result<T, Refusal> {
    let (value, notes) = read?;
    warn(notes);
    Ok(value)
}

/// Does `work` without the GIL. It gets a thread of its own, since only this one can see Ctrl-C.
pub(crate) fn call<T: Send>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(&Control) -> Result<T, Refusal> + Send,
) -> PyResult<T> {
    call_polling(py, threads, None, work)
}

/// As [`call`], and calls `poll` whenever it looks for Ctrl-C. An exception from it stops the work and is passed on.
pub(crate) fn call_polling<T: Send>(
    py: Python<'_>,
    threads: usize,
    poll: Option<Py<PyAny>>,
    work: impl FnOnce(&Control) -> Result<T, Refusal> + Send,
) -> PyResult<T> {
    let check = |py: Python<'_>| -> PyResult<()> {
        py.check_signals()?;
        if let Some(poll) = &poll {
            poll.call0(py)?;
        }
        Ok(())
    };
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&is_cancelled);
    let observer = move |_| {
        if seen.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let control = Control::new().with_threads(threads).with_observer(observer);
    let (result, notes) = py.detach(|| {
        std::thread::scope(|scope| -> PyResult<_> {
            let (alive, ended) = mpsc::channel::<()>();
            let working = std::thread::Builder::new().spawn_scoped(scope, || {
                let _alive = alive;
                let result = work(&control);
                (result, NOTES.take())
            })?;
            while ended.recv_timeout(Duration::from_millis(50))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                Python::attach(check).inspect_err(|_| is_cancelled.store(true, Relaxed))?;
            }
            Ok(working
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })?;
    // Before any error, which a note may explain.
    for note in notes {
        let arguments = (
            note.to(Lang::En),
            py.get_type::<PyUserWarning>(),
            CALLERS_STACK_LEVEL,
        );
        py.import("warnings")?.call_method1("warn", arguments)?;
    }
    result.map_err(|refusal| refusal.0)
}

/// A solution that is drawn only when somebody looks.
#[pyclass(frozen, module = "gridwright._core")]
pub(crate) struct Picture(Box<dyn Fn() -> String + Send + Sync>);

impl Picture {
    pub(crate) fn new(draw: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self(Box::new(draw))
    }
}

#[pymethods]
impl Picture {
    fn svg(&self, py: Python<'_>) -> String {
        py.detach(|| self.0())
    }
}
