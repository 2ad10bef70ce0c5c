//! One description of an input, which reads, validates, writes, samples and shrinks it.
//!
//! A [`Description`] is parsed from a short text, whose language is in `docs/format.md`. An input of
//! that format is held as [`Values`], from which a problem takes its own types.
//!
//! ```
//! use gridwright_format::Description;
//! use gridwright_text::{Mode, Text};
//!
//! let format = Description::parse(
//!     r#"line N in 1..1000, M in 1..1000
//!        table map[N][M] in "0 1" glued"#,
//! )?;
//! let input = Text::from("2,3\n0,1,0\n0,0,1");
//! let (mut values, _notes) = input.read(Mode::Tolerant, |reader| format.read(reader))?;
//! let walls = values.take_grid("map", |cell| cell == b'1');
//!
//! let values = format.values().with_grid("map", &walls, |&is_wall| b'0' + u8::from(is_wall));
//! assert_eq!(values.text(), "2 3\n010\n001\n");
//! # Ok::<(), gridwright_text::ReadError>(())
//! ```
//!
//! This crate is internal to Gridwright: any release may change it.

mod alphabet;
mod canvas;
mod conform;
mod description;
mod expression;
mod item;
mod measure;
mod outline;
mod parse;
mod read;
mod rule;
mod sample;
mod shrink;
mod table;
mod values;
mod write;

pub use alphabet::minus;
pub use canvas::{Canvas, Palette, Resizing};
pub use description::{ArgumentType, Description, Signature};
pub use outline::{Field, Repetition, Statement, TableOutline};
pub use read::Seen;
pub use sample::{Fill, Kind, Scale};
pub use shrink::{Candidate, cuts};
pub use values::{Numbers, Values};

gridwright_text::texts!();
