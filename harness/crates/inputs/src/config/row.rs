//! A [`Row`] of the table: one release of one operator, with all that the config says of it.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use kubematrix_host::cache::Package;
use kubematrix_model::{
    Origin, Policy,
    record::{Claim, Obstruction, RowId},
    timeline::Concern,
    version::{Minor, Range},
};

use crate::{
    config::{
        ApplyMode, Located, RunSettings, UninstallMode,
        format::{Controller, GatesKeys},
    },
    document::Document,
    sources::{Chart, LiveRelease, Source},
};

/// The release of a row that names none.
pub const UNNAMED_RELEASE: &str = "current";

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub id: RowId,
    /// What its paths are relative to.
    pub directory: PathBuf,
    /// The repository in which its release is a tag.
    pub git: Option<Located<String>>,
    /// That tag, if it is not just the release.
    pub tag: Option<String>,
    pub prepare: Option<String>,
    /// It is one of the things that a team has installed, and may be only a part of a release.
    pub is_inventory: bool,
    /// Why what it stands for could not be opened. Its cells are untested.
    pub unopened: Option<(String, Obstruction)>,
    /// The environment variables for which its helmfile got a stand-in.
    pub withheld_variables: Vec<String>,
    /// What says that it is installed, such as a HelmRelease, and where that is written.
    pub declared_by: Option<(String, Origin)>,
    /// The sources that hold that object, and may patch it.
    pub declared_through: Vec<Box<dyn Source>>,
    /// The release of a live cluster that its objects are of.
    pub live_release: Option<Arc<LiveRelease>>,
    /// What only the live cluster could show of its objects.
    pub obstacles: Vec<Concern>,
    pub supports: Option<Range>,
    pub broken: Option<Range>,
    /// The coming minor, if the run has it. Nothing is claimed of it unless a range names it.
    pub next: Option<Minor>,
    /// `supports` and `broken` on the platforms that the row names.
    pub platform_claims: BTreeMap<String, (Option<Range>, Option<Range>)>,
    pub namespace: Option<String>,
    pub hidden: bool,
    /// Indexes of all the rows that it needs, directly or not, in the order to install them.
    pub needs: Vec<usize>,
    pub apply: ApplyMode,
    pub controller: Option<Controller>,
    /// Those of an inventory that have it. It borrows from the rows of the first.
    pub clusters: Vec<String>,
    pub install: Vec<Located<Box<dyn Source>>>,
    pub scenarios: Vec<Located<String>>,
    pub samples: Vec<Located<String>>,
    pub gates: Vec<Gates>,
    pub run: Option<RunSettings>,
    pub images: Vec<String>,
    pub tools: Vec<Package>,
    pub policy: Policy,
    pub uninstall: UninstallMode,
    /// The index of the row to upgrade from.
    pub upgrade_from: Option<usize>,
    pub upgrade_broken: Option<Range>,
    /// Its keys after `{release}` is replaced, without `supports` and `broken`. `--resume` compares these.
    pub settings: String,
}

impl Row {
    /// What is claimed of the upgrade from `upgrade_from`.
    pub fn upgrade_claim(&self, minor: Minor) -> Claim {
        if self.names(&self.upgrade_broken, minor) { Claim::Broken } else { self.arrival_claim(minor) }
    }

    /// What is claimed of an upgrade that ends on `minor`. `broken` is about fresh installs, and an upgraded release
    /// may still work there.
    pub fn arrival_claim(&self, minor: Minor) -> Claim {
        Some(self.claim(minor)).filter(|claim| *claim == Claim::Supported).unwrap_or_default()
    }

    pub fn claim(&self, minor: Minor) -> Claim {
        if self.names(&self.broken, minor) {
            Claim::Broken
        } else if self.names(&self.supports, minor) || (self.supports.is_none() && self.next != Some(minor)) {
            Claim::Supported
        } else {
            Claim::None
        }
    }

    fn names(&self, range: &Option<Range>, minor: Minor) -> bool {
        range
            .as_ref()
            .is_some_and(|it| if self.next == Some(minor) { it.names_next(minor) } else { it.contains(minor) })
    }

    pub fn gates(&self, minor: Minor) -> BTreeMap<String, bool> {
        let apply = |gates: &&Gates| gates.range.as_ref().is_none_or(|range| range.contains(minor));
        self.gates.iter().filter(apply).flat_map(|gates| gates.gates.clone()).collect()
    }

    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or("default")
    }
}

#[derive(Debug, Clone)]
pub struct Gates {
    range: Option<Range>,
    gates: BTreeMap<String, bool>,
}

pub(super) fn read_gates(document: &mut Document, pointer: &str, keys: Vec<GatesKeys>) -> Vec<Gates> {
    let gates = keys.into_iter().enumerate().map(|(index, keys)| {
        let pointer = format!("{pointer}/{index}/kubernetes");
        Gates {
            range: keys.kubernetes.and_then(|text| document.keep(&pointer, Range::fixed(&text))),
            gates: keys.gates,
        }
    });
    gates.collect()
}

impl Chart {
    pub fn in_own_namespace(&self, row: &Row) -> Row {
        Row { namespace: self.namespace.clone().or(row.namespace.clone()), ..row.clone() }
    }
}
