//! The rows that `init` has drafted, as the text of a matrix.toml.

use kubematrix_inputs::config::write::{self, inline};
use kubematrix_model::{prose::join, record::RowId};
use serde_json::{Value, json};

use super::{installs::FoundInstall, needs::WELL_KNOWN, samples::SampleFile};

pub const RELEASES: usize = 4;
pub const WORKING_TREE: &str = "dev";
const HEAD: &str = "# Each [[operator]] is a row of the table. `kubematrix schema matrix` describes every key.\nkubernetes = \"last:4\"\n";
const NO_RUN: &str = "# Only the manifests are judged. To run their images too:\n# [operator.run]\n";

/// One way to install, with its tagged releases and then the working tree.
pub struct Operator {
    pub install: FoundInstall,
    pub needs: Vec<String>,
    pub scenario: Option<String>,
    pub releases: Vec<Release>,
}

pub struct Release {
    pub name: String,
    pub samples: Vec<SampleFile>,
    /// The keys of its `[operator.run]`.
    pub run: Option<Value>,
}

impl Release {
    /// The keys that may differ from one release to the next, with `{release}` for its tag in an image's name.
    fn keys(&self) -> (Value, Option<Value>) {
        let mut run = self.run.clone();
        for image in run.iter_mut().filter_map(|run| run.get_mut("image")) {
            let repository = image.as_str().and_then(|it| it.strip_suffix(&format!(":{}", self.name)));
            *image = repository.map_or(image.clone(), |repository| format!("{repository}:{{release}}").into());
        }
        (self.samples.iter().map(|file| file.path.as_str()).collect(), run)
    }
}

impl Operator {
    pub fn id(&self, release: &str) -> RowId {
        RowId { release: release.to_owned(), ..self.install.row.id.clone() }
    }

    /// `releases` have the same keys, and `naming` are the lines that name them.
    fn table(&self, releases: &[Release], naming: &str, scenario: Option<&String>) -> String {
        let (row, (samples, run)) = (&self.install.row, releases[0].keys());
        let line = |key: &str, value: Value| match value {
            Value::Null => String::new(),
            _ if value == json!([]) => String::new(),
            _ => format!("{key} = {}\n", inline(&value)),
        };
        let run = match run {
            Some(Value::Object(keys)) => {
                format!("[operator.run]\n{}", join(keys.into_iter().map(|(key, value)| line(&key, value)), ""))
            }
            _ if self.install.program().is_some() => NO_RUN.to_owned(),
            _ => String::new(),
        };
        let lines = [
            line("name", json!(row.id.operator)),
            line("variant", json!(row.id.variant)),
            naming.to_owned(),
            line("namespace", json!(row.namespace)),
            line("needs", json!(self.needs)),
            line("apply", json!(Some(row.apply).filter(|it| *it != Default::default()))),
            write::install(row, &row.directory).unwrap_or_default(),
            line("samples", samples),
            line("scenarios", json!(Vec::from_iter(scenario))),
            run,
        ];
        format!("\n[[operator]]\n{}", lines.concat())
    }

    /// `tags` is how many tags were looked at.
    fn tables(&self, tags: usize) -> String {
        let (tagged, working_tree) = self.releases.split_at(self.releases.len() - 1);
        let mut text = String::new();
        for alike in tagged.chunk_by(|a, b| a.keys() == b.keys()) {
            let names = if alike.len() == tags {
                json!(format!("last:{RELEASES}"))
            } else {
                alike.iter().map(|it| it.name.as_str()).collect()
            };
            text += &self.table(alike, &format!("git = \".\"\nreleases = {}\n", inline(&names)), None);
        }
        text + &self.table(working_tree, &format!("release = \"{WORKING_TREE}\"\n"), self.scenario.as_ref())
    }
}

pub fn config(operators: &[Operator], tags: usize) -> String {
    let needed =
        WELL_KNOWN.iter().filter(|(_, name, _)| operators.iter().flat_map(|it| &it.needs).any(|need| need == name));
    let hidden = needed.map(|(_, name, url)| {
        format!("\n[[operator]]\nname = \"{name}\"\nhidden = true\ninstall = [{{ url = \"{url}\" }}]\n")
    });
    HEAD.to_owned() + &join(operators.iter().map(|operator| operator.tables(tags)).chain(hidden), "")
}
