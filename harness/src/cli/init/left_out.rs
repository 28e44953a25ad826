//! Saying what `init` found and did not use.

use anyhow::Result;
use kubematrix_model::prose::{clip, one_line};

use crate::cli::output;

pub fn left_out(what: impl std::fmt::Display, why: impl std::fmt::Display) -> Result<()> {
    output::data(&format!("left out {}\n", clip(&one_line(&format!("{what}: {why}")), 300)))
}
