//! Finding the rows of a table in what a user already has: files, a repository or a live cluster. Each thing that is
//! installed by itself is an [`Application`], and becomes one row.

mod application;
mod bootstrap;
pub mod cluster;
mod deferral;
mod deployer;
pub mod deployers;
mod glance;
mod installed;
pub mod names;
mod repository;
mod roots;
mod rows;
mod scope;
mod search;
pub mod survey;
mod view;
mod walk;

pub use self::{
    application::{Application, Found},
    deferral::Deferral,
    roots::Roots,
    rows::{each_once, rows},
    walk::survey,
};
