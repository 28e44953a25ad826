//! The Applications that an ApplicationSet makes, by the rules of applicationset/generators in argoproj/argo-cd.

use std::{
    cell::Cell,
    path::{Path, PathBuf},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use glob::{MatchOptions, Pattern};
use kubematrix_host::{files, yaml};
use kubematrix_model::{
    Object,
    json::{Fields, overlay},
    prose::pattern,
};
use serde_json::{Value, json};

use super::{
    OWN_CLUSTER,
    templates::{Templates, flattened},
};
use crate::{
    discover::{scope::Scope, view},
    manifest,
};

const OBEYED: &str = "generators template templatePatch goTemplate";
const HARMLESS: &str =
    "goTemplateOptions applyNestedSelectors syncPolicy strategy preservedFields ignoreApplicationDifferences";
const MOST_APPLICATIONS: usize = 10_000;

/// One set of parameters for each Application.
type Sets = Result<Vec<Value>, String>;

struct Generators<'a> {
    scope: &'a Scope<'a>,
    templates: Templates<'a>,
    has_found_no_cluster: Cell<bool>,
}

pub async fn applications(scope: &Scope<'_>, spec: &Value) -> Result<Vec<Value>, String> {
    view::only_fields(spec, "spec", &[OBEYED, HARMLESS].join(" "))?;
    let generators = Generators {
        scope,
        templates: Templates { loader: scope.loader, is_go: spec["goTemplate"] == true },
        has_found_no_cluster: Cell::new(false),
    };
    let mut applications = Vec::new();
    for generator in spec.items("/generators") {
        let mut template = json!({"application": spec["template"], "patch": spec["templatePatch"]});
        if let Some(own) = generator.entries("").find_map(|(_, options)| options.get("template")) {
            overlay(&mut template["application"], &without_blanks(own));
        }
        let sets = generators.sets(generator, &json!({})).await?;
        for mut filled in generators.templates.fill(&template, &sets).await? {
            for (_, patch) in
                yaml::documents(filled.text("/patch"), "`templatePatch`").map_err(|problem| problem.to_string())?
            {
                overlay(&mut filled["application"], &patch);
            }
            applications.push(filled["application"].take());
        }
    }
    match applications.is_empty() {
        false => Ok(applications),
        true if generators.has_found_no_cluster.get() => {
            Err("no cluster Secret in the repository matches its `clusters` \
            generator; if something else makes that Secret, put a copy without its `config` beside the ApplicationSet"
                .to_owned())
        }
        true => Err("its generators make no Application from these files".to_owned()),
    }
}

/// A generator's own template has to name the required fields, and leaves them empty where the set's are to count.
fn without_blanks(value: &Value) -> Value {
    let Value::Object(map) = value else { return value.clone() };
    map.iter().filter(|(_, it)| !it.is_null() && *it != "").map(|(key, it)| (key.clone(), without_blanks(it))).collect()
}

