//! Turns Ctrl-C and its kin into a flag, for commands that must tidy up before they end.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal;

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether a signal has come since [`catch`].
pub(crate) fn has_come() -> bool {
    FLAG.load(Relaxed)
}

/// From now on the signals no longer end the process. The function tells whether one has come.
///
/// A signal that is ignored stays so: `nohup` and a script's `&` ask for that, so that the work goes on.
pub(crate) fn catch() -> impl Fn() -> bool + Clone + Send + Sync {
    let signals = [
        signal::SIGINT,
        signal::SIGTERM,
        #[cfg(unix)]
        signal::SIGHUP,
    ];
    for signal in signals {
        #[cfg(unix)]
        if crate::signal_action::is_ignored(signal) {
            continue;
        }
        // If that fails, the signal ends the process as it did before.
        let _ = signal_hook::flag::register(signal, FLAG.clone());
    }
    has_come
}
