//! `[[platform]]` in matrix.toml, and the built-in platforms, which are files of the same form. Together they are the
//! known [`Platforms`].

use std::{path::Path, sync::Arc};

use kubematrix_model::{
    Commands, Origin, Platform,
    json::Fields,
    prose::{pattern, suggestion},
    record::RowId,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    config::{
        Located, Row, UNNAMED_RELEASE,
        format::{MatrixKeys, PlatformKeys},
        toml_tree,
    },
    document::Document,
    manifest,
    sources::kinds,
};

const BUILT_IN: [&str; 5] = [
    include_str!("eks.toml"),
    include_str!("gke.toml"),
    include_str!("gke-autopilot.toml"),
    include_str!("openshift.toml"),
    include_str!("restricted.toml"),
];

#[derive(Debug, Clone, Default)]
pub struct PlatformSettings {
    pub platform: Arc<Platform>,
    /// A row that holds its `install`, which may be empty.
    pub preinstalled: Row,
}

/// The default has the built-in ones.
#[derive(Debug, Clone)]
pub struct Platforms(Vec<PlatformSettings>);

impl Default for Platforms {
    fn default() -> Self {
        let tree = toml_tree::parse(&BUILT_IN.concat(), "").expect("the built-in platforms are TOML, as a test shows");
        let mut platforms = Self(vec![PlatformSettings::default()]);
        platforms.read(&mut Document::check::<MatrixKeys>(String::new(), tree), Path::new(""));
        platforms
    }
}

impl Platforms {
    pub fn find(&self, name: &str) -> Result<&PlatformSettings, String> {
        let names = Vec::from_iter(self.0.iter().map(|it| it.platform.name()));
        let found = self.0.iter().find(|it| it.platform.name() == name);
        found.ok_or_else(|| format!("no platform is `{name}`; {}", suggestion(name, &names)))
    }

    /// The first platform whose versions end in the same word, as `-eks-a737599` and `-eks-0a1b2c3` do.
    pub fn reporting(&self, suffix: &str) -> Option<&str> {
        let word = |suffix: &str| pattern!("^[-+][a-z0-9]+").find(suffix).map(|it| it.as_str().to_owned());
        let mut platforms = self.0.iter().map(|it| &it.platform);
        platforms.find(|it| word(suffix).is_some() && word(&it.version_suffix) == word(suffix)).map(|it| it.name())
    }

    /// Adds those that a config defines.
    pub(super) fn read(&mut self, document: &mut Document, directory: &Path) {
        for (index, table) in document.value.items("/platform").to_vec().iter().enumerate() {
            let (pointer, mut keys) =
                (format!("/platform/{index}"), PlatformKeys::deserialize(table).unwrap_or_default());
            let like = keys.like.as_ref().and_then(|name| document.keep(&format!("{pointer}/like"), self.find(name)));
            let PlatformSettings { platform: like, mut preinstalled } = like.cloned().unwrap_or_default();
            if !pattern!("^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$").is_match(&keys.name) || self.find(&keys.name).is_ok() {
                let problem = "a platform needs a `name` that no other has, of lower-case letters, digits and dashes";
                document.report_missing(&format!("{pointer}/name"), problem);
            }
            for (index, source) in std::mem::take(&mut keys.install).into_iter().enumerate() {
                let pointer = format!("{pointer}/install/{index}");
                let origin = Origin { file: document.file.clone(), line: document.line(&pointer) };
                let source = document.keep(&pointer, kinds::read(source, &keys.name));
                preinstalled.install.extend(source.map(|value| Located { value, origin }));
            }
            let id = RowId {
                operator: format!("platform {}", keys.name),
                release: UNNAMED_RELEASE.to_owned(),
                ..RowId::default()
            };
            let name = Some(keys.name.clone());
            let platform = document.keep(&pointer, platform(keys, &like, directory)).unwrap_or_default();
            let preinstalled = Row { id, directory: directory.to_owned(), ..preinstalled };
            self.0.push(PlatformSettings { platform: Platform { name, ..platform }.into(), preinstalled });
        }
    }
}

