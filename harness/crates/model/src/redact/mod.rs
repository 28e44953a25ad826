//! Keeping secrets and the publisher's paths out of results. [`Secrets`] collects what is to be hidden while a cell
//! runs, and [`publishable`] is the one way from a finished cell to what is written.

mod encodings;
mod keys;
mod mask;
mod paths;
mod search;
mod secrets;

use serde_json::Value;

pub use self::{
    keys::{in_urls as credentials_in_urls, is_secret as is_secret_key, random_words},
    mask::{Mask, REDACTED},
    paths::Paths,
    secrets::Secrets,
};
use crate::{
    json::rewrite_strings,
    prose::printable,
    record::{Cell, Suggestion},
};

/// The keys of a cell whose values are names from the config or words of ours. Readers of the record depend on them.
const IDENTIFIERS: [&str; 17] = [
    "operator",
    "release",
    "variant",
    "platform",
    "traits",
    "kubernetes",
    "claim",
    "server_version",
    "provider",
    "depth",
    "status",
    "kind",
    "severity",
    "of",
    "from",
    "to",
    "started",
];

/// A cell and its evidence files, by name, with `secrets` and `paths` hidden. So is whatever their own text shows to
/// be a secret, such as the value in `password=...`.
pub fn publishable(
    cell: &Cell,
    evidence: Vec<(String, String)>,
    mut secrets: Secrets,
    paths: &Paths,
    is_file: impl Fn(&str) -> bool,
) -> anyhow::Result<(Cell, Vec<(String, String)>)> {
    // The command is made of the config's names and of URLs. A Secret that holds the word "operator" must not break it.
    let reproduce = paths.hide(&without_secrets(&cell.reproduce));
    let mut cell = serde_json::to_value(cell)?;
    each_text(&mut cell, "", &mut |_, text| secrets.learn_from_text(text));
    evidence.iter().for_each(|(_, text)| secrets.learn_from_text(text));

    let mask = secrets.mask();
    let clean = |text: &str| paths.hide(&mask.apply(&printable(text)));
    each_text(&mut cell, "", &mut |key, text| {
        // The name of a file was never taken from a Secret, and a link to it has to work.
        let names_a_file = key == "file" && is_file(text);
        *text = if names_a_file { paths.hide(&printable(text)) } else { clean(text) };
    });
    let file = |(name, text): (String, String)| match name.ends_with(".jsonl") {
        true => (name, clean_json_lines(&text, &clean)),
        false => (name, clean(&text)),
    };
    Ok((Cell { reproduce, ..serde_json::from_value(cell)? }, evidence.into_iter().map(file).collect()))
}

/// The same for a suggestion. Its commands are made of names and of URLs, and have to keep working.
pub fn publishable_suggestion(suggestion: &Suggestion, secrets: &Secrets, paths: &Paths) -> anyhow::Result<Suggestion> {
    let (mut suggestion, mask) = (serde_json::to_value(suggestion)?, secrets.mask());
    each_text(&mut suggestion, "", &mut |key, text| {
        let may_quote_a_value = ["notes", "problem", "warnings", "effects", "loss"].contains(&key);
        let masked = if may_quote_a_value { without_secrets(&mask.apply(text)) } else { text.clone() };
        *text = paths.hide(&printable(&masked));
    });
    Ok(serde_json::from_value(suggestion)?)
}

/// `visit` gets each string with its key.
fn each_text(value: &mut Value, key: &str, visit: &mut impl FnMut(&str, &mut String)) {
    match value {
        Value::String(text) => visit(key, text),
        Value::Array(items) => items.iter_mut().for_each(|item| each_text(item, key, visit)),
        Value::Object(map) => {
            let texts = map.iter_mut().filter(|(key, _)| !IDENTIFIERS.contains(&key.as_str()));
            texts.for_each(|(key, item)| each_text(item, key, visit));
        }
        _ => {}
    }
}

/// A line that has something to hide is cleaned one string at a time, so that it stays JSON.
fn clean_json_lines(text: &str, clean: &impl Fn(&str) -> String) -> String {
    let line = |line: &str| {
        if clean(line) == line {
            return format!("{line}\n");
        }
        let mut entry: Value = serde_json::from_str(line).unwrap_or_default();
        rewrite_strings(&mut entry, clean);
        format!("{entry}\n")
    };
    text.lines().map(line).collect()
}

/// Masks the secrets that a text gives away by itself.
pub fn without_secrets(text: &str) -> String {
    let mut secrets = Secrets::default();
    secrets.learn_from_text(text);
    secrets.mask().apply(text)
}

#[cfg(test)]
mod tests;
