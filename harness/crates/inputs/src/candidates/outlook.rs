//! An [`Outlook`]: how far a chart could get, to judge by the APIs that it renders.

use anyhow::{Result, bail};
use kubematrix_model::{
    Object, apis,
    hook::Hook,
    prose::{clip, one_line},
    version::Minor,
};

use crate::sources::Chart;

#[derive(Clone)]
pub struct Outlook {
    /// The last version that nothing is known against.
    pub reaches: Minor,
    /// The versions on which Helm has to store it anew to get that far, as it picks its APIs by what is served.
    pub renewals: Vec<Minor>,
    /// What stops it there, and the kinds of the objects that do.
    pub obstacle: String,
    pub kinds: Vec<String>,
}

/// Its objects and hooks on a version. `custom_apis` are those of CRDs that the cluster is known to have.
pub async fn render(chart: &Chart, namespace: &str, minor: Minor, custom_apis: &[String]) -> Result<Vec<Object>> {
    let apis = [&apis::served_on(minor), custom_apis].concat();
    match chart.template(namespace, &format!("{minor}.99"), &apis, true).await? {
        Ok(objects) => Ok(objects),
        Err(output) => {
            let said = output.stderr.split_once("Error: ").map_or(&*output.stderr, |(_, said)| said);
            let said = one_line(said).replace(" Use --debug flag to render out invalid YAML", "");
            bail!(
                "Helm refuses it on {minor}: {}",
                clip(&said.replace(&format!("{minor}.99"), &minor.to_string()), 300)
            )
        }
    }
}

impl Outlook {
    pub fn stopped_before(minor: Minor, obstacle: String) -> Self {
        Self { reaches: minor.previous(), renewals: Vec::new(), obstacle, kinds: Vec::new() }
    }

    /// For a release that is upgraded on `on`, in a cluster that then moves to `target`.
    pub async fn of(chart: &Chart, namespace: &str, on: Minor, target: Minor, custom_apis: &[String]) -> Self {
        let (mut minor, mut renewals) = (on, Vec::new());
        loop {
            let objects = match render(chart, namespace, minor, custom_apis).await {
                Ok(objects) => objects,
                Err(why) => return Self { renewals, ..Self::stopped_before(minor, format!("{why:#}")) },
            };
            // With no cluster, Helm claims that removed APIs exist. Only Argo CD is misled by that in real life too.
            let removal = |it: &Object| {
                let removal = apis::removal(it.api_version(), it.kind()).filter(|_| Hook::of(&it.body).is_none());
                removal.filter(|removal| *removal <= target && (*removal > minor || chart.is_rendered_only))
            };
            let Some(first) = objects.iter().filter_map(removal).min() else {
                return Self { renewals, ..Self::stopped_before(target.next(), String::new()) };
            };
            let last_chance = if chart.is_rendered_only { first } else { first.previous() };
            if last_chance <= minor {
                let doomed = Vec::from_iter(objects.iter().filter(|it| removal(it) == Some(first)));
                let obstacle =
                    format!("it still has {} {}, which {first} removes", doomed[0].kind(), doomed[0].api_version());
                let kinds = doomed.iter().map(|it| it.kind().to_owned()).collect();
                renewals.retain(|renewal| *renewal < last_chance);
                return Self { renewals, kinds, ..Self::stopped_before(first, obstacle) };
            }
            minor = last_chance;
            renewals.extend((!chart.is_rendered_only).then_some(minor));
        }
    }
}
