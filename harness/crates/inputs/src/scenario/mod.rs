//! Scenarios: steps that must hold once an operator is installed. A [`Scenario`] is read and checked before any cluster
//! starts. `drive` acts it out.

mod condition;
mod definition;
pub mod format;
pub mod load;
pub mod matcher;
mod script;
mod step;
pub mod suite;
mod text;
pub mod workspace;

pub use self::{
    definition::Scenario,
    script::Shell,
    step::{Action, Step},
    text::NAMESPACE_TOKEN,
};
