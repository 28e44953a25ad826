//! Everything that is particular to an operating system: `/proc`, cgroups, namespaces and mounts.

#[cfg_attr(not(target_os = "linux"), path = "no_confinement.rs")]
pub mod confinement;
pub mod host;
#[cfg_attr(not(target_os = "linux"), path = "no_mounts.rs")]
pub mod mounts;
#[cfg_attr(not(target_os = "linux"), path = "no_namespaces.rs")]
pub mod namespaces;
pub mod processes;
pub mod socket;
