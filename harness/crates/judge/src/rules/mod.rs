//! Every rule, in the order in which it is applied. Each file says which facts it reads, and which link it demands.

mod causes;
mod doubts;
mod excuses;
mod findings;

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
    findings::install::RULE,
    findings::needed_row::RULE,
    findings::step::RULE,
    findings::failed_webhook_call::RULE,
    // It takes back the dropped fields that the rules above have found, where a webhook stripped them.
    findings::webhook_changes::RULE,
    causes::of_exit::RULE,
    causes::of_start::RULE,
    causes::of_step::RULE,
    causes::of_webhook_timeout::RULE,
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
    excuses::failing_need::RULE,
    excuses::certificate::RULE,
    doubts::still_retrying::RULE,
    doubts::unjudged_pod::RULE,
    doubts::lost_log::RULE,
    doubts::stopped_start::RULE,
];
