//! The rules that link a clue to a symptom.

pub mod logged_error;
pub mod of_exit;
pub mod of_start;
pub mod of_step;
pub mod of_webhook_timeout;
