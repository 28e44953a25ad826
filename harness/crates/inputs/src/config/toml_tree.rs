//! TOML text to the [`Node`]s that a document is checked as.

use kubematrix_host::tree::{Content, Node};
use kubematrix_model::fault::BadInput;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

pub fn parse(text: &str, file: &str) -> Result<Node, BadInput> {
    let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line = |offset: usize| breaks.partition_point(|&at| at < offset) + 1;
    let (table, errors) = DeTable::parse_recoverable(text);
    let (mut problems, mut reported) = (BadInput::default(), Vec::new());
    for error in errors {
        // One mistake often gives several errors on the same line.
        let line = line(error.span().map_or(0, |span| span.start));
        if !reported.contains(&line) {
            let source = text.lines().nth(line - 1).unwrap_or_default().trim();
            let cure = if source.contains(['“', '”', '‘', '’']) { "; use straight quotes" } else { "" };
            let source = kubematrix_model::prose::clip(source, 80);
            problems.add(BadInput::at(file, line, format!("invalid TOML in `{source}`: {}{cure}", error.message())));
            reported.push(line);
        }
    }
    problems.or(Node { line: 1, content: content(&DeValue::Table(table.into_inner()), &line) })
}

fn content(value: &DeValue<'_>, line: &impl Fn(usize) -> usize) -> Content {
    let scalar = |value: Value, text: String| Content::Scalar { value, text };
    let node = |at: usize, value| Node { line: line(at), content: content(value, line) };
    match value {
        DeValue::String(text) => scalar(text.as_ref().into(), text.to_string()),
        DeValue::Boolean(truth) => scalar((*truth).into(), truth.to_string()),
        DeValue::Integer(n) => {
            scalar(i64::from_str_radix(n.as_str(), n.radix()).unwrap_or(i64::MAX).into(), n.to_string())
        }
        DeValue::Float(n) => scalar(n.as_str().parse::<f64>().ok().into(), n.as_str().to_owned()),
        DeValue::Datetime(date) => scalar(date.to_string().into(), date.to_string()),
        DeValue::Array(items) => {
            Content::List(items.iter().map(|item| node(item.span().start, item.get_ref())).collect())
        }
        DeValue::Table(table) => Content::Map(
            table
                .iter()
                .map(|(key, item)| (key.get_ref().to_string(), node(key.span().start, item.get_ref())))
                .collect(),
        ),
    }
}
