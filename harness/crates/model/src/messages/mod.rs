//! The wording of Kubernetes and of other programs. Each function turns a log line or a reply into a typed fact, so that
//! no rule of the judge looks at such words.

pub mod crash;
pub mod log_line;
pub mod reply;
pub mod script;
