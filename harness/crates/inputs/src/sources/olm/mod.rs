//! An OLM [`Bundle`], installed as the objects that OLM would make from it. OLM itself does not run.

mod layout;
mod objections;
mod rbac;
mod serving;

use anyhow::{Result, bail};
use kubematrix_model::{Object, fault::BadInput, json::Fields};

pub struct Bundle {
    pub csv: Object,
    pub version: Option<String>,
    pub objects: Vec<Object>,
    /// Those in its `alm-examples`.
    pub examples: Vec<Object>,
}

pub fn is_csv(object: &Object) -> bool {
    object.is("operators.coreos.com", "ClusterServiceVersion")
}

impl Bundle {
    pub fn new(objects: Vec<Object>, namespace: &str) -> Result<Self> {
        let (csvs, others): (Vec<_>, Vec<_>) = objects.into_iter().partition(is_csv);
        let [csv] = &csvs[..] else {
            bail!(BadInput::of(format!("a bundle has one ClusterServiceVersion, and this has {}", csvs.len())));
        };
        if csv.body.items("/spec/install/spec/deployments").is_empty() {
            bail!(BadInput::of(format!("{}: this ClusterServiceVersion has no deployments", csv.origin)));
        }
        let version = csv.body["spec"]["version"].as_str().map(str::to_owned);
        let examples: Vec<serde_json::Value> =
            serde_json::from_str(csv.body.text("/metadata/annotations/alm-examples")).unwrap_or_default();
        let examples =
            examples.into_iter().flat_map(|it| crate::manifest::objects_in(it, csv.origin.clone())).flatten().collect();
        Ok(Self { examples, objects: layout::objects(csv, others, namespace)?, csv: csv.clone(), version })
    }
}
