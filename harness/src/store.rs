//! A results directory. The [`Store`] holds its lock, replaces files atomically, and keeps a short history.

use std::{
    collections::{HashMap, HashSet},
    fs,
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use kubematrix_host::files;
use kubematrix_model::{
    fault::BadInput,
    prose::slug,
    record::{Cell, FORMAT, Record},
};
use serde::Deserialize;

pub const RECORD: &str = "matrix.json";
const MOST_HISTORY: usize = 10;

/// Reads a record, or the one in a directory.
pub fn read(path: &Path) -> Result<Record, BadInput> {
    let file = if path.is_dir() { path.join(RECORD) } else { path.to_owned() };
    if !file.exists() {
        return Err(BadInput::of(format!(
            "there are no results at {}; `kubematrix run` makes them, and so does `check` with `--out DIR`",
            files::shown(path)
        )));
    }
    let (text, shown) = (files::read_text(&file)?, files::shown(&file));
    if let Some(format) = format_of(&text).filter(|&format| format > FORMAT) {
        let problem =
            format!("{shown} has format {format}, and this kubematrix reads up to format {FORMAT}; upgrade kubematrix");
        return Err(BadInput::of(problem));
    }
    serde_json::from_str(&text)
        .map_err(|error| BadInput::at(shown, error.line(), format!("not kubematrix results: {error}")))
}

fn format_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    serde_json::from_str::<Header>(text).ok().map(|header| header.format)
}

/// Writes a file so that a reader, or a crash, sees either the old one or the new.
pub fn write_atomically(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let part = path.with_added_extension("part");
    let written = fs::write(&part, content).and_then(|()| fs::rename(&part, path));
    if written.is_err() {
        fs::remove_file(&part).ok();
    }
    written.with_context(|| format!("cannot write {}", files::shown(path)))
}

pub struct Store {
    pub directory: PathBuf,
    /// The records that were here before, newest first.
    pub earlier: Vec<Record>,
    _lock: File,
}

