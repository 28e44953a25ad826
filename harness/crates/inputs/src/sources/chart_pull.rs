//! Pulling a chart from a repository or a registry into the cache.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kubematrix_host::{
    cache::{CacheEntry, STALL_LIMIT},
    files, process,
};
use kubematrix_model::{
    digest::digest_of,
    fault::{BadInput, Unavailable},
    json::Fields,
    prose::{last_lines, pattern, without_login},
};

use crate::{
    manifest,
    sources::{
        ChartSpec,
        load::{LoadError, Loader},
    },
};

/// Pulled here rather than by `helm install`, so that a network fault cannot look like a refusal.
pub async fn pull(loader: &Loader<'_>, chart: &ChartSpec, helm: &Path) -> Result<PathBuf> {
    let key = format!("{} {:?} {:?}", chart.chart, chart.repo, chart.version);
    let pulled = loader.pulled_charts.get(key, async || Ok(into_cache(loader, chart, helm).await?));
    pulled.await.map_err(LoadError::into_error)
}

/// A mirror's index may still name each archive at its first address. Helm would go there, past the mirrors.
async fn mirrored_archive(loader: &Loader<'_>, chart: &ChartSpec) -> Option<String> {
    let (repo, version) = (chart.repo.as_ref()?, chart.version.as_ref()?.trim_start_matches('v'));
    let index = loader.index(repo).await.ok()?;
    let releases = index["entries"][&chart.chart].items("");
    let url = releases.iter().find(|it| it.text("/version").trim_start_matches('v') == version)?.text("/urls/0");
    Some(loader.cache.mirrored(url)).filter(|mirrored| mirrored != url)
}

async fn into_cache(loader: &Loader<'_>, chart: &ChartSpec, helm: &Path) -> Result<PathBuf> {
    let cache = loader.cache;
    let is_mirrored = chart.repo.as_ref().is_some_and(|repo| cache.mirrored(repo) != *repo);
    let repo = chart.repo.as_ref().map(|repo| cache.mirrored(repo));
    let chart = &ChartSpec {
        chart: if repo.is_some() { chart.chart.clone() } else { cache.mirrored(&chart.chart) },
        repo,
        ..chart.clone()
    };
    let key = digest_of(format!("{} {:?} {:?}", chart.chart, chart.repo, chart.version).as_bytes());
    let directory = cache.root().join("charts").join(&key[..24]);
    let fill = async |stage: PathBuf| {
        if cache.is_offline() {
            bail!(Unavailable(format!(
                "the chart `{}` is not in the cache, and --offline forbids fetching it",
                chart.chart
            )));
        }
        let archive = if is_mirrored { mirrored_archive(loader, chart).await } else { None };
        let (name, chart) =
            (&chart.chart, &archive.map_or(chart.clone(), |chart| ChartSpec { chart, ..ChartSpec::default() }));
        let mut pull = process::command(helm);
        pull.arg("pull").arg("--destination").arg(&stage);
        pull.args(chart.repo.iter().map(|repo| format!("--repo={repo}")));
        let registry = chart.chart.strip_prefix("oci://").and_then(|rest| rest.split('/').next());
        pull.args(registry.filter(|it| kubematrix_host::cache::is_on_loopback(it)).map(|_| "--plain-http"));
        pull.args(chart.version.iter().map(|version| format!("--version={version}")));
        let output = process::output_unless_stalled(pull.args(["--", &chart.chart]), STALL_LIMIT).await?;
        if output.status.is_none() {
            bail!("cannot pull the chart {name}: its server was silent for {STALL_LIMIT:?}");
        }
        let failure = format!("cannot pull the chart {name}: {}", last_lines(&output.stderr, 2));
        match output.succeeded() {
            true => Ok(()),
            false if pattern!("dial tcp|no such host").is_match(&failure) => {
                let (folder, name) = name.rsplit_once('/').unwrap_or(("", name));
                let place = without_login(chart.repo.as_deref().unwrap_or(folder));
                bail!(Unavailable(format!(
                    "cannot pull the chart `{name}`, as {place} cannot be reached; --mirror names another place"
                )))
            }
            false if pattern!("(?i)not found").is_match(&failure) => bail!(BadInput::of(failure)),
            false => bail!(failure),
        }
    };
    let entry = CacheEntry::at(&directory);
    let is_pinned = chart.version.as_ref().is_some_and(|it| semver::Version::parse(it.trim_start_matches('v')).is_ok());
    if is_pinned || cache.is_offline() {
        entry.ensure(fill).await?;
    } else {
        match entry.renew(fill).await {
            Err(why) if why.is::<Unavailable>() && entry.is_whole().await => {
                cache.note(format!("using the stored copy: {why}"));
            }
            pulled => pulled?,
        }
    }
    files::entries(&directory)?.into_iter().find(|path| manifest::files::is_chart(path)).context("Helm pulled no chart")
}
