//! Plain types and facts about Kubernetes that every other module shares. Nothing here does any input or output.

pub mod apis;
mod column;
mod component;
mod object;
mod platform;

pub use self::{
    column::{Capabilities, Column},
    component::{Component, ContainerKind, Role, RunsAs, Workload},
    object::{ObjectRef, Origin, Refusal, services_called_by},
    platform::{Commands, Platform},
};
