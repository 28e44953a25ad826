//! A config or scenario file checked against the schema of its type. A [`Document`] collects every problem with its
//! line, where serde alone would stop at the first.

use std::time::Duration;

use kubematrix_host::tree::{Content, Node};
use kubematrix_model::{
    fault::BadInput,
    prose::{join, suggestion},
};
use schemars::JsonSchema;
use serde_json::{Map, Value};

pub struct Document {
    pub file: String,
    /// What fits the schema; everything else has been left out and reported.
    pub value: Value,
    pub problems: BadInput,
    root: Node,
    /// Pointers to what was left out.
    spoiled: Vec<String>,
}

impl Document {
    pub fn check<T: JsonSchema>(file: String, root: Node) -> Self {
        let schema = schemars::schema_for!(T).to_value();
        let mut checker = Checker { root: &schema, found: Vec::new() };
        let value = checker.conform(&root, &schema, "").unwrap_or_else(|| Map::new().into());
        let mut document = Self { file, value, problems: BadInput::default(), root, spoiled: Vec::new() };
        for (pointer, line, problem) in checker.found {
            document.problems.add(BadInput::at(&document.file, line, problem));
            document.spoiled.push(pointer);
        }
        document
    }

    /// The line of the value at a JSON pointer, or of its nearest parent.
    pub fn line(&self, pointer: &str) -> usize {
        let mut node = &self.root;
        for step in pointer.split('/').skip(1) {
            let Some(child) = node.child(step) else { break };
            node = child;
        }
        node.line
    }

    pub fn report(&mut self, pointer: &str, problem: impl std::fmt::Display) {
        self.problems.add(BadInput::at(&self.file, self.line(pointer), problem));
    }

    /// Reports that something is missing, unless a misspelt key there has been reported and explains it.
    pub fn report_missing(&mut self, pointer: &str, problem: impl std::fmt::Display) {
        if !self.spoiled.iter().any(|spoiled| spoiled == pointer || spoiled.starts_with(&format!("{pointer}/"))) {
            self.report(pointer, problem);
        }
    }

    /// The value, or `None` once its problem is reported.
    pub fn keep<T>(&mut self, pointer: &str, result: Result<T, impl std::fmt::Display>) -> Option<T> {
        result.map_err(|problem| self.report(pointer, problem)).ok()
    }
}

struct Checker<'a> {
    root: &'a Value,
    found: Vec<(String, usize, String)>,
}

impl<'a> Checker<'a> {
    /// The plain schemas that `schema` offers a choice of.
    fn choices(&self, schema: &'a Value) -> Vec<&'a Value> {
        if let Some(target) = schema["$ref"].as_str().and_then(|name| self.root.pointer(&name[1..])) {
            return self.choices(target);
        }
        match schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
            Some(choices) => choices.iter().flat_map(|choice| self.choices(choice)).collect(),
            None => vec![schema],
        }
    }

    fn refuse(&mut self, node: &Node, pointer: &str, problem: String) -> Option<Value> {
        self.found.push((pointer.to_owned(), node.line, problem));
        None
    }

    fn conform(&mut self, node: &Node, schema: &'a Value, pointer: &str) -> Option<Value> {
        let choices = self.choices(schema);
        if choices.iter().any(|choice| kinds(choice).is_empty()) {
            return Some(node.clone().into_value());
        }
        let of_kind = |kind: &str| choices.iter().copied().find(|choice| kinds(choice).contains(&kind));
        let key = pointer.rsplit('/').find(|step| step.parse::<usize>().is_err()).filter(|key| !key.is_empty());
        let subject = key.map_or("the file".to_owned(), |key| format!("`{key}`"));
        match (&node.content, of_kind(node.kind())) {
            _ if node.kind() == "null" => self.refuse(node, pointer, format!("{subject} is empty")),
            (Content::Map(entries), Some(schema)) => Some(self.conform_map(entries, schema, pointer).into()),
            (Content::List(items), Some(schema)) => {
                let items = items.iter().enumerate();
                let items: Vec<_> =
                    items.map(|(i, item)| self.conform(item, &schema["items"], &format!("{pointer}/{i}"))).collect();
                items.into_iter().collect()
            }
            (Content::Scalar { value, .. }, Some(_)) if !value.is_string() => Some(value.clone()),
            (Content::Scalar { text, .. }, _) if of_kind("string").is_some() => {
                let listed = choices.iter().flat_map(|choice| choice["enum"].as_array()).flatten();
                let constants = choices.iter().map(|choice| &choice["const"]);
                let allowed: Vec<&str> = listed.chain(constants).filter_map(Value::as_str).collect();
                if allowed.is_empty() || allowed.contains(&text.as_str()) {
                    return Some(text.as_str().into());
                }
                self.refuse(node, pointer, format!("{subject} cannot be `{text}`; {}", suggestion(text, &allowed)))
            }
            _ => {
                let wanted = choices.iter().flat_map(|choice| kinds(choice)).filter(|&kind| kind != "null");
                let wanted = join(wanted.map(in_words), " or ");
                let cure = if pointer == "/operator" { "; start each row with [[operator]]" } else { "" };
                self.refuse(node, pointer, format!("{subject} must be {wanted}, not {}{cure}", in_words(node.kind())))
            }
        }
    }

    fn conform_map(&mut self, entries: &[(String, Node)], schema: &'a Value, pointer: &str) -> Map<String, Value> {
        let mut map = Map::new();
        for (key, node) in entries {
            let pointer = format!("{pointer}/{key}");
            let value = match schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]) {
                Value::Bool(false) => {
                    let known: Vec<&String> =
                        schema["properties"].as_object().into_iter().flat_map(Map::keys).collect();
                    self.refuse(node, &pointer, format!("unknown key `{key}`; {}", suggestion(key, &known)))
                }
                _ if map.contains_key(key) => self.refuse(node, &pointer, format!("`{key}` is given twice")),
                schema => self.conform(node, schema, &pointer),
            };
            map.extend(value.map(|value| (key.clone(), value)));
        }
        map
    }
}

fn kinds(schema: &Value) -> Vec<&str> {
    match &schema["type"] {
        Value::Array(kinds) => kinds.iter().filter_map(Value::as_str).collect(),
        kind => kind.as_str().into_iter().collect(),
    }
}

fn in_words(kind: &str) -> &'static str {
    match kind {
        "array" => "a list in [ ]",
        "object" => "a table of keys",
        "boolean" => "true or false",
        "integer" => "a whole number",
        "number" => "a negative number or a fraction",
        _ => "a string",
    }
}

pub fn duration(text: &str) -> Result<Duration, String> {
    let parsed = text.parse::<jiff::SignedDuration>().ok().and_then(|it| Duration::try_from(it).ok());
    let problem =
        || format!("`{text}` is not a length of time up to a day; write one with its unit, like `20s` or `2m`");
    parsed.filter(|it| *it <= Duration::from_hours(24)).ok_or_else(problem)
}
