//! A row's `tools`: programs from conda-forge, named as `NAME` or `NAME=VERSION`.

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Result, bail};
use kubematrix_model::{fault::Unavailable, prose::pattern};

use crate::{
    cache::{Cache, Entry, Source, download::Failure},
    files,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Package {
    pub name: String,
    /// A whole version, or its first parts. Without one, the newest is taken.
    version: Option<String>,
}

impl FromStr for Package {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = pattern!(r"^([a-z0-9_][a-z0-9_.-]*)(?:\s*==?\s*v?(\d[\w.]*))?$").captures(text.trim());
        let found =
            found.ok_or_else(|| format!("`{text}` does not name a conda-forge package; write NAME or NAME=VERSION"))?;
        Ok(Self { name: found[1].to_owned(), version: found.get(2).map(|version| version.as_str().to_owned()) })
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.version.as_ref().map(|version| format!(" {version}")).unwrap_or_default())
    }
}

impl Package {
    /// As in conda, `3.6` takes 3.6.12 and not 3.60.
    pub(super) fn accepts(&self, version: &str) -> bool {
        self.version.as_ref().is_none_or(|wanted| version == wanted || version.starts_with(&format!("{wanted}.")))
    }
}

impl Cache {
    /// The directory that holds a package's programs. Its dependencies are not fetched.
    pub async fn package(&self, package: &Package) -> Result<PathBuf> {
        let directory = self.obtain_package(package).await?;
        self.runnable(&directory, package).map(|()| directory)
    }

    async fn obtain_package(&self, package: &Package) -> Result<PathBuf> {
        let shelf = self.root.join("conda-forge").join(std::env::consts::ARCH).join("tools").join(&package.name);
        let mut stored: Vec<(rattler_conda_types::Version, PathBuf)> = Vec::new();
        for path in files::entries(&shelf).unwrap_or_default() {
            let version = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if package.accepts(&version) && Entry::at(&path).is_whole().await {
                stored.extend(version.parse().ok().map(|version| (version, path)));
            }
        }
        let stored = stored.into_iter().max().map(|(_, path)| path);
        let is_exact =
            stored.as_ref().zip(package.version.as_ref()).is_some_and(|(path, wanted)| path.ends_with(wanted));
        let fetch = async {
            let (version, download) = self.conda.package(&self.downloader, package).await?;
            let directory = shelf.join(&version);
            self.store(&directory, &format!("{} {version}", package.name), vec![download], &[]).await?;
            Ok(directory)
        };
        let why_not = match &stored {
            Some(stored) if is_exact => return Ok(stored.clone()),
            _ if self.is_offline() => "--offline forbids fetching it".to_owned(),
            _ if !self.sources.contains(&Source::CondaForge) => "KUBEMATRIX_SOURCES leaves conda-forge out".to_owned(),
            _ => match self.ask(Source::CondaForge, fetch).await {
                Ok(directory) => return Ok(directory),
                Err(Failure::Absent(why) | Failure::Unreachable(why)) => why,
                Err(Failure::Broken(error)) => bail!(error.context(format!("cannot fetch {package}"))),
            },
        };
        Ok(stored.ok_or_else(|| Unavailable(format!("the tool {package} could not be downloaded: {why_not}")))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_may_be_whole_partial_or_absent() {
        let takes = |text: &str| ["3.6.12", "3.60"].map(|version| text.parse::<Package>().unwrap().accepts(version));
        assert_eq!([takes("a=3.6"), takes("a==v3.6.12"), takes("a")], [[true, false], [true, false], [true, true]]);
        assert!(["../a", "a>=3", "a=", ""].iter().all(|text| text.parse::<Package>().is_err()));
    }
}
