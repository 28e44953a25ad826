//! `kustomize`: a kustomization, built with kustomize. Each object is traced to the file that it came from.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use async_trait::async_trait;
use kubematrix_host::{
    cache::Tool,
    files, process,
    process::renderer::{Access, Renderer},
    yaml,
};
use kubematrix_model::{
    Object, Origin,
    digest::digest_of,
    fault::{BadInput, Unavailable},
    json::{Fields, items_mut},
    prose::{join, last_lines, pattern, without_login},
};
use serde_json::{Value, json};

use crate::{
    config::format::SourceTable,
    manifest,
    manifest::{boundary::Boundary, kustomization, kustomization::Reach},
    sources::{
        load::{Loaded, Loader, Site},
        sensitive::Sensitive,
        source::{Rebase, Source, SourceKind, check_yaml_map},
    },
};

/// kustomize's time grows with the square of the number of objects.
const PROCESSOR_TIME: Duration = Duration::from_secs(120);

pub const KIND: SourceKind = SourceKind { key: "kustomize", options: &["overlay", "substitute"], read };

#[derive(Debug, Clone)]
pub struct KustomizeSource {
    pub directory: String,
    pub overlay: Option<String>,
    pub substitute: Option<BTreeMap<String, String>>,
}

fn read(directory: String, table: SourceTable, _: &str) -> Result<Box<dyn Source>, String> {
    check_yaml_map("overlay", table.overlay.as_deref())?;
    Ok(Box::new(KustomizeSource { directory, overlay: table.overlay, substitute: table.substitute }))
}

#[async_trait(?Send)]
impl Source for KustomizeSource {
    async fn load(&self, loader: &mut Loader<'_>, site: &Site<'_>) -> Result<Loaded> {
        let boundary = loader.boundary(site, &self.directory);
        let (objects, digest) =
            self.build(loader, site.base, &boundary).await.map_err(|error| site.entry.locate(error))?;
        Loaded::of_objects(objects, digest)
    }

    fn write(&self, rebase: Rebase<'_>) -> Option<SourceTable> {
        let Self { directory, overlay, substitute } = self.clone();
        Some(SourceTable { kustomize: Some(rebase(&directory)), overlay, substitute, ..SourceTable::default() })
    }

    fn sensitive_parts(&mut self) -> Vec<Sensitive<'_>> {
        let overlay = self.overlay.iter_mut().map(|text| Sensitive::Yaml { label: "overlay", text });
        let variables = self.substitute.iter_mut().flatten().map(|(name, value)| Sensitive::Variable { name, value });
        overlay.chain(variables).collect()
    }

    fn paths(&self) -> Vec<&str> {
        vec![&self.directory]
    }

    fn installs_from(&self, boundary: &Boundary) -> Vec<PathBuf> {
        Reach::of(Path::new(&self.directory), boundary).paths().collect()
    }
}

impl KustomizeSource {
    /// The kustomization in a directory, as it is.
    pub fn new(directory: String) -> Self {
        Self { directory, overlay: None, substitute: None }
    }

