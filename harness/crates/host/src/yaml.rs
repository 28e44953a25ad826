//! YAML and JSON text to values, by kubectl's rules: its scalars, merge keys, and the last of two equal keys.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use granit_parser::{Event, Options, Parser, ScalarStyle, StrInput, Tag};
use kubematrix_model::{
    fault::BadInput,
    prose::{clip, pattern},
};
use serde_json::Value;

use crate::{
    scalar::Scalar,
    tree::{Content, Node},
};

const MOST_DEPTH: usize = 120;
/// How many nodes the aliases of one document may stand for.
const MOST_ALIASED: usize = 250_000;

/// Each document that holds anything, with the line where it starts.
pub fn documents(text: &str, file: &str) -> Result<Vec<(usize, Value)>, BadInput> {
    // As in kubectl, what starts like JSON is a JSON stream if it parses as one. A YAML flow map starts the same way.
    if text.trim_start().starts_with('{')
        && let Some(documents) = json_stream(text)
    {
        return Ok(documents);
    }
    let documents = trees(text, file)?.into_iter().map(|node| (node.line, node.into_value()));
    Ok(documents.filter(|(_, value)| !value.is_null()).collect())
}

fn json_stream(text: &str) -> Option<Vec<(usize, Value)>> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let (mut documents, mut line, mut end) = (Vec::new(), 1, 0);
    while let Some(value) = stream.next() {
        let taken = &text[end..stream.byte_offset()];
        let blank = &taken[..taken.len() - taken.trim_start().len()];
        documents.push((line + blank.matches('\n').count(), value.ok()?));
        line += taken.matches('\n').count();
        end = stream.byte_offset();
    }
    Some(documents)
}

/// The lines of each document's `items`, by the line where the document starts.
pub fn item_lines(text: &str) -> HashMap<usize, Vec<usize>> {
    let lines = |document: &Node| match &document.child("items")?.content {
        Content::List(items) => Some((document.line, items.iter().map(|item| item.line).collect())),
        _ => None,
    };
    trees(text, "").unwrap_or_default().iter().filter_map(lines).collect()
}

/// The last document of a file of settings, or null if the file cannot be read.
pub fn settings(path: &std::path::Path) -> Value {
    let documents = crate::files::read_text(path).and_then(|text| documents(&text, ""));
    documents.unwrap_or_default().pop().unwrap_or_default().1
}

/// One document, with the line and spelling of every value.
pub fn tree(text: &str, file: &str) -> Result<Node, BadInput> {
    let mut trees = trees(text, file)?;
    trees.retain(|node| !matches!(node.content, Content::Scalar { value: Value::Null, .. }));
    if let Some(second) = trees.get(1) {
        return Err(BadInput::at(file, second.line, "this file must be one YAML document, and a second starts here"));
    }
    Ok(trees.pop().unwrap_or(Node { line: 1, content: Content::Scalar { value: Value::Null, text: String::new() } }))
}

/// Each document, with the line and spelling of every value.
pub fn trees(text: &str, file: &str) -> Result<Vec<Node>, BadInput> {
    // Files from Windows keep their byte-order marks when they are joined.
    let text = pattern!(r"(?m)(^---.*\n)\x{feff}|^\x{feff}(---)").replace_all(text, "$1$2");
    let mut options = Options::default();
    options.emit_comments = false;
    let events = Parser::new_from_str_with_options(&text, options);
    let mut reader = Reader { events, line: 1, anchors: HashMap::new(), nodes: 0, aliased: 0 };
    reader.stream().map_err(|problem| {
        // This character looks like a space, and the parser would report an error only on the next line.
        let line = reader.line;
        let pasted = text.lines().zip(1..=line).skip(line.saturating_sub(2)).find(|(it, _)| it.contains('\u{a0}'));
        let cure = pasted.map(|(_, at)| format!("; line {at} has a no-break space, which YAML takes for text"));
        BadInput::at(file, line, format!("invalid YAML: {}{}", clip(&problem, 300), cure.unwrap_or_default()))
    })
}

