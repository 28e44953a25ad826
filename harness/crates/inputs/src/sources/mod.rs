//! The sources in a row's `install`, downloaded, built and read.

pub mod chart;
mod chart_files;
mod installable;
mod kustomize;
pub mod load;
mod load_chart;
pub mod olm;
mod values_schema;

pub use self::installable::{Chart, Installable};
