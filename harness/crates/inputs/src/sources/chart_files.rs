//! The files that Helm would load from a chart's directory. Helm follows links wherever they lead, so it is only given
//! a chart whose [`ChartFiles`] have been listed here.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use glob::{MatchOptions, Pattern};
use kubematrix_host::{files, files::files_digest, walk, walk::Links};
use kubematrix_model::fault::BadInput;

use crate::manifest::boundary::Boundary;

pub struct ChartFiles {
    directory: PathBuf,
    pub paths: Vec<PathBuf>,
    /// Helm would also load a directory that is left out here, such as `.git`, so it must get a copy.
    pub needs_copy: bool,
}

/// One line of `.helmignore`, as pkg/ignore in Helm reads it.
struct IgnoreRule {
    pattern: Pattern,
    is_for_directories: bool,
    /// It matches the path from the chart's directory, and not just the name.
    is_anchored: bool,
}

impl IgnoreRule {
    /// `None` also where Go's patterns differ from ours. Helm then ignores more than we do, which is the safe side.
    fn parse(line: &str) -> Option<Self> {
        let line = line.trim();
        if line.is_empty() || line.starts_with(['#', '!']) || line.contains(['[', '\\']) || line.contains("**") {
            return None;
        }
        let path = line.strip_suffix('/').unwrap_or(line);
        let pattern = Pattern::new(path.strip_prefix('/').unwrap_or(path)).ok()?;
        Some(Self { pattern, is_for_directories: line.ends_with('/'), is_anchored: path.contains('/') })
    }

    fn matches(&self, path: &Path, chart: &Path) -> bool {
        let from = if self.is_anchored { chart } else { path.parent().unwrap_or(chart) };
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        self.pattern.matches_path_with(path.strip_prefix(from).unwrap_or(path), options)
            && (!self.is_for_directories || path.is_dir())
    }
}

impl ChartFiles {
    /// `chart` is a directory or an archive.
    pub fn of(chart: &Path, boundary: &Boundary) -> Result<Self, BadInput> {
        boundary.check(chart)?;
        if chart.is_file() {
            let directory = chart.parent().unwrap_or(chart).to_owned();
            return Ok(Self { directory, paths: vec![chart.to_owned()], needs_copy: false });
        }
        let ignore_file = chart.join(".helmignore");
        boundary.check(&ignore_file)?;
        let rules =
            Vec::from_iter(files::read_text(&ignore_file).unwrap_or_default().lines().filter_map(IgnoreRule::parse));
        let mut needs_copy = false;
        let paths = walk::files(chart, Links::Follow, |path| {
            if rules.iter().any(|rule| rule.matches(path, chart)) {
                return Ok(false);
            }
            if walk::is_generated(path) {
                needs_copy = true;
                return Ok(false);
            }
            boundary.check(path).map(|()| true)
        })?;
        if paths.iter().flat_map(fs::metadata).map(|file| file.len()).sum::<u64>() > files::MOST_BYTES {
            return Err(BadInput::of(format!(
                "the chart {} is larger than the limit of {} MiB; list what is no part of it in its .helmignore",
                files::shown(chart),
                files::MOST_BYTES >> 20
            )));
        }
        Ok(Self { directory: chart.to_owned(), paths, needs_copy })
    }

    /// Each file with its path in the chart.
    pub fn named(&self) -> impl Iterator<Item = (&Path, &PathBuf)> {
        self.paths.iter().map(|path| (path.strip_prefix(&self.directory).unwrap_or(path), path))
    }

    pub fn digest(&self) -> String {
        files_digest(&self.paths, &self.directory)
    }

    pub fn copy_to(&self, directory: &Path) -> io::Result<()> {
        for (name, path) in self.named() {
            let copy = directory.join(name);
            fs::create_dir_all(copy.parent().unwrap_or(directory))?;
            fs::copy(path, copy)?;
        }
        Ok(())
    }
}
