//! Manifests, read to the same [`Object`]s as kubectl reads them.

use std::sync::Arc;

use kubematrix_host::yaml;
use kubematrix_model::{Object, Origin, fault::BadInput, json::Fields};
use serde_json::Value;

pub mod boundary;
pub mod export;
pub mod files;
pub mod kustomization;
pub mod release;
pub mod source_ignore;

/// The objects in a stream of YAML or JSON documents, with lists taken apart. `file` names it in messages.
pub fn parse(text: &str, file: &str) -> Result<Vec<Object>, BadInput> {
    let unrendered = || {
        let line = text.lines().position(|line| line.contains("{{") && !line.trim_start().starts_with('#'))?;
        let problem = "this looks like an unrendered template; install its chart with `{ helm = \"DIR\" }`";
        Some(BadInput::at(file, line + 1, problem))
    };
    let documents = yaml::documents(text, file).map_err(|mut problems| {
        problems.add(unrendered().unwrap_or_default());
        problems
    })?;
    let mut problems = BadInput::default();
    let mut objects = Vec::new();
    let item_lines = std::cell::LazyCell::new(|| yaml::item_lines(text));
    for (line, document) in documents {
        let items = document.items("/items").len();
        let mut found = problems.keep(objects_in(document, Origin { file: file.to_owned(), line })).unwrap_or_default();
        if items == found.len() && items > 0 {
            let lines = item_lines.get(&line).into_iter().flatten();
            found.iter_mut().zip(lines).for_each(|(object, line)| object.origin.line = *line);
        }
        objects.extend(found);
    }
    problems.or(objects)
}

/// The object that a document is, or the objects that it lists.
pub fn objects_in(mut document: Value, origin: Origin) -> Result<Vec<Object>, BadInput> {
    let refuse = |problem: &str| Err(BadInput::at(&origin.file, origin.line, problem));
    if !document.is_object() {
        return refuse("this is not a Kubernetes object: it must be a map with `apiVersion` and `kind`");
    }
    if let Some(kind) = document.text("/kind").strip_suffix("List").map(str::to_owned)
        && let Some(items) = document.get_mut("items").filter(|items| items.is_array() || items.is_null())
    {
        let mut objects = Vec::new();
        for mut item in items.take().as_array_mut().map(std::mem::take).unwrap_or_default() {
            // A typed list, such as a RoleList, may leave the type off its items.
            if item.is_object() && item["kind"].is_null() && item["apiVersion"].is_null() {
                item["apiVersion"] = document["apiVersion"].clone();
                item["kind"] = kind.as_str().into();
            }
            objects.extend(objects_in(item, origin.clone())?);
        }
        return Ok(objects);
    }
    if let Some(key) = ["kind", "apiVersion"].iter().find(|key| document.text(&format!("/{key}")).is_empty()) {
        return refuse(&format!("this is not a Kubernetes object: it has no `{key}`"));
    }
    if document.text("/apiVersion").starts_with("kustomize.config.k8s.io/") {
        return refuse("this is a kustomization, not an object; install its directory with `{ kustomize = \"DIR\" }`");
    }
    if document.name().is_empty() && document.text("/metadata/generateName").is_empty() {
        let kind = document.text("/kind");
        return match &document["metadata"]["name"] {
            Value::Null | Value::String(_) => refuse(&format!("this {kind} has no `metadata.name`")),
            name => refuse(&format!("the name of this {kind} reads as {name}, not as a string; put it in quotes")),
        };
    }
    Ok(vec![Object { body: Arc::new(document), origin }])
}
