//! matrix.toml, checked and expanded to a [`Matrix`] with one [`Row`] for each release.

mod draft;
pub mod format;
mod kind;
mod located;
mod matrix;
mod names;
mod place;
mod platforms;
mod policy;
mod row;
mod run;
pub mod secrets;
mod toml_tree;
pub mod write;

pub use self::{
    draft::Tags,
    format::{ApplyMode, UninstallMode},
    located::Located,
    matrix::{Matrix, directory_of, find, load, mirrors, repositories},
    names::{namespace_name, release_name},
    platforms::Platforms,
    row::{Gates, Row, UNNAMED_RELEASE},
    run::RunSettings,
};
