//! What a row's programs are made of, for `--resume`. Where that cannot be known, its cells are [`Unrepeatable`].

use std::{
    collections::HashMap,
    fmt,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use kubematrix_host::{
    engine,
    files::{file_digest, files_digest},
    walk,
    walk::Links,
};

use crate::{config::RunSettings, manifest::boundary::Boundary};

/// A larger project is not read for every run, only so that a later one might be resumed.
const MOST_PROJECT_BYTES: u64 = 512 << 20;

/// Why a stored result may be stale even though nothing that we read has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unrepeatable {
    Script,
    LargeProject,
    MovableImage,
    ExternalCluster,
}

impl fmt::Display for Unrepeatable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Script => "a script or a `run` step may read any file of this host",
            Self::LargeProject => "the files that its `command` may read are too many to compare",
            Self::MovableImage => "an image is named by a tag, which may have moved",
            Self::ExternalCluster => "a cluster that `up` gives may have changed",
        })
    }
}

/// Digests are remembered until a `prepare` may have changed the files.
#[derive(Default)]
pub struct Identities {
    programs: HashMap<PathBuf, String>,
    projects: HashMap<PathBuf, Result<String, Unrepeatable>>,
}

fn is_compiled(program: &Path) -> bool {
    let mut magic = [0; 4];
    File::open(program).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == *b"\x7fELF"
}

/// All the files of a repository, whether or not Git ignores them, but for caches and results.
fn project_digest(root: &Path) -> Result<String, Unrepeatable> {
    let files = walk::files(root, Links::Follow, |path| Ok(!walk::is_generated(path)));
    let files = files.map_err(|_| Unrepeatable::LargeProject)?;
    if files.iter().flat_map(|file| file.metadata()).map(|file| file.len()).sum::<u64>() > MOST_PROJECT_BYTES {
        return Err(Unrepeatable::LargeProject);
    }
    Ok(files_digest(&files, root))
}

impl Identities {
    /// The programs themselves, which tells two releases apart.
    pub fn of_programs(&mut self, run: &RunSettings) -> String {
        let files = run.all_commands().flat_map(|words| {
            run.program(&words[0]).into_iter().chain(words[1..].iter().map(|word| run.directory.join(word)))
        });
        let digest = |file: PathBuf| {
            self.programs.entry(file).or_insert_with_key(|it| file_digest(it).unwrap_or_default()).clone()
        };
        files.filter(|file| file.is_file()).map(digest).collect()
    }

    /// All that its commands can be expected to read. That is known only for a compiled program of the project or of
    /// `tools`: an interpreter, or any other program of the host, loads code from elsewhere.
    pub fn of_surroundings(&mut self, run: &RunSettings) -> Result<String, Unrepeatable> {
        if !run.has_commands() {
            return Ok(String::new());
        }
        let project = Boundary::around_target(&run.directory, &run.directory);
        for words in run.all_commands() {
            let program = run.program(&words[0]).unwrap_or_default();
            let is_own = project.holds(&program) || run.tools.iter().any(|tool| program.starts_with(tool));
            if !is_own || !is_compiled(&program) {
                return Err(Unrepeatable::Script);
            }
        }
        self.projects.entry(project.root().to_owned()).or_insert_with_key(|root| project_digest(root)).clone()
    }
}

/// Those of the images that this host has, each with its ID.
pub async fn images_on_host(images: impl Iterator<Item = &String>) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for image in images {
        if let Ok(engine) = engine::find().await {
            found.extend(engine.image_id(image).await.map(|id| (image.clone(), id)));
        }
    }
    found
}
