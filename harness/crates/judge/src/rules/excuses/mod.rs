//! The rules that link a symptom to something that we did not run or supply. That something was missing is never
//! enough by itself.

pub mod certificate;
pub mod failing_need;
pub mod host;
pub mod idle_webhook;
pub mod idle_workload;
pub mod no_network;
pub mod pod_access;
pub mod replayed_script;
pub mod unfinished_object;
pub mod unrun_container;
pub mod unrun_job;
