//! A parsed YAML or TOML document in which each [`Node`] knows its line.

use serde_json::Value;

/// A parsed value that remembers its line and how it was spelled.
#[derive(Debug, Clone)]
pub struct Node {
    pub line: usize,
    pub content: Content,
}

impl Node {
    /// Of two equal keys, the last one counts.
    pub fn into_value(self) -> Value {
        match self.content {
            Content::Scalar { value, .. } => value,
            Content::List(items) => items.into_iter().map(Self::into_value).collect(),
            Content::Map(entries) => entries.into_iter().map(|(key, node)| (key, node.into_value())).collect(),
        }
    }

    pub fn child(&self, step: &str) -> Option<&Self> {
        match &self.content {
            Content::Scalar { .. } => None,
            Content::List(items) => items.get(step.parse::<usize>().ok()?),
            Content::Map(entries) => entries.iter().rfind(|(key, _)| key == step).map(|(_, node)| node),
        }
    }

    /// The JSON Schema type.
    pub fn kind(&self) -> &'static str {
        match &self.content {
            Content::List(_) => "array",
            Content::Map(_) => "object",
            Content::Scalar { value: Value::Null, .. } => "null",
            Content::Scalar { value: Value::Bool(_), .. } => "boolean",
            Content::Scalar { value: Value::Number(n), .. } if n.is_u64() => "integer",
            Content::Scalar { value: Value::Number(_), .. } => "number",
            Content::Scalar { .. } => "string",
        }
    }
}

#[derive(Debug, Clone)]
pub enum Content {
    /// `text` is what tells an unquoted 1.30 from 1.3.
    Scalar {
        value: Value,
        text: String,
    },
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}
