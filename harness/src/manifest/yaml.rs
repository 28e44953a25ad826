//! YAML and JSON text to values, by kubectl's rules: YAML 1.1 scalars, merge keys, and the last of two equal keys.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};
use serde_saphyr::{
    Options, Spanned,
    options::{DuplicateKeyPolicy, NonFiniteFloatPolicy},
};

use crate::{
    document::{Content, Node},
    fault::BadInput,
};

const MOST_DEPTH: usize = 120;
/// How many nodes the aliases of one document may stand for.
const MOST_ALIASED: usize = 250_000;

fn options() -> Options {
    let mut options = Options::default();
    options.legacy_octal_numbers = true;
    options.duplicate_keys = DuplicateKeyPolicy::LastWins;
    options.non_finite_float_policy = NonFiniteFloatPolicy::AsString;
    options.with_snippet = false;
    options.emit_comments = false;
    options.alias_limits.max_total_replayed_events = MOST_ALIASED;
    if let Some(budget) = &mut options.budget {
        // The size of a file is limited where it is read, which bounds these.
        budget.max_events = usize::MAX;
        budget.max_nodes = usize::MAX;
        budget.max_documents = usize::MAX;
        budget.max_merge_keys = usize::MAX;
        budget.enforce_alias_anchor_ratio = false;
        budget.max_total_scalar_bytes = 2 * super::files::MOST_BYTES as usize;
        budget.max_depth = MOST_DEPTH;
    }
    options
}

fn problem(error: &serde_saphyr::Error, text: &str, file: &str) -> BadInput {
    let line = error.location().map_or(1, |location| location.line() as usize);
    // It looks like a space, and the parser only trips on the line after it.
    let pasted = text.lines().zip(1..=line).skip(line.saturating_sub(2)).find(|(it, _)| it.contains('\u{a0}'));
    let cure = pasted.map(|(_, at)| format!("; line {at} has a no-break space, which YAML takes for text"));
    let said = crate::prose::clip(&error.to_string(), 300);
    BadInput::at(file, line, format!("invalid YAML: {said}{}", cure.unwrap_or_default()))
}

/// Each document that holds anything, with the line where it starts.
pub fn documents(text: &str, file: &str) -> Result<Vec<(usize, Value)>, BadInput> {
    // As in kubectl, what starts like JSON is a JSON stream if it parses as one. A YAML flow map starts the same way.
    if text.trim_start().starts_with('{')
        && let Some(documents) = json_stream(text)
    {
        return Ok(documents);
    }
    let documents: Vec<Spanned<Json>> =
        serde_saphyr::from_multiple_with_options(text, options()).map_err(|error| problem(&error, text, file))?;
    let documents = documents.into_iter().map(|document| (document.referenced.line() as usize, document.value.0));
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

/// One document, with the line and spelling of every value.
pub fn tree(text: &str, file: &str) -> Result<Node, BadInput> {
    let mut options = options();
    options.duplicate_keys = DuplicateKeyPolicy::Error;
    let root: Spanned<Tree> =
        serde_saphyr::from_str_with_options(text, options).map_err(|error| problem(&error, text, file))?;
    Ok(node(root, &text.chars().collect::<Vec<_>>()))
}

fn node(tree: Spanned<Tree>, source: &[char]) -> Node {
    let content = match tree.value {
        Tree::Scalar(Value::String(text)) => Content::Scalar { value: text.as_str().into(), text },
        Tree::Scalar(value) => {
            let span = tree.defined.span();
            let text = source.iter().skip(span.offset() as usize).take(span.len() as usize).collect();
            Content::Scalar { value, text }
        }
        Tree::List(items) => Content::List(items.into_iter().map(|item| node(item, source)).collect()),
        Tree::Map(entries) => {
            let entry = |(key, item): (Spanned<Json>, _)| {
                (key.value.into_key(), Node { line: key.referenced.line() as usize, ..node(item, source) })
            };
            Content::Map(entries.into_iter().map(entry).collect())
        }
    };
    Node { line: (tree.referenced.line() as usize).max(1), content }
}

/// A value as kubectl converts it to JSON.
struct Json(Value);

impl Json {
    /// kubectl resolves a key like any scalar and then prints it, so `on:` becomes `"true":`.
    fn into_key(self) -> String {
        match self.0 {
            Value::String(key) => key,
            other => other.to_string(),
        }
    }
}

enum Tree {
    Scalar(Value),
    List(Vec<Spanned<Tree>>),
    Map(Vec<(Spanned<Json>, Spanned<Tree>)>),
}

/// What a visitor builds; the two shapes differ only in how they hold their children.
trait Shape: Sized {
    fn scalar(value: Value) -> Self;
    fn list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error>;
    fn map<'de, A: MapAccess<'de>>(entries: A) -> Result<Self, A::Error>;
}

impl Shape for Json {
    fn scalar(value: Value) -> Self {
        Self(value)
    }

    fn list<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let items = std::iter::from_fn(|| items.next_element::<Self>().transpose());
        items.map(|item| Ok(item?.0)).collect::<Result<_, _>>().map(Self)
    }

    fn map<'de, A: MapAccess<'de>>(mut entries: A) -> Result<Self, A::Error> {
        let mut map = Map::new();
        while let Some((key, Self(value))) = entries.next_entry::<Self, Self>()? {
            if key.0.is_object() || key.0.is_array() {
                return Err(de::Error::custom("a key must be a string"));
            }
            map.insert(key.into_key(), value);
        }
        Ok(Self(map.into()))
    }
}

impl Shape for Tree {
    fn scalar(value: Value) -> Self {
        Self::Scalar(value)
    }

    fn list<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Self::List)
    }

    fn map<'de, A: MapAccess<'de>>(mut entries: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>().map(Self::Map)
    }
}

struct ShapeVisitor<S>(std::marker::PhantomData<S>);

impl<'de, S: Shape> Visitor<'de> for ShapeVisitor<S> {
    type Value = S;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a YAML value")
    }

    fn visit_unit<E>(self) -> Result<S, E> {
        Ok(S::scalar(Value::Null))
    }

    fn visit_bool<E>(self, value: bool) -> Result<S, E> {
        Ok(S::scalar(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<S, E> {
        Ok(S::scalar(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<S, E> {
        Ok(S::scalar(value.into()))
    }

    /// Go prints 1.0 as 1, which is why `replicas: 1.0` works with kubectl.
    fn visit_f64<E>(self, value: f64) -> Result<S, E> {
        let whole = value.fract() == 0.0 && value.abs() < 9e15;
        Ok(S::scalar(if whole { (value as i64).into() } else { value.into() }))
    }

    fn visit_str<E>(self, value: &str) -> Result<S, E> {
        Ok(S::scalar(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<S, A::Error> {
        S::list(items)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<S, A::Error> {
        S::map(entries)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ShapeVisitor(std::marker::PhantomData))
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ShapeVisitor(std::marker::PhantomData))
    }
}
