//! The judge's stages on a toy problem, with a program and a host that live in this process.

mod confirming;
mod diagnosing;
mod host;
mod hosting;
mod shrinking;
mod toy;
