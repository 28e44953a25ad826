//! The values and options with which Argo CD runs `helm template`.

use std::path::{Path, PathBuf};

use kubematrix_host::{files, yaml};
use kubematrix_model::{
    json::{nested, overlay},
    prose::{pattern, without_login},
};
use serde_json::{Value, json};

use super::{
    reading::Reading,
    spec::{ApplicationSource, HelmOptions, HelmParameter},
};
use crate::{
    config::{format::ChartPart, release_name},
    discover::repository::Tree,
    manifest,
    sources::ChartSpec,
};

/// The last three are harmless. Tests are never synced.
pub const FIELDS: &str = "releaseName namespace valueFiles ignoreMissingValueFiles values valuesObject parameters fileParameters \
    kubeVersion apiVersions skipCrds skipSchemaValidation skipTests version passCredentials";

fn add_values(values: &mut Value, text: &str, file: &str) -> Result<(), String> {
    let documents = yaml::documents(text, file).map_err(|problem| problem.to_string())?;
    if documents.iter().any(|(_, it)| it["sops"].is_object()) {
        return Err(format!("its values file {file} is encrypted"));
    }
    documents.iter().for_each(|(_, more)| overlay(values, more));
    Ok(())
}

impl Reading<'_> {
    /// Everything but where the chart is. `tree` is the one that holds it, unless it comes from a chart repository.
    pub async fn chart(&mut self, source: &ApplicationSource, tree: Option<&Tree>) -> Result<ChartSpec, String> {
        let usual = HelmOptions::default();
        let helm = source.helm.as_ref().unwrap_or(&usual);
        let (mut values, mut set, mut chart_values) = (json!({}), Vec::new(), Vec::new());
        for written in helm.value_files.iter().map(|it| self.with_variables(it, source)).collect::<Vec<_>>() {
            match self.files_named(&written, source, tree).await? {
                None if values == json!({}) => chart_values.push(written),
                None => {
                    return Err(format!(
                        "its values file {written} lies inside the chart, and overrides one that does not"
                    ));
                }
                Some(Err(_)) if helm.ignore_missing_value_files => {}
                Some(found) => {
                    for file in found? {
                        add_values(
                            &mut values,
                            &files::read_text(&file).map_err(|problem| problem.to_string())?,
                            &written,
                        )?;
                        self.reads.push(file);
                    }
                }
            }
        }
        add_values(
            &mut values,
            &helm.values_object.as_ref().map_or(helm.values.clone(), Value::to_string),
            "`values`",
        )?;
        let is_plain = |key: &str| pattern!(r"^[\w.-]+$").is_match(key);
        for HelmParameter { name, value, force_string, .. } in helm.parameters.iter() {
            let value = self
                .with_variables(&value.as_str().map_or(value.to_string().replace("null", ""), str::to_owned), source);
            if *force_string && is_plain(name) {
                overlay(&mut values, &nested(name, json!(value)));
            } else if *force_string && pattern!(r"^(?i:true|false|null|-?\d+)$").is_match(&value) {
                // `--set` would give it a type. Only a key with no index can be written as values.
                let keys = Vec::from_iter(name.replace("\\.", "\0").split('.').map(|key| key.replace('\0', ".")));
                if name.contains('[') {
                    return Err(format!(
                        "its parameter `{name}` forces a string into a list, which kubematrix does not follow"
                    ));
                }
                overlay(&mut values, &keys.into_iter().rfold(json!(value), |inner, key| json!({key: inner})));
            } else if value.starts_with('{') && value.ends_with('}') {
                set.push(format!("{name}={value}"));
            } else {
                set.push(format!("{name}={}", value.replace("\\,", ",").replace(',', "\\,")));
            }
        }
        for HelmParameter { name, path, .. } in helm.file_parameters.iter() {
            let found = self.files_named(path, source, tree).await?.filter(|_| is_plain(name));
            let file = found.ok_or(format!("its file parameter `{name}` cannot be read"))??.swap_remove(0);
            overlay(&mut values, &nested(name, json!(files::read_text(&file).map_err(|problem| problem.to_string())?)));
        }
        chart_values.retain(|file| file != "values.yaml");
        let skipped = [
            (helm.skip_crds, ChartPart::Crds),
            (helm.skip_schema_validation, ChartPart::Schema),
            (helm.ignore_missing_value_files && !chart_values.is_empty(), ChartPart::MissingValues),
        ];
        Ok(ChartSpec {
            name: release_name(helm.release_name.as_deref().filter(|it| !it.is_empty()).unwrap_or(self.name)),
            namespace: helm.namespace.clone().filter(|it| !it.is_empty()),
            values_yaml: (values != json!({})).then(|| values.to_string()),
            set,
            chart_values,
            skip: skipped.into_iter().filter_map(|(is_skipped, part)| is_skipped.then_some(part)).collect(),
            kube_version: helm.kube_version.clone().filter(|it| !it.is_empty()),
            api_versions: helm.api_versions.to_vec(),
            is_rendered_only: true,
            ..ChartSpec::default()
        })
    }

    /// The files that a path or a pattern names, or that there are none. `None` if it names a file of a packed chart.
    async fn files_named(
        &self,
        written: &str,
        source: &ApplicationSource,
        tree: Option<&Tree>,
    ) -> Result<Option<Result<Vec<PathBuf>, String>>, String> {
        if written.contains("://") {
            return Err(format!("its values are in {}", without_login(written)));
        }
        let (tree, path) = match (written.strip_prefix('$').and_then(|it| it.split_once('/')), tree) {
            (Some((alias, path)), _) => (self.lender(alias).await?, PathBuf::from(path)),
            (None, Some(tree)) => (tree.clone(), Path::new(source.path.as_deref().unwrap_or_default()).join(written)),
            (None, None) => return Ok(None),
        };
        let path = path.to_string_lossy();
        let found = manifest::files::matches(tree.root(), path.trim_start_matches('/'))
            .map_err(|_| format!("its repository has no `{path}`"));
        for file in found.iter().flatten() {
            tree.boundary().check(file).map_err(|problem| problem.to_string())?;
        }
        Ok(Some(found.map(|files| files.into_iter().flat_map(|file| file.canonicalize()).collect())))
    }

    /// Fills in those of Argo CD's build variables that do not depend on the commit or the cluster.
    fn with_variables(&self, text: &str, source: &ApplicationSource) -> String {
        let value = |found: &regex::Captures<'_>| match found[1].trim_matches(['{', '}']) {
            "ARGOCD_APP_NAME" => self.name.to_owned(),
            "ARGOCD_APP_NAMESPACE" => self.namespace.to_owned(),
            "ARGOCD_APP_SOURCE_PATH" => source.path.clone().unwrap_or_default(),
            "ARGOCD_APP_SOURCE_REPO_URL" => source.repo_url.clone(),
            "ARGOCD_APP_SOURCE_TARGET_REVISION" => source.target_revision.clone().unwrap_or_default(),
            name if name.starts_with("ARGOCD_APP_REVISION") => "a000000".to_owned(),
            _ => found[0].to_owned(),
        };
        pattern!(r"\$(\{ARGOCD_\w+\}|ARGOCD_\w+)").replace_all(text, value).into_owned()
    }
}
