//! The names that Kubernetes and Helm accept.

use kubematrix_model::prose::{pattern, slug};

/// A name that the server would refuse is the config's fault, and must not fail the operator.
pub fn namespace_name(name: String) -> Result<String, String> {
    if pattern!("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$").is_match(&name) {
        return Ok(name);
    }
    Err(format!("`{name}` cannot name a namespace; use up to 63 lower-case letters, digits and dashes"))
}

/// A Helm release's name, made from an operator's.
pub fn release_name(operator: &str) -> String {
    Some(slug(operator, 53)).filter(|name| !name.is_empty()).unwrap_or_else(|| "release".to_owned())
}
