//! Every rule, in the order in which it is applied. Each file says which facts it reads, and which link it demands.

/// The rules that link a clue to a symptom.
mod causes {
    pub mod left_over_webhook;
    pub mod logged_error;
    pub mod of_exit;
    pub mod of_start;
    pub mod of_step;
    pub mod of_webhook_timeout;
}

/// The rules that keep a cell from passing, though nothing went wrong.
mod doubts {
    pub mod lost_log;
    pub mod old_pods;
    pub mod still_retrying;
    pub mod stopped_start;
    pub mod unjudged_pod;
}

/// The rules that link a symptom to something that we did not run or supply. That something was missing is never
/// enough by itself.
mod excuses {
    pub mod certificate;
    pub mod failing_need;
    pub mod host;
    pub mod idle_webhook;
    pub mod idle_workload;
    pub mod no_network;
    pub mod node_access;
    pub mod pod_access;
    pub mod replayed_script;
    pub mod unfinished_object;
    pub mod unrun_container;
    pub mod unrun_job;
}

/// The rules that find something wrong.
mod findings {
    pub mod concern;
    pub mod conflict;
    pub mod deprecated_request;
    pub mod dropped_write;
    pub mod exit;
    pub mod failed_webhook_call;
    pub mod failing_request;
    pub mod harmed_object;
    pub mod hot_loop;
    pub mod install;
    pub mod log_errors;
    pub mod needed_row;
    pub mod not_up;
    pub mod refused_write_of_others;
    pub mod silent_webhook;
    pub mod step;
    pub mod undecodable_object;
    pub mod webhook_changes;
    pub mod write_back;
}

use crate::rule::Rule;

pub const ALL: &[Rule] = &[
    // Exits come first, as other symptoms may follow from them.
    findings::exit::RULE,
    findings::not_up::RULE,
    findings::silent_webhook::RULE,
    findings::failing_request::RULE,
    findings::conflict::RULE,
    findings::refused_write_of_others::RULE,
    findings::dropped_write::RULE,
    findings::concern::RULE,
    findings::deprecated_request::RULE,
    findings::write_back::RULE,
    findings::hot_loop::RULE,
    findings::log_errors::RULE,
    findings::undecodable_object::RULE,
    findings::install::RULE,
    findings::harmed_object::RULE,
    findings::needed_row::RULE,
    findings::step::RULE,
    findings::failed_webhook_call::RULE,
    // It takes back the dropped fields that the rules above have found, where a webhook stripped them.
    findings::webhook_changes::RULE,
    causes::of_exit::RULE,
    causes::of_start::RULE,
    causes::of_step::RULE,
    causes::of_webhook_timeout::RULE,
    causes::left_over_webhook::RULE,
    causes::logged_error::RULE,
    // The first excuse that applies is the one that is given.
    excuses::idle_webhook::RULE,
    excuses::replayed_script::RULE,
    excuses::host::RULE,
    excuses::unrun_job::RULE,
    excuses::unrun_container::RULE,
    excuses::idle_workload::RULE,
    excuses::unfinished_object::RULE,
    excuses::pod_access::RULE,
    excuses::no_network::RULE,
    excuses::node_access::RULE,
    excuses::failing_need::RULE,
    excuses::certificate::RULE,
    doubts::still_retrying::RULE,
    doubts::unjudged_pod::RULE,
    doubts::lost_log::RULE,
    doubts::old_pods::RULE,
    doubts::stopped_start::RULE,
];
