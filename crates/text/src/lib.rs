//! Text as people really have it: decoding, one reader for all formats, errors that point at a place,
//! and messages in English and Korean.
//!
//! This crate is internal to Gridwright: any release may change it.

mod chunks;
mod decode;
mod error;
pub mod json;
mod message;
mod reader;
pub mod sheet;
mod sorts;

pub use chunks::{CHUNK_BYTES, Chunks};
pub use decode::{MAX_INPUT_BYTES, Text, decode};
pub use error::{ReadError, printable, shortened};
pub use message::{Argument, Lang, Message, Texts};
pub use reader::{Decimal, Field, Layout, MAX_CELLS, Mode, Reader, Size, Symbols, Token};
pub use sorts::Sort;

texts!();
