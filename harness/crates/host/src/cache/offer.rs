//! What a download source has: an [`Offer`] of a version, and the files that make it up.

use std::{path::Path, time::Duration};

/// How long a source's list of versions is used before it is fetched again.
const LISTING_AGE: Duration = Duration::from_hours(24);

/// A file that a source offers, and how to check and open it.
pub struct Download {
    pub url: String,
    pub sha256: String,
    pub packing: Packing,
}

pub enum Packing {
    Program(&'static str),
    TarGz,
    Conda,
}

/// A version of a tool that a source has.
pub struct Offer {
    pub version: semver::Version,
    pub downloads: Vec<Download>,
}

pub fn is_recent(path: &Path) -> bool {
    let age = std::fs::metadata(path).ok().and_then(|it| it.modified().ok()?.elapsed().ok());
    age.is_some_and(|age| age < LISTING_AGE)
}