impl Generators<'_> {
    /// `outer` has the parameters of the generator before it in a matrix.
    async fn sets(&self, generator: &Value, outer: &Value) -> Sets {
        let (kind, options) =
            generator.entries("").find(|(key, _)| *key != "selector").ok_or("one of its generators is empty")?;
        let mut sets = match kind.as_str() {
            "list" => list(options)?,
            "git" => self.git(options).await?,
            "clusters" => self.clusters(options)?,
            "matrix" => Box::pin(self.matrix(options, outer)).await?,
            "merge" => Box::pin(self.merge(options, outer)).await?,
            _ => return Err(format!("its `{kind}` generator asks a server, which only Argo CD can do")),
        };
        if sets.iter().any(|it| !it.is_object()) {
            return Err(format!("its `{kind}` generator gives something that is not a map of parameters"));
        }
        if options["values"].is_object() {
            let known = Vec::from_iter(sets.iter().map(|own| joined(&self.in_style(own), outer)));
            for (own, values) in sets.iter_mut().zip(self.templates.fill(&options["values"], &known).await?) {
                overlay(own, &json!({"values": values}));
            }
        }
        if options["flatList"] == true {
            sets = vec![json!({"clusters": sets})];
        }
        sets.retain(|own| selects(&generator["selector"], &flattened(own)));
        Ok(sets.iter().map(|own| self.in_style(own)).collect())
    }

    fn in_style(&self, parameters: &Value) -> Value {
        if self.templates.is_go { parameters.clone() } else { flattened(parameters) }
    }

    async fn matrix(&self, options: &Value, outer: &Value) -> Sets {
        let [first, second] = options.items("/generators") else {
            return Err("a matrix takes two generators".to_owned());
        };
        let firsts = self.sets(first, outer).await?;
        // The second one's `values` may also name its own parameters, so they are filled in later.
        let mut bare = second.clone();
        let mut values = json!({});
        for (kind, options) in bare.as_object_mut().into_iter().flatten() {
            if let Some(own) = options.as_object_mut().and_then(|it| it.remove("values")) {
                values[kind] = json!({"values": own});
            }
        }
        let mut sets = Vec::new();
        for (own, mut generator) in firsts.iter().zip(self.templates.fill(&bare, &firsts).await?) {
            overlay(&mut generator, &values);
            sets.extend(self.sets(&generator, &joined(own, outer)).await?.iter().map(|other| joined(own, other)));
            if sets.len() > MOST_APPLICATIONS {
                return Err(format!("it makes more than the limit of {MOST_APPLICATIONS} Applications"));
            }
        }
        Ok(sets)
    }

    async fn merge(&self, options: &Value, outer: &Value) -> Sets {
        let (first, others) = options.items("/generators").split_first().ok_or("a merge takes generators")?;
        let key = |set: &Value| {
            Vec::from_iter(options.items("/mergeKeys").iter().map(|key| flattened(set)[key.text("")].take()))
        };
        let mut sets = self.sets(first, outer).await?;
        for generator in others {
            for overrides in self.sets(generator, outer).await? {
                sets.iter_mut().filter(|set| key(set) == key(&overrides)).for_each(|set| overlay(set, &overrides));
            }
        }
        Ok(sets)
    }

    async fn git(&self, options: &Value) -> Sets {
        let tree =
            self.scope.repository.tree(self.scope.loader, options.text("/repoURL"), options.text("/revision")).await?;
        let (root, boundary) = (tree.root(), tree.boundary());
        let inside = |path: &PathBuf| path.strip_prefix(root).map(Path::to_owned).ok();
        let mut sets = Vec::new();
        let entries = options.items("/directories");
        let patterns = entries.iter().map(|it| it.text("/path").replace("**", "*"));
        let found =
            patterns.flat_map(|it| manifest::files::matches(root, it.trim_start_matches('/')).unwrap_or_default());
        let directories = found.filter(|it| it.is_dir() && boundary.holds(it)).filter_map(|it| inside(&it));
        for directory in
            directories.filter(|it| is_listed(entries, it, true)).collect::<std::collections::BTreeSet<_>>()
        {
            sets.push(self.path_parameters(options, &directory, None));
        }
        let entries = options.items("/files");
        let all =
            if entries.is_empty() { Vec::new() } else { boundary.files_below(root).map_err(|it| it.to_string())? };
        for file in all.iter().filter_map(inside).filter(|it| is_listed(entries, it, false)) {
            let text = files::read_text(&root.join(&file)).map_err(|problem| problem.to_string())?;
            let content = yaml::documents(&text, &file.to_string_lossy()).map_err(|problem| problem.to_string())?.pop();
            let content = content.map_or(json!({}), |(_, it)| it);
            let path = self.path_parameters(
                options,
                file.parent().unwrap_or(&file),
                file.file_name().and_then(|it| it.to_str()),
            );
            let objects = content.as_array().map_or(std::slice::from_ref(&content), Vec::as_slice);
            sets.extend(objects.iter().map(|object| joined(&path, &self.in_style(object))));
        }
        Ok(sets)
    }

    fn path_parameters(&self, options: &Value, directory: &Path, file: Option<&str>) -> Value {
        let whole =
            Some(directory.to_string_lossy().into_owned()).filter(|it| !it.is_empty()).unwrap_or(".".to_owned());
        let segments = Vec::from_iter(whole.split('/'));
        let base = segments[segments.len() - 1];
        let mut path = json!({"basename": base, "basenameNormalized": normalized(base)});
        file.into_iter()
            .for_each(|file| overlay(&mut path, &json!({"filename": file, "filenameNormalized": normalized(file)})));
        let parameters = if self.templates.is_go {
            json!({"path": joined(&path, &json!({"path": whole, "segments": segments}))})
        } else {
            let indexed = segments.iter().enumerate().map(|(index, it)| (format!("path[{index}]"), json!(it)));
            joined(&flattened(&json!({"path": path})), &indexed.chain([("path".to_owned(), json!(whole))]).collect())
        };
        match options.text("/pathParamPrefix") {
            "" => parameters,
            prefix => self.in_style(&json!({prefix: parameters})),
        }
    }

    /// Those whose Secrets are in the files. Argo CD's own cluster has no labels, unless it has a Secret too.
    fn clusters(&self, options: &Value) -> Sets {
        let is_cluster = |it: &&Object| it.body["metadata"]["labels"]["argocd.argoproj.io/secret-type"] == "cluster";
        let mut sets = Vec::<Value>::new();
        for secret in self
            .scope
            .all("Secret")
            .filter(is_cluster)
            .filter(|it| selects(&options["selector"], &it.body["metadata"]["labels"]))
        {
            if secret.is_encrypted() {
                return Err(format!("the Secret of its cluster, at {}, is encrypted", secret.origin));
            }
            let field = |key: &str| {
                let decoded = String::from_utf8_lossy(
                    &BASE64_STANDARD.decode(secret.body["data"][key].text("")).unwrap_or_default(),
                )
                .into_owned();
                secret.body["stringData"][key].as_str().map_or(decoded, str::to_owned)
            };
            let mut metadata = secret.body["metadata"].clone();
            metadata
                .as_object_mut()
                .into_iter()
                .for_each(|it| it.retain(|key, _| key == "labels" || key == "annotations"));
            let name = field("name");
            if sets.iter().all(|it| it["name"] != name) {
                sets.push(json!({"name": name, "nameNormalized": normalized(&name), "server": field("server"), "project": field("project"), "metadata": metadata}));
            }
        }
        let [name, server] = OWN_CLUSTER;
        let has_selector = options["selector"].entries("").any(|(_, it)| *it != json!({}) && *it != json!([]));
        if !has_selector && sets.iter().all(|it| it["server"] != server) {
            sets.push(json!({"name": name, "nameNormalized": name, "server": server, "project": ""}));
        }
        self.has_found_no_cluster.update(|before| before || sets.is_empty());
        Ok(sets)
    }
}

