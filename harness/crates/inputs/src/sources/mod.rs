//! The sources in a row's `install`, downloaded, built and read. Each of the [`kinds`] is a [`Source`].

mod build;
pub mod chart;
mod chart_archive;
mod chart_dependencies;
mod chart_files;
mod chart_pull;
mod chart_spec;
mod installable;
pub mod kinds;
pub mod load;
pub mod olm;
pub mod post_render;
pub mod sensitive;
mod source;
mod values_schema;

pub use self::{chart::Chart, chart_spec::ChartSpec, installable::Installable, source::Source};
