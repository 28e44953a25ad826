//! An ApplicationSet's two styles of [`Templates`]. Go templates are run by Helm, which has the same engine and functions.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use kubematrix_host::{
    cache::Tool,
    process::{
        self,
        renderer::{Access, Renderer},
    },
};
use kubematrix_model::prose::{clip, one_line, pattern};
use serde_json::{Map, Value, json};

use crate::sources::load::Loader;

/// Prints each text as each set of parameters fills it in. `normalize` is the one function that Argo CD adds for names.
const FILLER: &str = r#"
{{- define "normalize" }}{{ regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}{{ end }}
{{- $job := .Files.Get "job.json" | fromJson }}
filled:
{{- range $parameters := $job.parameters }}{{ range $job.texts }}
- "={{ tpl . $parameters | b64enc }}"
{{- end }}{{ end }}
"#;

pub struct Templates<'a> {
    pub loader: &'a Loader<'a>,
    pub is_go: bool,
}

impl Templates<'_> {
    /// The template once for each set of parameters, with every key and string in it filled in.
    pub async fn fill(&self, template: &Value, sets: &[Value]) -> Result<Vec<Value>, String> {
        let mut texts = BTreeSet::new();
        with_texts(template, &mut |text| {
            texts.extend(text.contains("{{").then(|| text.to_owned()));
            text.to_owned()
        });
        let filled = match self.is_go && !texts.is_empty() && !sets.is_empty() {
            true => self
                .run_helm(&texts, sets)
                .await
                .map_err(|error| format!("its template cannot be filled in: {error:#}"))?,
            false => {
                sets.iter().flat_map(|parameters| texts.iter().map(|text| replace_tags(text, parameters))).collect()
            }
        };
        let copy = |index: usize| {
            let own = HashMap::<&str, &String>::from_iter(
                texts.iter().map(String::as_str).zip(&filled[index * texts.len()..]),
            );
            with_texts(template, &mut |text| own.get(text).map_or(text, |it| it).to_owned())
        };
        Ok((0..sets.len()).map(copy).collect())
    }

    async fn run_helm(&self, texts: &BTreeSet<String>, sets: &[Value]) -> Result<Vec<String>> {
        let as_include = |action: &regex::Captures<'_>| {
            pattern!(r"([\s(|{])normalize\b").replace_all(&action[0], "${1}include \"normalize\"").into_owned()
        };
        let texts = Vec::from_iter(texts.iter().map(|text| pattern!(r"(?s)\{\{.*?\}\}").replace_all(text, as_include)));
        let chart = self.loader.scratch.directory("templates")?;
        std::fs::create_dir(chart.join("templates"))?;
        chart.write("Chart.yaml", "apiVersion: v2\nname: set\nversion: 1.0.0\n")?;
        chart.write("templates/filled.yaml", FILLER)?;
        chart.write("job.json", json!({"texts": texts, "parameters": sets}).to_string())?;
        let mut helm = process::bare_command(self.loader.cache.tool(Tool::Helm).await?.program());
        helm.arg("template").arg(&*chart);
        let mut renderer = Renderer::new(&mut helm, "Helm filling in an ApplicationSet".to_owned());
        renderer.confine(Access { readable: vec![chart.to_path_buf()], ..Access::default() })?;
        let output = renderer.run().await?;
        if !output.succeeded() {
            let said = one_line(output.stderr.split("Use --debug").next().unwrap_or_default());
            bail!("{}", clip(said.rsplit("template: ").next().unwrap_or(&said), 300));
        }
        let encoded = output.stdout.lines().filter_map(|line| line.strip_prefix("- \"=")?.strip_suffix('"'));
        let filled =
            encoded.map(|text| Ok(String::from_utf8(BASE64_STANDARD.decode(text)?)?)).collect::<Result<Vec<_>>>()?;
        Some(filled).filter(|it| it.len() == texts.len() * sets.len()).context("Helm left some of it out")
    }
}

/// The older style, in which a tag with no parameter stays.
fn replace_tags(text: &str, parameters: &Value) -> String {
    let value = |tag: &regex::Captures<'_>| parameters[tag[1].trim()].as_str().unwrap_or(&tag[0]).to_owned();
    pattern!(r"(?s)\{\{(.*?)\}\}").replace_all(text, value).into_owned()
}

/// A copy with each key and each string changed.
fn with_texts(value: &Value, change: &mut dyn FnMut(&str) -> String) -> Value {
    match value {
        Value::String(text) => change(text).into(),
        Value::Array(items) => items.iter().map(|item| with_texts(item, change)).collect(),
        Value::Object(map) => {
            map.iter().map(|(key, inner)| (change(key), with_texts(inner, change))).collect::<Map<_, _>>().into()
        }
        other => other.clone(),
    }
}

/// Nested parameters as the older style has them: strings, under keys such as `cluster.address`.
pub fn flattened(parameters: &Value) -> Value {
    fn add(flat: &mut Map<String, Value>, key: &str, value: &Value) {
        let below = |inner: &str| if key.is_empty() { inner.to_owned() } else { format!("{key}.{inner}") };
        match value {
            Value::Object(map) => map.iter().for_each(|(inner, value)| add(flat, &below(inner), value)),
            Value::Array(items) => {
                items.iter().enumerate().for_each(|(index, item)| add(flat, &below(&index.to_string()), item))
            }
            _ => drop(flat.insert(key.to_owned(), value.as_str().map_or(value.to_string(), str::to_owned).into())),
        }
    }
    let mut flat = Map::new();
    add(&mut flat, "", parameters);
    flat.into()
}