/// A CRD that takes any content.
fn definition(written: &str, scope: &str) -> Result<Value, String> {
    let found = pattern!(r"^([a-z0-9-]+\.[a-z0-9.-]+)/(v\w+) +([A-Z]\w*)$").captures(written);
    let [group, version, kind] = found.ok_or(format!("`{written}` must be GROUP/VERSION KIND"))?.extract().1;
    let plural = match kind.to_lowercase() {
        name if name.ends_with("ss") => name + "es",
        name if name.ends_with('s') => name,
        name => pattern!("([^aeiou])y$").replace(&name, "${1}ie").into_owned() + "s",
    };
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    Ok(json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}"), "labels": {Platform::IMITATED: "true"}},
        "spec": {
            "group": group, "scope": scope, "names": {"kind": kind, "plural": plural},
            "versions": [{"name": version, "served": true, "storage": true, "schema": schema}],
        },
    }))
}

fn platform(keys: PlatformKeys, like: &Platform, directory: &Path) -> Result<Platform, String> {
    let is_range = |range: &String| {
        let parts = range
            .split_once('/')
            .and_then(|(address, bits)| address.parse::<std::net::Ipv4Addr>().ok().zip(bits.parse().ok()));
        parts.is_some_and(|(_, bits): (_, u8)| (12..=28).contains(&bits))
    };
    if !keys.service_range.iter().all(is_range) {
        return Err("`service_range` must be an IPv4 range from /12 to /28, such as \"172.20.0.0/16\"".to_owned());
    }
    if !keys.version_suffix.iter().all(|suffix| pattern!(r"^([-+][0-9A-Za-z.+-]+)?$").is_match(suffix)) {
        return Err("`version_suffix` must start with `-` or `+`, as in \"-eks-0a1b2c3\"".to_owned());
    }
    if keys.down.is_some() && keys.up.is_none() {
        return Err("`down` goes with `up`".to_owned());
    }
    let own_commands =
        keys.up.map(|up| Commands { up, down: keys.down, is_unguarded: false, directory: directory.to_owned() });
    let mut commands = own_commands.or(like.commands.clone());
    if let Some(is_unguarded) = keys.unguarded {
        commands.as_mut().ok_or("`unguarded` goes with `up`")?.is_unguarded = is_unguarded;
    }
    let kinds = keys.kinds.iter().map(|it| definition(it, "Namespaced"));
    let mut objects =
        kinds.chain(keys.cluster_kinds.iter().map(|it| definition(it, "Cluster"))).collect::<Result<Vec<_>, _>>()?;
    let written =
        manifest::parse(keys.objects.as_deref().unwrap_or_default(), "`objects`").map_err(|it| it.to_string())?;
    objects.extend(like.objects.iter().cloned().chain(written.iter().map(|object| (*object.body).clone())));
    let like = like.clone();
    Ok(Platform {
        name: None,
        version_suffix: keys.version_suffix.unwrap_or(like.version_suffix),
        minor_suffix: keys.minor_suffix.unwrap_or(like.minor_suffix),
        admission: [like.admission, keys.admission].concat(),
        pod_security: keys.pod_security.map(|level| json!(level).text("").to_owned()).or(like.pod_security),
        limited_priority_classes: [like.limited_priority_classes, keys.limited_priority_classes].concat(),
        service_range: keys.service_range.or(like.service_range),
        feature_gates: like.feature_gates.into_iter().chain(keys.feature_gates).collect(),
        node_labels: like.node_labels.into_iter().chain(keys.node_labels).collect(),
        absent_node_labels: [like.absent_node_labels, keys.absent_node_labels].concat(),
        has_service_ca: keys.service_ca.unwrap_or(like.has_service_ca),
        objects,
        leaves_out: [like.leaves_out, keys.leaves_out].concat(),
        commands,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_files_have_no_mistake() {
        let mut document =
            Document::check::<MatrixKeys>(String::new(), toml_tree::parse(&BUILT_IN.concat(), "").unwrap());
        let mut platforms = Platforms(Vec::new());
        platforms.read(&mut document, Path::new(""));
        assert_eq!(document.problems.problems(), [""; 0]);
        let suffixes = ["-eks-a737599", "-gke.1214000", "+k3s1", "+0a1b2c3"];
        assert_eq!(suffixes.map(|it| platforms.reporting(it)), [Some("eks"), Some("gke"), None, None]);
    }

    #[test]
    fn kinds_get_the_plurals_that_their_vendors_use() {
        for (kind, plural) in
            [("Proxy", "proxies"), ("Gateway", "gateways"), ("Ingress", "ingresses"), ("Constraints", "constraints")]
        {
            assert_eq!(definition(&format!("a.test/v1 {kind}"), "Cluster").unwrap()["spec"]["names"]["plural"], plural);
        }
    }
}
