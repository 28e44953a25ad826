//! One entry of a row's `install`, loaded and ready to be installed.

use kubematrix_model::Object;

use crate::sources::{chart::Chart, olm::Bundle};

pub enum Installable {
    /// Plain objects, from files, a URL or kustomize.
    Objects(Vec<Object>),
    Chart(Box<Chart>),
    Bundle(Bundle),
    /// The kinds that a live cluster's clients call. Installing them only lists each, to see whether the server answers.
    Calls(Vec<Call>),
}

#[derive(Debug, Clone)]
pub struct Call {
    pub api_version: String,
    pub kind: String,
    /// Empty where the cluster does not record them.
    pub callers: Vec<String>,
}

impl Installable {
    /// `None` if they are only known once it is installed, as a chart's are.
    pub fn objects(&self) -> Option<&[Object]> {
        match self {
            Self::Objects(objects) => Some(objects),
            Self::Bundle(bundle) => Some(&bundle.objects),
            Self::Chart(_) | Self::Calls(_) => None,
        }
    }

    /// Its objects as far as they can be known with no cluster.
    pub fn preview(&self) -> &[Object] {
        match self {
            Self::Chart(chart) => &chart.preview,
            _ => self.objects().unwrap_or_default(),
        }
    }

    /// Roughly how long it takes to install.
    pub fn estimated_seconds(&self) -> f64 {
        match self {
            Self::Chart(_) => 0.6,
            _ => self.preview().iter().map(|object| if object.is_crd() { 0.1 } else { 0.01 }).sum(),
        }
    }

    /// Whether its installer keeps a record in the cluster, which has to be upgraded after the cluster is.
    pub fn stores_a_release(&self) -> bool {
        matches!(self, Self::Chart(chart) if !chart.is_rendered_only)
    }
}
