//! A record in each output format. Whatever a record holds is data: each format escapes it in its own way.

pub mod annotations;
pub mod badge;
mod by_cause;
pub mod changes;
pub mod explain;
mod gate;
pub mod html;
mod ignore;
pub mod inject;
pub mod json;
pub mod junit;
pub mod lines;
pub mod markdown;
mod markdown_text;
pub mod sarif;
mod summary;
pub mod terminal;
pub mod upgrade_plan;

#[cfg(test)]
#[path = "../../samples.rs"]
mod samples;
