//! The one place that knows the wording of Kubernetes and of other programs. Each function turns a log line or a reply
//! into a typed fact, and no other code on the way to a verdict looks at such words.

pub mod crash;
pub mod log_line;
pub mod reply;
