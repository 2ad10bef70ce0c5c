//! How much of a program's standard error is kept, and how much of that is shown.
//!
//! A crash report comes last, after any debugging output, but it may be long and name its exception
//! first. So a long tail is kept until the fault has been read from it.

/// The bytes shown from the start, and from the end.
pub(crate) const SHOWN_BYTES: usize = 2048;
/// The bytes kept from the end: enough for the 1,024 frames of Java's longest trace.
pub(crate) const KEPT_TAIL_BYTES: usize = 256 << 10;
/// Stands for what was left out.
pub(crate) const GAP: &str = "\n...\n";

/// The start and the end, for a person to read.
pub(crate) fn shortened(errors: &str) -> String {
    if errors.len() <= 2 * SHOWN_BYTES {
        return errors.to_owned();
    }
    let head = &errors[..errors.floor_char_boundary(SHOWN_BYTES)];
    let tail = &errors[errors.ceil_char_boundary(errors.len() - SHOWN_BYTES)..];
    [head, GAP, tail].concat()
}