impl Store {
    pub fn open(directory: &Path) -> Result<Self, BadInput> {
        let shown = files::shown(directory);
        let lock = fs::create_dir_all(directory).and_then(|()| File::open(directory));
        let lock = lock.map_err(|error| BadInput::of(format!("cannot write results to {shown}: {error}")))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(BadInput::of(format!(
                "another run is writing to {shown}; wait for it, or give this one its own --out"
            )));
        }
        let current = directory.join(RECORD).exists().then(|| read(directory)).transpose().map_err(|mut problem| {
            problem.add(BadInput::of("it would be replaced, so move it away or choose another --out"));
            problem
        })?;
        let history = history(directory).into_iter().filter_map(|path| read(&path).ok());
        Ok(Self { directory: directory.to_owned(), earlier: current.into_iter().chain(history).collect(), _lock: lock })
    }

    /// The newest verdict for each digest of inputs. A cell whose upgrade ended in `error` has to run again.
    pub fn verdicts(&self) -> HashMap<String, Cell> {
        let cells = self.earlier.iter().rev().flat_map(|record| &record.cells);
        let cells = cells.filter(|cell| cell.status.is_verdict() && !cell.has_error());
        cells.map(|cell| (cell.inputs.clone(), cell.clone())).collect()
    }

    /// Moves the present record to the history, and drops the oldest there with their evidence.
    pub fn retire_record(&self) -> Result<()> {
        let current = self.directory.join(RECORD);
        let Some(record) = self.earlier.first().filter(|_| current.exists()) else { return Ok(()) };
        let folder = self.directory.join("history");
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", files::shown(&folder)))?;
        let number = |path: &PathBuf| path.file_name()?.to_str()?.split('-').next()?.parse::<u64>().ok();
        let next = history(&self.directory).first().and_then(number).map_or(1, |last| last + 1);
        write_atomically(&folder.join(format!("{next:06}-{}.json", slug(&record.run.id, 40))), fs::read(&current)?)?;
        self.prune()
    }

    fn prune(&self) -> Result<()> {
        let (mut evidence, mut dropped) = (HashSet::new(), HashSet::new());
        let (mut has_finished, mut has_whole) = (false, false);
        for (age, path) in history(&self.directory).into_iter().enumerate() {
            let Ok(record) = read(&path) else { continue };
            // However many runs are cut short or filtered after it, the last whole record stays.
            let finished = record.run.finished.is_some();
            let last_finished = finished && !std::mem::replace(&mut has_finished, true);
            let last_whole = finished && !record.run.filtered && !std::mem::replace(&mut has_whole, true);
            let runs =
                record.cells.iter().filter_map(|cell| Some(cell.evidence.as_ref()?.split('/').nth(1)?.to_owned()));
            if age < MOST_HISTORY || last_finished || last_whole {
                evidence.extend(runs);
            } else {
                dropped.extend(runs);
                fs::remove_file(&path)?;
            }
        }
        let unwanted =
            |path: &PathBuf| dropped.difference(&evidence).any(|run| path.file_name().is_some_and(|it| it == &**run));
        files::entries(&self.directory.join("cells"))
            .unwrap_or_default()
            .into_iter()
            .filter(unwanted)
            .try_for_each(fs::remove_dir_all)?;
        Ok(())
    }

    /// Writes a cell's evidence, and returns its folder as the record names it.
    pub fn write_evidence(&self, run: &str, name: &str, evidence: &[(String, String)]) -> Result<String> {
        let relative = format!("cells/{run}/{name}");
        let folder = self.directory.join(&relative);
        let write = || {
            fs::create_dir_all(&folder)?;
            evidence.iter().try_for_each(|(name, text)| {
                // Many web servers name no charset, and a byte order mark is then all that tells a browser. JSON allows none.
                let mark = if text.is_ascii() || name.ends_with(".jsonl") { "" } else { "\u{feff}" };
                fs::write(folder.join(name), [mark, text].concat())
            })
        };
        write().with_context(|| format!("cannot write evidence to {}", files::shown(&folder)))?;
        Ok(relative)
    }
}

fn is_evidence_folder(name: &str) -> bool {
    kubematrix_model::prose::pattern!(r"^cells(/\w[\w.-]*){2}$").is_match(name)
}

/// The names of the files that are in a cell's folder of evidence, which may have been left behind or pruned.
pub fn evidence_files(directory: &Path, folder: &str) -> Vec<String> {
    let paths =
        is_evidence_folder(folder).then(|| files::entries(&directory.join(folder)).ok()).flatten().unwrap_or_default();
    paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
}

/// Newest first.
fn history(directory: &Path) -> Vec<PathBuf> {
    let paths = files::entries(&directory.join("history")).unwrap_or_default();
    paths.into_iter().rev().filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
}

impl Store {
    /// The run that changes are measured from: the last whole one, or else the last that finished.
    pub fn baseline(&self) -> Option<&Record> {
        let finished = || self.earlier.iter().filter(|record| record.run.finished.is_some());
        finished().find(|record| !record.run.filtered).or(finished().next())
    }

    /// Copies a cell's evidence from other results, and says whether there was any.
    pub fn adopt_evidence(&self, from: &Path, folder: &str) -> Result<bool> {
        // The name comes from a results file, which is data: it must not lead out of either directory.
        let source = from.join(folder);
        let is_inside = source
            .canonicalize()
            .ok()
            .zip(from.canonicalize().ok())
            .is_some_and(|(source, from)| source == from.join(folder));
        if !is_evidence_folder(folder) || !is_inside {
            return Ok(false);
        }
        if !self.directory.join(folder).exists() {
            fs::create_dir_all(self.directory.join(folder))?;
            for file in fs::read_dir(source)?.flatten().filter(|it| it.file_type().is_ok_and(|it| it.is_file())) {
                fs::copy(file.path(), self.directory.join(folder).join(file.file_name()))?;
            }
        }
        Ok(true)
    }
}
