//! Each kind of [`Step`]: the keys that it is written with, the [`Action`] that it stands for, and how it is read.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use kubematrix_host::files;
use kubematrix_model::{
    Object, Origin,
    json::{Fields, rewrite_strings},
    timeline::Quantity,
    version::{Minor, Range},
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{
    document::{Document, duration},
    manifest,
    scenario::{
        condition::Condition,
        matcher::Expectation,
        text::{RELEASE_TOKEN, text_of},
    },
};

const EXPECT_LIMIT: Duration = Duration::from_secs(30);

const RUN_LIMIT: Duration = Duration::from_secs(600);

/// Each kind of step, and the keys that may go with it.
const VERBS: &[(&str, &[&str])] = &[
    ("apply", &[]),
    ("reject", &["message", "within"]),
    ("delete", &[]),
    ("patch", &[]),
    ("expect", &["cel", "all", "within", "for"]),
    ("absent", &["cel", "within", "for"]),
    ("run", &["within", "junit"]),
    ("upgrade", &[]),
    ("uninstall", &[]),
];

// This is also the JSON Schema of a step, so the comments on its keys are what an editor shows.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StepKeys {
    /// Creates or updates objects.
    pub apply: Option<Manifest>,
    /// The server must refuse these objects.
    pub reject: Option<Manifest>,
    /// Deletes objects, without waiting for them to go.
    pub delete: Option<Manifest>,
    /// Merges these fields into the object that they name.
    pub patch: Option<Manifest>,
    /// Some live object must match this one.
    pub expect: Option<Map<String, Value>>,
    /// No live object may match this one.
    pub absent: Option<Map<String, Value>>,
    /// A shell script that must succeed.
    pub run: Option<String>,
    /// Restarts the control plane at the next minor.
    pub upgrade: Option<UpgradeTarget>,
    /// Removes the release. The steps after it must hold once that is done.
    pub uninstall: Option<UninstallTarget>,
    /// With `run`: the JUnit report that the command writes, as a path or a glob.
    pub junit: Option<String>,
    /// With `reject`: text that the refusal must hold.
    pub message: Option<String>,
    /// With `expect` or `absent`: a CEL condition on the object, `self`.
    pub cel: Option<String>,
    /// With `expect`: every selected object must match.
    pub all: Option<bool>,
    /// With `expect`, `absent`, `reject` or `run`: the time limit, such as "20s".
    pub within: Option<String>,
    /// With `expect` or `absent`: how long it must then stay true.
    #[serde(rename = "for")]
    pub hold: Option<String>,
    /// The versions that the step runs on; all of them if absent.
    pub kubernetes: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Manifest {
    /// A file, directory or glob, relative to the scenario.
    Path(String),
    Inline(Map<String, Value>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UpgradeTarget {
    Cluster,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UninstallTarget {
    Release,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub origin: Origin,
    pub range: Option<Range>,
    pub action: Action,
}

impl Step {
    pub fn applies_to(&self, minor: Minor) -> bool {
        self.range.as_ref().is_none_or(|range| range.contains(minor))
    }
}

#[derive(Debug, Clone)]
pub enum Action {
    Apply(Vec<Object>),
    Reject {
        objects: Vec<Object>,
        message: Option<String>,
        /// How long the server may go on accepting them.
        within: Duration,
    },
    Delete(Vec<Object>),
    Patch(Vec<Object>),
    Expect {
        expectation: Expectation,
        within: Duration,
        hold: Duration,
    },
    Run {
        script: String,
        within: Duration,
        junit: Option<String>,
    },
    /// Of the cluster, to the next minor.
    Upgrade,
    /// Of the release.
    Uninstall,
}

pub struct Reader<'a> {
    pub document: Document,
    pub folder: &'a Path,
    pub release: &'a str,
    pub read: Vec<PathBuf>,
}

impl Reader<'_> {
    pub fn range(&mut self, at: &str, text: Option<String>) -> Option<Range> {
        self.document.keep(&format!("{at}/kubernetes"), Range::fixed(&text?))
    }

    fn duration(&mut self, at: &str, key: &str, text: Option<String>) -> Option<Duration> {
        self.document.keep(&format!("{at}/{key}"), duration(&text?))
    }

    fn origin(&self, at: &str) -> Origin {
        Origin { file: self.document.file.clone(), line: self.document.line(at) }
    }

    pub fn step(&mut self, at: &str, keys: StepKeys) -> Option<Step> {
        let given: Vec<String> = self.document.value.entries(at).map(|(key, _)| key.clone()).collect();
        let verbs: Vec<_> = VERBS.iter().filter(|(verb, _)| given.iter().any(|key| key == verb)).collect();
        let [&(verb, options)] = verbs[..] else {
            let all = kubematrix_model::prose::join(VERBS.iter().map(|(verb, _)| format!("`{verb}`")), ", ");
            self.document.report_missing(at, format!("a step needs exactly one of {all}; start each with `- `"));
            return None;
        };
        for key in given.iter().filter(|&key| key != verb && key != "kubernetes" && !options.contains(&key.as_str())) {
            self.document.report(&format!("{at}/{key}"), format!("`{key}` does not go with `{verb}`"));
        }
        let range = self.range(at, keys.kubernetes);
        let within = self.duration(at, "within", keys.within);
        let hold = self.duration(at, "for", keys.hold).unwrap_or_default();
        let action =
            match verb {
                "apply" => Action::Apply(self.objects(at, keys.apply?)?),
                "reject" => Action::Reject {
                    objects: self.objects(at, keys.reject?)?,
                    message: keys.message,
                    within: within.unwrap_or_default(),
                },
                "delete" => Action::Delete(self.objects(at, keys.delete?)?),
                "patch" => Action::Patch(self.objects(at, keys.patch?)?),
                "run" => {
                    if keys.junit.as_ref().is_some_and(|it| {
                        it.is_empty() || it.starts_with('/') || it.split('/').any(|part| part == "..")
                    }) {
                        self.document.report(
                        &format!("{at}/junit"),
                        "`junit` must name a file inside the scenario's folder, which each cell has its own copy of",
                    );
                    }
                    Action::Run { script: keys.run?, within: within.unwrap_or(RUN_LIMIT), junit: keys.junit }
                }
                "uninstall" => keys.uninstall.map(|_| Action::Uninstall)?,
                "upgrade" => keys.upgrade.map(|_| Action::Upgrade)?,
                _ => {
                    let quantity = match (verb, keys.all) {
                        ("absent", _) => Quantity::None,
                        (_, Some(true)) => Quantity::All,
                        _ => Quantity::Some,
                    };
                    let pattern = Value::from(keys.expect.or(keys.absent)?);
                    let condition =
                        keys.cel.and_then(|text| self.document.keep(&format!("{at}/cel"), Condition::new(text)));
                    let expectation = self.document.keep(at, Expectation::new(pattern, condition, quantity))?;
                    Action::Expect { expectation, within: within.unwrap_or(EXPECT_LIMIT), hold }
                }
            };
        Some(Step { origin: self.origin(at), range, action })
    }

    fn objects(&mut self, at: &str, manifest: Manifest) -> Option<Vec<Object>> {
        let objects = match manifest {
            Manifest::Inline(body) => manifest::objects_in(body.into(), self.origin(at)),
            Manifest::Path(written) => {
                let paths = self.document.keep(at, manifest::files::expand(self.folder, &written))?;
                self.read.extend(paths.iter().cloned());
                manifest::files::read_all(&paths, |path| manifest::parse(&text_of(path)?, &files::shown(path)))
            }
        };
        let mut objects = self.document.problems.keep(objects)?;
        if objects.is_empty() {
            self.document.report(at, "this step names no objects");
        }
        for object in &mut objects {
            rewrite_strings(object.edit(), &|text| text.replace(RELEASE_TOKEN, self.release));
        }
        Some(objects)
    }
}
