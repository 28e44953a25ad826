//! Reading and checking scenario files.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use kubematrix_host::{files, files::files_digest, yaml};
use kubematrix_model::{
    Object, Origin,
    fault::BadInput,
    json::{Fields, rewrite_strings},
    prose::pattern,
    version::Range,
};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    config::namespace_name,
    document::{Document, duration},
    manifest,
    scenario::{
        Action, NAMESPACE_TOKEN, Scenario, Step,
        condition::Condition,
        format::{Manifest, Requirement, ScenarioKeys, StepKeys},
        matcher::{Expectation, Quantity},
    },
};

const FILE_NAMES: [&str; 2] = ["scenario.yaml", "scenario.yml"];
const RELEASE_TOKEN: &str = "__kubematrix_release__";
const EXPECT_LIMIT: Duration = Duration::from_secs(30);
const RUN_LIMIT: Duration = Duration::from_secs(600);

/// The scenario files that a file, folder, folder of folders or glob stands for.
pub fn find(base: &Path, written: &str) -> Result<Vec<PathBuf>, String> {
    let inside = |folder: &Path| FILE_NAMES.iter().map(|name| folder.join(name)).find(|file| file.is_file());
    let mut found = Vec::new();
    for path in manifest::files::matches(base, written)? {
        match inside(&path) {
            Some(file) => found.push(file),
            None if path.is_dir() => {
                found.extend(files::entries(&path).unwrap_or_default().iter().filter_map(|it| inside(it)))
            }
            None => found.push(path),
        }
    }
    if found.is_empty() { Err(format!("`{written}` holds no scenario.yaml")) } else { Ok(found) }
}

pub(super) fn short_name(file: &Path) -> String {
    let generic = FILE_NAMES.iter().any(|name| file.ends_with(name));
    let name = if generic { file.parent().and_then(Path::file_name) } else { file.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's text with its placeholders as plain words. `${namespace}` is the shell's, and `{{namespace}}` a template's.
fn text_of(file: &Path) -> Result<String, BadInput> {
    let token = |found: &regex::Captures<'_>| match &found[0] {
        "{namespace}" => NAMESPACE_TOKEN.to_owned(),
        "{release}" => RELEASE_TOKEN.to_owned(),
        other => other.to_owned(),
    };
    Ok(pattern!(r"\{\{(namespace|release)\}\}|\$?\{(namespace|release)\}")
        .replace_all(&files::read_text(file)?, token)
        .into_owned())
}

pub fn load(file: &Path, release: &str) -> Result<Scenario, BadInput> {
    let shown = files::shown(file);
    let mut document = Document::check::<ScenarioKeys>(shown.clone(), yaml::tree(&text_of(file)?, &shown)?);
    rewrite_strings(&mut document.value, &|text| text.replace(RELEASE_TOKEN, release));
    let keys = ScenarioKeys::deserialize(&document.value).map_err(|error| BadInput::at(&shown, 1, error))?;
    if keys.steps.is_empty() {
        document.report_missing("", "a scenario needs `steps`");
    }
    let folder = file.parent().unwrap_or(file);
    let mut reader = Reader { document, folder, release, read: vec![file.to_owned()] };
    let steps = keys.steps.into_iter().enumerate();
    let steps: Vec<Step> = steps.filter_map(|(index, keys)| reader.step(&format!("/steps/{index}"), keys)).collect();
    let mut scenario = Scenario {
        name: keys.name.unwrap_or_else(|| short_name(file)),
        file: file.to_owned(),
        range: reader.range("", keys.kubernetes),
        needs_nodes: keys.requires.contains(&Requirement::Nodes),
        namespace: keys.namespace.and_then(|name| reader.document.keep("/namespace", namespace_name(name))),
        digest: String::new(),
        steps,
    };
    let count = |is_it: fn(&Action) -> bool| scenario.steps.iter().filter(|step| is_it(&step.action)).count();
    if scenario.uninstalls() && count(|action| matches!(action, Action::Uninstall | Action::Upgrade)) > 1 {
        reader.document.report("/steps", "a scenario with `uninstall` can have no other `uninstall` or `upgrade` step");
    }
    scenario.digest = files_digest(&reader.read, folder);
    reader.document.problems.or(scenario)
}

struct Reader<'a> {
    document: Document,
    folder: &'a Path,
    release: &'a str,
    read: Vec<PathBuf>,
}

impl Reader<'_> {
    fn range(&mut self, at: &str, text: Option<String>) -> Option<Range> {
        self.document.keep(&format!("{at}/kubernetes"), Range::fixed(&text?))
    }

    fn duration(&mut self, at: &str, key: &str, text: Option<String>) -> Option<Duration> {
        self.document.keep(&format!("{at}/{key}"), duration(&text?))
    }

    fn origin(&self, at: &str) -> Origin {
        Origin { file: self.document.file.clone(), line: self.document.line(at) }
    }

    fn step(&mut self, at: &str, keys: StepKeys) -> Option<Step> {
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
                "reject" => Action::Reject { objects: self.objects(at, keys.reject?)?, message: keys.message },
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

/// Each kind of step, and the keys that may go with it.
const VERBS: &[(&str, &[&str])] = &[
    ("apply", &[]),
    ("reject", &["message"]),
    ("delete", &[]),
    ("patch", &[]),
    ("expect", &["cel", "all", "within", "for"]),
    ("absent", &["cel", "within", "for"]),
    ("run", &["within", "junit"]),
    ("upgrade", &[]),
    ("uninstall", &[]),
];
