//! Comparing two versions of a Kubernetes object.

pub mod changes;
pub mod dropped;
