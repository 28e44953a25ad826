//! The [`Mark`] that each Pod of a running row carries, which names its row and workload.

use kubematrix_model::{
    Object, Workload,
    json::Fields,
    workload::{pod_template, workload_of},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{config::RunSettings, plan::selection};

pub const MARK: &str = "kubematrix.invalid/run";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// [`RunSettings::key`] or [`RunSettings::lasting_key`].
    pub key: String,
    pub workload: Workload,
    pub main_container: String,
    /// `command`, `image` and `args` are about its main container.
    pub is_operator: bool,
}

impl Mark {
    pub fn on(pod: &Value) -> Option<Self> {
        serde_json::from_str(pod["metadata"]["annotations"][MARK].as_str()?).ok()
    }

    /// The mark that the Pods of this object get, if it is a workload.
    pub fn for_object(run: &RunSettings, object: &Object) -> Option<Self> {
        let (workload, pod) = (workload_of(object)?, pod_template(object)?);
        let is_operator = selection::is_operator(run, &workload);
        let is_changed = workload.is_long_running() && (is_operator || selection::has_command(run, &workload.name));
        Some(Self {
            key: if is_changed { run.key() } else { run.lasting_key() },
            main_container: selection::main_container(run, &workload, pod)?.to_owned(),
            workload,
            is_operator,
        })
    }
}

/// The image of the operator's own container, as the manifests name it.
pub fn operator_image(run: &RunSettings, objects: &[Object]) -> Option<String> {
    objects.iter().find_map(|object| {
        let mark = Mark::for_object(run, object).filter(|mark| mark.is_operator)?;
        let containers = pod_template(object)?.items("/spec/containers");
        Some(containers.iter().find(|it| it["name"] == *mark.main_container)?["image"].as_str()?.to_owned())
    })
}