    /// Its objects, and a digest of them.
    async fn build(&self, loader: &mut Loader<'_>, base: &Path, boundary: &Boundary) -> Result<(Vec<Object>, String)> {
        let directory = base.join(&self.directory);
        boundary.check(&directory)?;
        if !manifest::files::is_kustomization(&directory) && (self.overlay.is_none() || !directory.is_dir()) {
            bail!(BadInput::of(format!("`{}` holds no kustomization.yaml", files::shown(&directory))));
        }
        let overlay = self.overlay.as_deref().map(|text| yaml::documents(text, "overlay")).transpose()?;
        let overlay = overlay.map(|mut documents| documents.pop().map_or(json!({}), |(_, fields)| fields));
        let reach = Reach::with_overlay(&directory, overlay.as_ref().unwrap_or(&Value::Null), boundary);
        if let Some(reference) = reach.outside.first() {
            bail!(boundary.refusal(reference));
        }
        let remote = reach.remote.first().map(|url| without_login(url));
        if let Some(url) = remote.as_ref().filter(|_| loader.cache.is_offline()) {
            bail!(Unavailable(format!("its kustomization draws on {url}, and --offline forbids fetching it")));
        }
        let own = loader.git.label(&files::shown(&kustomization::file_in(&directory).unwrap_or(directory.clone())));
        let mut kustomize = process::command(loader.cache.tool(Tool::Kustomize).await?.program());
        kustomize.env("GIT_TERMINAL_PROMPT", "0").env("GIT_ALLOW_PROTOCOL", "https:http:ssh:git").arg("build");
        let outer = loader.scratch.directory("overlay")?;
        let mut renderer = Renderer::new(&mut kustomize, format!("kustomize building {own}"));
        renderer.processor_time = PROCESSOR_TIME;
        // Git fetches a remote base with the user's own credentials, which a confined program could not read.
        let access = Access { readable: [boundary.contents(), vec![outer.to_owned()]].concat(), ..Access::default() };
        let is_confined = remote.is_none() && renderer.confine(access)?;
        if let Some(overlay) = overlay {
            let kustomization = laid_over(overlay, &directory.canonicalize()?, &outer.canonicalize()?, boundary);
            outer.write("kustomization.yaml", kustomization.to_string())?;
            // Flux lets a kustomization name any file of its repository. That is safe if nothing else can be named.
            if is_confined || !reach.is_incomplete {
                renderer.command.arg("--load-restrictor=LoadRestrictionsNone");
            }
            renderer.command.arg(&*outer);
        } else {
            renderer.command.arg(&directory);
        }
        let output = renderer.run().await?;
        if !output.succeeded() {
            let failure = format!("kustomize {}: {}", output.ending(), last_lines(&output.stderr, 3));
            match remote {
                Some(url)
                    if pattern!("dial tcp|resolve host|unable to access|no such host|timeout")
                        .is_match(&output.stderr) =>
                {
                    bail!(Unavailable(format!("its kustomization draws on {url}, which cannot be reached")))
                }
                _ => bail!(BadInput::of(failure)),
            }
        }
        let fill_in = |text: String| self.substitute.iter().fold(text, |text, values| substitute(&text, values));
        let built = fill_in(output.stdout);
        let mut objects = manifest::parse(&built, &format!("the output of kustomize for {}", self.directory))?;
        let written = reach.resources.into_iter().flat_map(|file| loader.read(&[file])).flatten();
        let written = Vec::from_iter(written.map(|object| (fill_in(object.body.name().to_owned()), object)));

        for object in &mut objects {
            // A kustomization may add a prefix or a suffix to a name.
            let alike =
                written.iter().filter(|(name, it)| it.kind() == object.kind() && object.body.name().contains(name));
            let source = alike.max_by_key(|(name, _)| name.len());
            object.origin = source.map_or(Origin { file: own.clone(), line: 1 }, |(_, it)| it.origin.clone());
        }
        Ok((objects, digest_of(built.as_bytes())))
    }
}

/// A kustomization in `outer` that applies the overlay's fields to `directory`.
fn laid_over(mut overlay: Value, directory: &Path, outer: &Path, boundary: &Boundary) -> Value {
    let reached = |path: &Path| json!(files::relative(path, outer));
    let components = overlay.items("/components").iter().map(|it| reached(&directory.join(it.text(""))));
    overlay["components"] = components.collect();
    for path in items_mut(&mut overlay, "/patches").filter_map(|patch| patch.get_mut("path")) {
        *path = reached(&directory.join(path.text("")));
    }
    overlay["resources"] = kustomization::implied_resources(directory, boundary).iter().map(|it| reached(it)).collect();
    overlay
}

/// Flux's substitution, which works on the text, so that `replicas: ${COUNT}` becomes a number. A variable with no value
/// and no default stays as it is.
fn substitute(built: &str, values: &BTreeMap<String, String>) -> String {
    let value = |found: &regex::Captures<'_>| {
        let (known, default) = (values.get(&found[2]).map(String::as_str), found.get(3).map(|it| it.as_str()));
        let is_escaped = !found[1].is_empty();
        if is_escaped { &found[0][1..] } else { known.or(default).unwrap_or(&found[0]) }.to_owned()
    };
    let document = |text: &str| match text.contains("kustomize.toolkit.fluxcd.io/substitute: disabled") {
        true => text.to_owned(),
        false => pattern!(r"(\$?)\$\{(\w+)(?::?[-=]([^}]*))?\}").replace_all(text, value).into_owned(),
    };
    join(built.split("\n---\n").map(document), "\n---\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn variables_take_their_value_or_else_their_default() {
        let values = [("A".to_owned(), "1".to_owned())].into();
        let disabled = "kustomize.toolkit.fluxcd.io/substitute: disabled ${A}";
        let built =
            super::substitute(&format!("${{A}} ${{A:=2}} ${{B:=2}} ${{B}} $${{A}} $A\n---\n{disabled}"), &values);
        assert_eq!(built, format!("1 1 2 ${{B}} ${{A}} $A\n---\n{disabled}"));
    }
}
