//! An OLM [`Bundle`], installed as the objects that OLM would make from it. OLM itself does not run.

mod layout;
mod rbac;
mod serving;

use anyhow::{Result, bail};
use kubematrix_model::{Object, fault::BadInput, json::Fields};

pub struct Bundle {
    pub csv: Object,
    pub version: Option<String>,
    pub objects: Vec<Object>,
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
        Ok(Self { objects: layout::objects(csv, others, namespace)?, csv: csv.clone(), version })
    }
}
