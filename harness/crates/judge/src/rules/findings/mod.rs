//! The rules that find something wrong.

pub mod concern;
pub mod conflict;
pub mod deprecated_request;
pub mod dropped_write;
pub mod exit;
pub mod failed_webhook_call;
pub mod failing_request;
pub mod hot_loop;
pub mod install;
pub mod log_errors;
pub mod needed_row;
pub mod not_up;
pub mod refused_write_of_others;
pub mod silent_webhook;
pub mod step;
pub mod webhook_changes;
pub mod write_back;
