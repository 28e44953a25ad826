//! A value that knows its line of the config, so that a problem with it can name that line.

use kubematrix_model::{Origin, fault::BadInput};

/// A value from the config, and where it stands.
#[derive(Debug, Clone)]
pub struct Located<T> {
    pub value: T,
    pub origin: Origin,
}

impl<T> Located<T> {
    /// For a value that no config holds.
    pub fn nowhere(value: T) -> Self {
        Self { value, origin: Origin { file: String::new(), line: 0 } }
    }

    pub fn is_in_config(&self) -> bool {
        self.origin.line > 0
    }

    pub fn problem(&self, problem: impl std::fmt::Display) -> BadInput {
        if self.is_in_config() {
            BadInput::at(&self.origin.file, self.origin.line, problem)
        } else {
            BadInput::of(problem)
        }
    }

    /// Gives bad input the line of the config that led to it. Any other error stays as it is.
    pub fn locate(&self, error: anyhow::Error) -> anyhow::Error {
        if error.is::<BadInput>() { self.problem(error).into() } else { error }
    }
}
