//! What is known to be private before any cluster starts: the secrets in the config and the environment, and the
//! directories that the config names.

use std::path::{Path, PathBuf};

use kubematrix_model::redact::Secrets;

use crate::{config::Row, plan::row::LoadedRow};

/// The row, those that it needs, and those that it is upgraded from.
fn rows_of(loaded: &LoadedRow) -> Vec<&Row> {
    let earlier = loaded.predecessor.iter().flat_map(|from| rows_of(&from.loaded));
    loaded.installs().map(|it| &it.row).chain(earlier).collect()
}

/// Steps and `prepare` inherit this process's environment, and may print it.
pub fn in_environment() -> Secrets {
    let mut secrets = Secrets::default();
    for (name, value) in std::env::vars_os() {
        secrets.learn_setting(&name.to_string_lossy(), &value.to_string_lossy());
    }
    secrets
}

pub fn in_config(loaded: &LoadedRow) -> Secrets {
    let mut secrets = Secrets::default();
    for row in rows_of(loaded) {
        for source in &row.install {
            secrets.extend(&source.value.secrets(&row.directory));
        }
        row.git.iter().map(|git| &git.value).chain(&row.prepare).for_each(|text| secrets.learn_from_text(text));
        let Some(run) = &row.run else { continue };
        run.env.iter().for_each(|(name, value)| secrets.learn_setting(name, value));
        for words in run.all_commands().chain(&run.args) {
            words.iter().for_each(|word| secrets.learn_from_text(word));
            let flags = words.windows(2).filter(|pair| pair[0].starts_with('-') && !pair[1].starts_with('-'));
            flags.filter(|pair| !pair[0].contains('=')).for_each(|pair| secrets.learn_setting(&pair[0], &pair[1]));
        }
    }
    secrets
}

/// Those of [`in_config`], and the data of the Secrets that the row installs, into which a chart may have put any value.
pub fn in_row(loaded: &LoadedRow) -> Secrets {
    let mut secrets = in_config(loaded);
    let objects = loaded.sources.iter().flat_map(|source| source.preview());
    objects.filter(|object| !object.is_crd()).for_each(|object| secrets.learn_object(&object.body));
    secrets
}

/// The directories that a row reads from.
pub fn directories(loaded: &LoadedRow) -> Vec<PathBuf> {
    let mut directories = Vec::new();
    for row in rows_of(loaded) {
        let sources = row.install.iter().flat_map(|source| source.value.paths());
        let programs = row.run.iter().flat_map(|run| run.all_commands()).map(|words| &words[0]);
        let written = sources.chain(programs.chain(row.scenarios.iter().map(|it| &it.value)).map(String::as_str));
        directories.push(row.directory.clone());
        directories.extend(written.filter_map(|path| Some(Path::new(path).parent()?.to_owned())));
    }
    directories
}
