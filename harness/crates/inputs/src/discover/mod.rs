//! Finding the rows of a table in what a user already has: files, a repository or a live cluster. Each thing that is
//! installed by itself is an [`Application`], and becomes one row.

mod application;
pub mod cluster;
mod deployer;
pub mod deployers;
mod graph;
pub mod names;
mod repository;
mod rows;
mod scope;
pub mod survey;
mod view;
mod walk;

pub use self::{
    application::{Application, Found},
    graph::Graph,
    rows::rows,
    walk::survey,
};