fn list(options: &Value) -> Sets {
    let more =
        yaml::documents(options.text("/elementsYaml"), "`elementsYaml`").map_err(|problem| problem.to_string())?;
    Ok(options.items("/elements").iter().chain(more.iter().flat_map(|(_, it)| it.items(""))).cloned().collect())
}

/// Where both have a parameter, the first counts.
fn joined(first: &Value, second: &Value) -> Value {
    let mut both = second.clone();
    overlay(&mut both, first);
    both
}

/// Whether an entry takes a path, and none excludes it. For files, as in Git's own patterns, `*` matches `/` too.
fn is_listed(entries: &[Value], path: &Path, require_literal_separator: bool) -> bool {
    let options = MatchOptions { require_literal_separator, ..MatchOptions::new() };
    let matches = |entry: &&Value| {
        Pattern::new(&entry.text("/path").replace("**", "*")).is_ok_and(|it| it.matches_path_with(path, options))
    };
    let matching = Vec::from_iter(entries.iter().filter(matches));
    !matching.is_empty() && matching.iter().all(|entry| entry["exclude"] != true)
}

fn normalized(name: &str) -> String {
    pattern!("[^-a-z0-9.]").replace_all(&name.to_lowercase(), "-").trim_matches(['-', '.']).to_owned()
}

/// Whether a label selector takes these labels. An absent one takes all.
fn selects(selector: &Value, labels: &Value) -> bool {
    let holds = |condition: &Value| {
        let value = &labels[condition.text("/key")];
        match condition.text("/operator") {
            "In" => condition.items("/values").contains(value),
            "NotIn" => !condition.items("/values").contains(value),
            operator => (operator == "Exists") != value.is_null(),
        }
    };
    selector.entries("/matchLabels").all(|(key, value)| labels[key] == *value)
        && selector.items("/matchExpressions").iter().all(holds)
}
