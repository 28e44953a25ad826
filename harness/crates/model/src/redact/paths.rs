//! The directories of the publisher's machine, and the names that [`Paths`] shows in their place.

use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Paths {
    /// Each directory and its replacement, the longest first.
    names: Vec<(String, String)>,
}

impl Paths {
    /// Paths in and around `working` become relative to it, so that a published command still runs from there. Each of
    /// `named` is shown by its name, and any of `others` that lies elsewhere as `…`.
    pub fn new(working: &Path, named: &[(PathBuf, &str)], others: &[PathBuf]) -> Self {
        // A directory such as /tmp or /app says nothing of this machine, and containers have it too.
        let is_telling = |path: &Path| path.components().count() > 2;
        let relative = |levels: usize| if levels == 0 { ".".to_owned() } else { vec![".."; levels].join("/") };
        let mut names = vec![(working.to_owned(), relative(0)); usize::from(is_telling(working))];
        names
            .extend(named.iter().filter(|(path, _)| path.parent().is_some()).map(|it| (it.0.clone(), it.1.to_owned())));
        let around = working.ancestors().enumerate().filter(|(_, path)| is_telling(path));
        names.extend(around.map(|(levels, path)| (path.to_owned(), relative(levels))));
        for other in others.iter().filter(|path| path.is_absolute() && is_telling(path)) {
            if !names.iter().any(|(path, _)| other.starts_with(path)) {
                names.push((other.clone(), "…".to_owned()));
            }
        }
        let text = |path: PathBuf| path.components().collect::<PathBuf>().display().to_string();
        let mut names = Vec::from_iter(names.into_iter().map(|(path, name)| (text(path), name)));
        names.sort_by_key(|(path, _)| std::cmp::Reverse(path.len()));
        Self { names }
    }

    pub fn hide(&self, text: &str) -> String {
        self.names.iter().fold(text.to_owned(), |text, (path, name)| replace(&text, path, name))
    }

    /// Rewrites the paths in a command so that it still runs. If one cannot be shown from the working directory, the
    /// command is for the directory that holds it, and its name is returned.
    pub fn hide_in_command(&self, words: &mut [String]) -> Option<String> {
        let mut beside: Option<PathBuf> = None;
        for word in words {
            let start = if word.starts_with("--") { word.find('=').map_or(0, |at| at + 1) } else { 0 };
            let (path, hidden) = (PathBuf::from(&word[start..]), self.hide(&word[start..]));
            if !path.is_absolute() || hidden.starts_with(['.', '/']) {
                word.replace_range(start.., &hidden);
                continue;
            }
            let directory = beside.get_or_insert(path.clone()).parent()?;
            let inside = path.strip_prefix(directory).ok().or(path.file_name().map(Path::new))?;
            word.replace_range(start.., &inside.to_string_lossy());
        }
        Some(beside?.file_name()?.to_string_lossy().into_owned())
    }
}

fn replace(text: &str, path: &str, name: &str) -> String {
    let is_in_name = |c: char| c.is_alphanumeric() || "_-".contains(c);
    let (mut replaced, mut done) = (String::new(), 0);
    for (at, _) in text.match_indices(path) {
        let (before, after) = (&text[..at], &text[at + path.len()..]);
        // A suite's own copy of its folder has the whole original path inside its own.
        let is_inside_another = before.ends_with(is_in_name) && !before.ends_with("\\n");
        if after.starts_with(is_in_name) || (is_inside_another && path.matches('/').count() < 2) {
            continue;
        }
        replaced += &text[done..at];
        replaced += if is_inside_another { "/" } else { "" };
        replaced += name;
        done = at + path.len();
    }
    replaced + &text[done..]
}
