//! Pulling a chart from a repository or a registry into the cache.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kubematrix_host::{
    cache::{Cache, CacheEntry, STALL_LIMIT},
    files, process,
};
use kubematrix_model::{
    digest::digest_of,
    fault::{BadInput, Unavailable},
    prose::{last_lines, pattern},
};

use crate::{manifest, sources::ChartSpec};

/// Pulled here rather than by `helm install`, so that a network fault cannot look like a refusal.
pub async fn pull(cache: &Cache, chart: &ChartSpec, helm: &Path) -> Result<PathBuf> {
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
                "the chart {} is not in the cache, and --offline forbids fetching it",
                chart.chart
            )));
        }
        let mut pull = process::command(helm);
        pull.arg("pull").arg("--destination").arg(&stage);
        pull.args(chart.repo.iter().map(|repo| format!("--repo={repo}")));
        let registry = chart.chart.strip_prefix("oci://").and_then(|rest| rest.split('/').next());
        pull.args(registry.filter(|it| kubematrix_host::cache::is_on_loopback(it)).map(|_| "--plain-http"));
        pull.args(chart.version.iter().map(|version| format!("--version={version}")));
        let output = process::output_unless_stalled(pull.args(["--", &chart.chart]), STALL_LIMIT).await?;
        if output.status.is_none() {
            bail!("cannot pull the chart {}: its server was silent for {STALL_LIMIT:?}", chart.chart);
        }
        let failure = format!("cannot pull the chart {}: {}", chart.chart, last_lines(&output.stderr, 2));
        match output.succeeded() {
            true => Ok(()),
            false if pattern!("dial tcp|no such host").is_match(&failure) => bail!(Unavailable(failure)),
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
