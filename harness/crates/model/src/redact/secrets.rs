//! The values that are known to be secret, and the ways of learning them.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::{
    json::Fields,
    prose::pattern,
    redact::{
        encodings, keys,
        mask::Mask,
        search::{Form, SHORTEST},
    },
};

#[derive(Debug, Clone, Default)]
pub struct Secrets {
    values: BTreeSet<String>,
    /// Files and their lines. They hold ordinary words too, so a part of one is not masked.
    passages: BTreeSet<String>,
    /// Values that are too short, or too much like ordinary words, to be masked wherever they appear.
    words: BTreeSet<String>,
}

/// Masking `username: operator` would take that word out of every message.
fn is_label(key: &str, value: &str) -> bool {
    pattern!("(?i)(^|[-_.])(user|username|db|dbname|database|host|name|namespace|type|project)$").is_match(key)
        && pattern!("^[a-z][a-z._-]*$").is_match(value)
}

impl Secrets {
    pub fn extend(&mut self, other: &Self) {
        self.values.extend(other.values.iter().cloned());
        self.passages.extend(other.passages.iter().cloned());
        self.words.extend(other.words.iter().cloned());
    }

    /// Learns a value that is known to be secret, or a file that is.
    pub fn learn(&mut self, value: &str) {
        let value = value.trim();
        if value.len() < SHORTEST {
            self.words.insert(value.to_owned());
        } else if !value.contains('\n') && !value.starts_with("{\"") {
            if self.values.insert(value.to_owned()) {
                self.learn_from_text(value);
            }
        } else if self.passages.insert(value.to_owned()) {
            self.passages.extend(value.lines().map(|line| line.trim().to_owned()).filter(|it| it.len() >= SHORTEST));
            self.learn_from_text(value);
            self.values.extend(keys::random_words(value).map(str::to_owned));
        }
        // It may be a file of Helm values, whose parts turn up one by one.
        for found in pattern!(r#"(?m)^[ -]*(?:[\w.-]+: +|- )["']?(.+?)["']? *$"#).captures_iter(value) {
            let is_a_path = pattern!(r"^(/[a-z][\w.-]*){2,}/").is_match(&found[1]);
            let is_ordinary = is_a_path || found[1].len() < SHORTEST || !pattern!(r"[!#%&*?^~]").is_match(&found[1]);
            let known = if is_ordinary { &mut self.words } else { &mut self.values };
            known.insert(found[1].to_owned());
        }
    }

    /// Learns the credentials in URLs, and the values of secret keys.
    pub fn learn_from_text(&mut self, text: &str) {
        for found in keys::in_urls(text).into_iter().map(|range| &text[range]) {
            // A user's name is no secret, unless it is a token with no password.
            let secret = found
                .split_once(':')
                .map(|(_, it)| it)
                .filter(|it| !it.is_empty())
                .unwrap_or(found.trim_end_matches(':'));
            let decoded = percent_encoding::percent_decode_str(secret).decode_utf8_lossy();
            let forms = [secret, &decoded].into_iter().filter(|it| it.len() >= SHORTEST && !keys::is_reference("", it));
            self.values.extend(forms.map(str::to_owned));
        }
        keys::assigned_in(text).iter().for_each(|value| self.learn(value));
    }

    /// Learns from a variable, or from a Helm value by its dotted path.
    pub fn learn_setting(&mut self, key: &str, value: &str) {
        // Under `secrets` or `credentials`, every value is one, except those that describe the Secret.
        let (parent, last) = key.rsplit_once('.').unwrap_or(("", key));
        let is_description = pattern!("(?i)(name|namespace|type|kind|key|ref|path|file|provider|backend)s?$");
        let is_secret = keys::is_secret(last) || (keys::is_secret(parent) && !is_description.is_match(last));
        if is_secret && !keys::is_reference(key, value) {
            self.learn(value);
        } else {
            self.learn_from_text(value);
        }
    }

