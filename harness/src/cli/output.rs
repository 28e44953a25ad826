//! Data to stdout, and notes to stderr.

use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use kubematrix_model::prose::printable;

/// A closed pipe, as after `| head`, is not an error: the run still saves its results and sets its exit status.
pub fn data(text: &str) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(inert(text).as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

/// A CI job's log may be as public as its results.
pub fn note(text: &str) {
    // There is nowhere left to report a failure to.
    writeln!(std::io::stderr(), "{}", inert(&kubematrix_model::redact::without_secrets(&printable(text)))).ok();
}

/// GitHub's runner obeys a line that starts with `::`, and `##[` anywhere. Under it, neither is ever printed by accident.
fn inert(text: &str) -> std::borrow::Cow<'_, str> {
    if kubematrix_host::cache::setting("GITHUB_ACTIONS").is_none() {
        return text.into();
    }
    kubematrix_model::prose::pattern!(r"(?m)^(\s*:)(:)|(#)(#\[)").replace_all(text, "$1$3\u{200b}$2$4")
}

pub fn colour() -> bool {
    kubematrix_host::cache::setting("NO_COLOR").is_none() && console::colors_enabled()
}
