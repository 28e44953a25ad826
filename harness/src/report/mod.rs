//! A record in each output format. Whatever a record holds is data: each format escapes it in its own way.

pub mod explain;
pub mod json;
pub mod junit;
pub mod markdown;
mod summary;
pub mod terminal;
