//! The plain types and the facts about Kubernetes that every other crate shares. Nothing here does any input or output.

pub mod apis;
mod column;
mod component;
pub mod digest;
pub mod fault;
pub mod fields;
pub mod hook;
pub mod json;
pub mod manifest;
pub mod messages;
mod object;
mod platform;
pub mod policy;
pub mod prose;
mod provider;
pub mod record;
pub mod redact;
pub mod references;
mod request_rule;
pub mod timeline;
pub mod version;
pub mod workload;

pub use self::{
    column::{Capabilities, Column},
    component::{Component, ContainerKind, Omission, Role, RunsAs, Workload},
    manifest::Object,
    object::{ObjectRef, Origin, Refusal, services_called_by},
    platform::{Commands, Platform},
    policy::{Criteria, Policy},
    provider::{BUILT_IN_NAMESPACES, KindSettings, Profile},
    request_rule::RequestRule,
};

#[cfg(test)]
extern crate self as kubematrix_model;

#[cfg(test)]
#[path = "../../samples.rs"]
mod samples;