    /// Learns from Helm values, or from any object other than a Secret.
    pub fn learn_settings(&mut self, key: &str, settings: &Value) {
        match settings {
            Value::Object(map) => {
                for (name, value) in map {
                    // An item of `env` has its key in `name`.
                    let name = settings["name"].as_str().filter(|_| name == "value").unwrap_or(name);
                    self.learn_settings(&format!("{key}.{name}"), value);
                }
            }
            Value::Array(items) => items.iter().for_each(|item| self.learn_settings(key, item)),
            Value::String(text) => self.learn_setting(key, text),
            Value::Number(number) => self.learn_setting(key, &number.to_string()),
            _ => {}
        }
    }

    /// Learns each text in settings that were all kept in a Secret.
    pub fn learn_every_value(&mut self, key: &str, settings: &Value) {
        match settings {
            Value::Object(map) => map.iter().for_each(|(key, value)| self.learn_every_value(key, value)),
            Value::Array(items) => items.iter().for_each(|item| self.learn_every_value(key, item)),
            Value::String(text) if !is_label(key, text) => self.learn(text),
            _ => {}
        }
    }

    pub fn learn_object(&mut self, object: &Value) {
        match object.text("/kind") {
            "Secret" => self.learn_secret(object),
            "CustomResourceDefinition" => {}
            "ConfigMap" => object.entries("/data").for_each(|(key, value)| self.learn_setting(key, value.text(""))),
            _ => self.learn_from_text(&object.to_string()),
        }
    }

    /// Learns all the data of a Secret, or of a patch to one.
    pub fn learn_secret(&mut self, secret: &Value) {
        // A token has a known shape, and the namespace beside it is no secret. Helm's record is compressed.
        let is_token = secret["type"] == "kubernetes.io/service-account-token";
        if is_token || secret["type"] == "helm.sh/release.v1" {
            return;
        }
        let entries = secret.entries("/data").chain(secret.entries("/stringData"));
        let mut values = Vec::from_iter(entries.map(|(key, value)| (key.as_str(), value)));
        let is_of_data = |operation: &&Value| pattern!("^/(data|stringData)").is_match(operation.text("/path"));
        for operation in secret.items("").iter().filter(is_of_data) {
            values.extend(
                operation.entries("/value").map(|it| it.1).chain(operation.get("value")).map(|value| ("", value)),
            );
        }
        for (key, value) in values {
            let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let decoded = BASE64_STANDARD.decode(&written).ok().and_then(|bytes| String::from_utf8(bytes).ok());
            match decoded {
                _ if is_label(key, decoded.as_ref().unwrap_or(&written)) => {
                    self.words.insert(decoded.unwrap_or(written));
                }
                Some(decoded) => {
                    self.learn(&decoded);
                    self.values.extend((written.len() >= 8).then_some(written));
                }
                None => self.learn(&written),
            }
        }
    }

    /// Whether a text may hold any of them. It errs on the side of yes, and is for deciding what may be saved.
    pub fn appear_in(&self, text: &str) -> bool {
        let is_telling = |word: &&String| word.len() >= 3 && !["true", "false", "null"].contains(&word.as_str());
        let mut known = self.values.iter().chain(&self.passages).chain(self.words.iter().filter(is_telling));
        known.any(|secret| text.contains(secret) || text.contains(&encodings::json_escaped(secret)))
    }

    pub fn mask(&self) -> Mask {
        let forms = |texts: &BTreeSet<String>, masks_parts: bool| {
            let encoded = BTreeSet::from_iter(texts.iter().flat_map(|text| encodings::of(text)));
            encoded.into_iter().map(move |text| Form { text, masks_parts })
        };
        // Such as `x9!Qz`, which no message would have as a word of its own.
        let is_odd = |word: &&String| {
            (4..SHORTEST).contains(&word.len())
                && !pattern!(r"^([A-Z]?[a-z-]+|[A-Z]+|v?[\d.]+[A-Za-z%]{0,2})$").is_match(word)
        };
        let long = forms(&self.values, true).chain(forms(&self.passages, false));
        Mask::new(long.collect(), self.words.iter().filter(is_odd).cloned().collect())
    }
}
