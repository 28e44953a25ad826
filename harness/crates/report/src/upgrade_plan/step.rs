//! One [`PlanStep`] of a runbook.

use kubematrix_model::{prose::some_of, version::Minor};
use serde::Serialize;

pub const UNTRIED: &str = "this upgrade was not tried, only a fresh install on each side of it";

#[derive(Serialize)]
pub struct PlanStep {
    pub action: PlanAction,
    /// The cluster's version when the step begins.
    pub kubernetes: Minor,
    /// Absent if the step is not about one row.
    pub row: Option<String>,
    pub text: String,
    pub commands: Vec<String>,
    pub edits: Vec<PlanEdit>,
    pub tested: Option<String>,
    pub notes: Vec<String>,
    /// What it does not vouch for.
    pub caveats: Vec<String>,
    /// Another way to the same end.
    pub alternative: Option<Box<PlanStep>>,
}

#[derive(Clone, Copy, Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum PlanAction {
    UpgradeOperator,
    SetValue,
    /// `helm upgrade` with the same chart.
    RenewHelmRelease,
    /// It has to be done, and no way to do it was tested.
    Blocker,
    /// Only somebody who knows the cluster can tell whether it is in the way.
    Review,
    UpgradeKubernetes,
}

#[derive(Default, Serialize)]
pub struct PlanEdit {
    pub object: Option<String>,
    /// With its line.
    pub file: Option<String>,
    pub cause: Option<String>,
    pub fix: Option<String>,
}

impl PlanStep {
    pub fn new(action: PlanAction, kubernetes: Minor, text: String) -> Self {
        Self {
            action,
            kubernetes,
            row: None,
            text,
            commands: Vec::new(),
            edits: Vec::new(),
            tested: None,
            notes: Vec::new(),
            caveats: Vec::new(),
            alternative: None,
        }
    }

    pub fn of_row(self, row: impl ToString) -> Self {
        Self { row: Some(row.to_string()), ..self }
    }
}

/// `controllers` are those that did not run.
pub fn manifests_alone(controllers: &[String]) -> String {
    match controllers {
        [] => "rests on manifests alone, so no program's own calls were seen".to_owned(),
        _ => format!(
            "rests on manifests alone, so the calls of these controllers were not seen: {}",
            some_of(controllers, 12)
        ),
    }
}
