//! The [`History`] of a chart: the versions that a repository or a registry has of it.

use std::{fs, path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use kubematrix_host::{cache::Tool, process, process::scratch::Directory, yaml};
use kubematrix_model::{
    json::Fields,
    prose::{pattern, without_login},
};
use serde_json::Value;
use url::Url;

use crate::sources::{ChartSpec, chart_pull::pull, load::Loader};

#[derive(Clone, PartialEq)]
pub struct ChartRepository {
    /// It may hold a login.
    pub url: String,
    /// Its name in the user's `helm repo list`.
    pub alias: Option<String>,
}

pub struct Published {
    pub version: semver::Version,
    /// As the repository spells it.
    pub written: String,
    /// The archive's URL and checksum. A registry has neither.
    url: Option<String>,
    sha256: Option<String>,
}

pub struct History {
    pub repository: ChartRepository,
    /// The chart's name, or in a registry its whole `oci://` reference.
    pub chart: String,
    /// Oldest first.
    pub versions: Vec<Published>,
}

impl ChartRepository {
    pub fn at(url: &str) -> Self {
        Self { url: url.trim_end_matches('/').to_owned(), alias: None }
    }

    /// Those that the user has added with `helm repo add`.
    pub async fn of_user(loader: &Loader<'_>) -> Result<Vec<Self>> {
        let mut helm = process::command(loader.cache.tool(Tool::Helm).await?.program());
        let file =
            process::transcript(helm.args(["env", "HELM_REPOSITORY_CONFIG"]), Duration::from_secs(60)).await?.stdout;
        let with_login = |entry: &Value| {
            let mut url = Url::parse(entry.text("/url")).ok()?;
            url.set_username(entry.text("/username")).ok()?;
            url.set_password(entry["password"].as_str().filter(|it| !it.is_empty())).ok()?;
            Some(Self { alias: Some(entry.text("/name").to_owned()), ..Self::at(url.as_str()) })
        };
        let settings = yaml::settings(file.lines().last().unwrap_or_default().as_ref());
        Ok(settings.items("/repositories").iter().filter_map(with_login).collect())
    }

    /// An index may name an archive by a relative URL. As in Helm, the login goes only to the repository's own host.
    fn archive_url(&self, written: &str) -> Option<String> {
        let base = Url::parse(&format!("{}/", self.url)).ok()?;
        let mut url = base.join(written).ok()?;
        if url.origin() == base.origin() {
            url.set_username(base.username()).and(url.set_password(base.password())).ok()?;
        }
        Some(url.into())
    }
}

impl std::fmt::Display for ChartRepository {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&without_login(&self.url))
    }
}

impl Published {
    fn named(written: &str) -> Option<Self> {
        let version = semver::Version::parse(written.trim_start_matches('v')).ok()?;
        Some(Self { version, written: written.to_owned(), url: None, sha256: None })
    }
}

impl History {
    /// It has no versions if the repository lacks the chart.
    pub async fn read(loader: &Loader<'_>, repository: &ChartRepository, name: &str) -> Result<Self> {
        let (chart, mut versions) = match repository.url.split_once("://") {
            Some(("oci", place)) => Self::in_registry(loader, place, name).await?,
            Some(("http" | "https", _)) => {
                let listed = |entry: &Value| {
                    let sha256 = entry["digest"].as_str().filter(|it| pattern!("^[0-9a-f]{64}$").is_match(it));
                    let url = Some(repository.archive_url(entry.text("/urls/0"))?);
                    Some(Published {
                        url,
                        sha256: sha256.map(str::to_owned),
                        ..Published::named(entry.text("/version"))?
                    })
                };
                let index = loader.index(&repository.url).await?;
                (name.to_owned(), index["entries"][name].items("").iter().filter_map(listed).collect())
            }
            _ => bail!("its URL starts with neither https:// nor oci://"),
        };
        versions.sort_by(|a, b| a.version.cmp(&b.version));
        Ok(Self { repository: repository.clone(), chart, versions })
    }

    /// `place` is the chart's own repository, or the folder that holds it. A tag has `_` for a version's `+`.
    async fn in_registry(loader: &Loader<'_>, place: &str, name: &str) -> Result<(String, Vec<Published>)> {
        let mut reference = format!("{place}/{name}");
        let mut tags = loader.cache.tags(&reference).await;
        if !tags.as_ref().is_ok_and(|tags| !tags.is_empty()) && place.ends_with(&format!("/{name}")) {
            (reference, tags) = (place.to_owned(), loader.cache.tags(place).await);
        }
        let versions = tags?.into_iter().filter_map(|tag| Published::named(&tag.replace('_', "+")));
        Ok((format!("oci://{reference}"), versions.collect()))
    }

    /// Puts a version's archive into `directory`. `helm pull` would read the whole index again for each.
    pub async fn fetch(&self, loader: &Loader<'_>, published: &Published, directory: &Directory) -> Result<PathBuf> {
        let name = self.chart.rsplit('/').next().unwrap_or_default();
        let path = directory.join(format!("{name}-{}.tgz", published.version));
        if !path.exists() {
            let stored = match published.url.as_ref().filter(|url| !url.starts_with("oci://")) {
                Some(url) => loader.cache.url(url, published.sha256.as_deref()).await?,
                None => {
                    let chart = published.url.as_ref().unwrap_or(&self.chart).clone();
                    let spec = ChartSpec { chart, version: Some(published.written.clone()), ..ChartSpec::default() };
                    pull(loader, &spec, &loader.cache.tool(Tool::Helm).await?.program()).await?
                }
            };
            fs::copy(stored, &path).context("cannot copy a chart")?;
        }
        Ok(path)
    }
}
