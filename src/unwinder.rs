//! Links the unwinder into the binary, as Rust's own static builds do.
//!
//! Start-up is most of a small job, and each shared library adds to it. The progress bar needs the maths
//! library, and this makes up for it by dropping `libgcc_s`.
#![allow(unsafe_code)]

// SAFETY: the block declares nothing. It only names a library that comes with every GCC.
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
unsafe extern "C" {}
