//! What a long count stores: checkpoints, and the results of shards. Every later release must read them:
//! see docs/long-counts.md.
//!
//! This crate is internal to Gridwright: any release may change its interface.

mod merger;
mod record;
mod shard;

pub use merger::Merger;
pub use record::Record;
pub use shard::Shard;

gridwright_text::texts!();