struct Reader<'a> {
    events: Parser<'a, StrInput<'a>>,
    /// Of the last event, or of the mistake.
    line: usize,
    /// Each anchored node, and how many nodes it is made of.
    anchors: HashMap<usize, (Node, usize)>,
    nodes: usize,
    aliased: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Event<'a>, String> {
        let (event, span) = self.events.next().ok_or("it ends too early")?.map_err(|error| {
            self.line = error.marker().line();
            format!("{} at line {}, column {}", error.info(), self.line, error.marker().col() + 1)
        })?;
        self.line = span.start.line().max(1);
        Ok(event)
    }

    fn stream(&mut self) -> Result<Vec<Node>, String> {
        let mut documents = Vec::new();
        loop {
            match self.next()? {
                Event::StreamEnd { .. } => return Ok(documents),
                Event::StreamStart { .. } | Event::DocumentEnd { .. } => {}
                Event::DocumentStart { .. } => self.aliased = 0,
                event => documents.push(self.node(event, 0)?),
            }
        }
    }

    /// The node that starts with `event`.
    fn node(&mut self, event: Event<'a>, depth: usize) -> Result<Node, String> {
        if depth > MOST_DEPTH {
            return Err(format!("it is nested deeper than the recursion limit of {MOST_DEPTH} levels"));
        }
        let (line, nodes_before) = (self.line, self.nodes);
        self.nodes += 1;
        let (anchor, content) = match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let resolved = scalar(&value, style, tag.as_deref())?.into_value()?;
                (anchor_id, Content::Scalar { value: resolved, text: value.into_owned() })
            }
            Event::SequenceStart { anchor_id, .. } => (anchor_id, self.list(depth + 1)?),
            Event::MappingStart { anchor_id, .. } => (anchor_id, self.map(depth + 1)?),
            Event::Alias { anchor_id, .. } => {
                let (node, size) = self.anchors.get(&anchor_id).ok_or("an alias stands inside its own anchor")?;
                (self.nodes, self.aliased) = (self.nodes + size, self.aliased + size);
                if self.aliased > MOST_ALIASED {
                    return Err(format!("its aliases stand for more than the limit of {MOST_ALIASED} nodes"));
                }
                (0, node.content.clone())
            }
            _ => return Err("a value is missing".to_owned()),
        };
        let node = Node { line, content };
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), self.nodes - nodes_before));
        }
        Ok(node)
    }

    fn list(&mut self, depth: usize) -> Result<Content, String> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd { .. } => return Ok(Content::List(items)),
                event => items.push(self.node(event, depth)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Content, String> {
        let (mut entries, mut merged_keys) = (Vec::<(String, Node)>::new(), Vec::new());
        loop {
            let event = self.next()?;
            let (line, key) = match event {
                Event::MappingEnd { .. } => return Ok(Content::Map(entries)),
                Event::Scalar { ref value, style: ScalarStyle::Plain { .. }, .. } if value == "<<" => (self.line, None),
                event => (self.line, Some(self.key(event, depth)?)),
            };
            let event = self.next()?;
            let value = Node { line, ..self.node(event, depth)? };
            let Some(key) = key else {
                // In kubectl a merge overrides the keys before it, and the first of several maps wins.
                let sources = if let Content::List(sources) = value.content { sources } else { vec![value] };
                for source in sources.into_iter().rev() {
                    let Content::Map(merged) = source.content else { return Err("`<<` needs a map".to_owned()) };
                    entries.retain(|(key, _)| merged.iter().all(|(other, _)| other != key));
                    merged_keys.extend(merged.iter().map(|(key, _)| key.clone()));
                    entries.extend(merged);
                }
                continue;
            };
            // Overriding a merged key is not giving a key twice.
            if merged_keys.contains(&key) {
                entries.retain(|(other, _)| *other != key);
            }
            entries.push((key, value));
        }
    }

    fn key(&mut self, event: Event<'a>, depth: usize) -> Result<String, String> {
        if let Event::Scalar { value, style, anchor_id: 0, tag, .. } = &event {
            return scalar(value, *style, tag.as_deref())?.into_key();
        }
        match self.node(event, depth)?.content {
            Content::Scalar { value: Value::String(text), .. } => Ok(text),
            Content::Scalar { text, .. } => Scalar::unquoted(&text).into_key(),
            _ => Err("a key must be a string".to_owned()),
        }
    }
}

fn scalar(text: &str, style: ScalarStyle, tag: Option<&Tag>) -> Result<Scalar, String> {
    let Some(tag) = tag else {
        return Ok(if matches!(style, ScalarStyle::Plain { .. }) {
            Scalar::unquoted(text)
        } else {
            Scalar::Text(text.to_owned())
        });
    };
    match (tag.suffix_in_namespace("tag:yaml.org,2002:").as_deref(), Scalar::unquoted(text)) {
        (Some("binary"), _) => {
            let bytes = BASE64_STANDARD.decode(text.replace(['\r', '\n'], "")).map_err(|error| error.to_string())?;
            Ok(Scalar::Text(String::from_utf8_lossy(&bytes).into_owned()))
        }
        (Some("null"), read @ Scalar::Null)
        | (Some("bool"), read @ Scalar::Bool(_))
        | (Some("int" | "float"), read @ Scalar::Integer(_))
        | (Some("float"), read @ Scalar::Float(_)) => Ok(read),
        (Some(kind @ ("null" | "bool" | "int" | "float")), _) => Err(format!("`{text}` cannot be read as !!{kind}")),
        _ => Ok(Scalar::Text(text.to_owned())),
    }
}
