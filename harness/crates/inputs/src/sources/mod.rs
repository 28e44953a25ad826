//! The sources in a row's `install`, downloaded, built and read. Each of the [`kinds`] is a [`Source`].

mod build;
pub mod chart;
pub(crate) mod chart_archive;
mod chart_dependencies;
mod chart_files;
pub(crate) mod chart_pull;
mod chart_spec;
mod installable;
pub mod kinds;
mod live_release;
pub mod load;
pub mod olm;
pub mod post_render;
pub mod sensitive;
mod source;
mod values_schema;

pub use self::{
    chart::Chart,
    chart_spec::ChartSpec,
    installable::{Call, Installable},
    live_release::LiveRelease,
    source::Source,
};
