//! What the environment asks of this release.

pub fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

pub fn runs(part: &str) -> bool {
    variable("PARTS").split(',').any(|it| it == part)
}

pub fn has_fault(fault: &str) -> bool {
    variable("FAULTS").split(',').any(|it| it == fault)
}
