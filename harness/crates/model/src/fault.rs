//! The errors that change an outcome. Any other error is a fault of ours.

use std::fmt;

/// This host cannot run something. The cell is `untested`, with this reason.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(pub String);

/// Everything that is wrong with the arguments, config and input files.
#[derive(Debug, Default, Clone, thiserror::Error)]
pub struct BadInput(Vec<String>);

impl BadInput {
    pub fn of(problem: impl fmt::Display) -> Self {
        Self(vec![problem.to_string()])
    }

    pub fn at(file: impl fmt::Display, line: usize, problem: impl fmt::Display) -> Self {
        Self::of(format!("{file}:{line}: {problem}"))
    }

    /// Rows share files, so one problem can be met many times; it is kept once.
    pub fn add(&mut self, other: Self) {
        for problem in other.0 {
            if !self.0.contains(&problem) {
                self.0.push(problem);
            }
        }
    }

    /// The value, or `None` once its problems are noted.
    pub fn keep<T>(&mut self, result: Result<T, Self>) -> Option<T> {
        result.map_err(|problems| self.add(problems)).ok()
    }

    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    pub fn reworded(self, reword: impl Fn(&str) -> String) -> Self {
        Self(self.0.iter().map(|problem| reword(problem)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn problems(&self) -> &[String] {
        &self.0
    }
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}

/// Why a cell gets no verdict: the host lacks something (`untested`), or we broke (`error`). Unlike an
/// [`anyhow::Error`] it can be cloned, so several cells can share one.
#[derive(Debug, Clone)]
pub enum NoVerdict {
    Unavailable(String),
    HarnessError(String),
}

impl From<anyhow::Error> for NoVerdict {
    fn from(error: anyhow::Error) -> Self {
        let reason = format!("{error:#}");
        if error.is::<Unavailable>() { Self::Unavailable(reason) } else { Self::HarnessError(reason) }
    }
}

impl From<NoVerdict> for anyhow::Error {
    fn from(setback: NoVerdict) -> Self {
        match setback {
            NoVerdict::Unavailable(reason) => Unavailable(reason).into(),
            NoVerdict::HarnessError(reason) => anyhow::anyhow!(reason),
        }
    }
}
