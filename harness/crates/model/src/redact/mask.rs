//! Hiding secrets in a text. A [`Mask`] knows some by their values, and the others by their shape.

use crate::{
    prose::pattern,
    redact::{
        keys,
        search::{Form, Search, mask_ranges},
    },
};

pub const REDACTED: &str = "[redacted]";

pub struct Mask {
    /// `None` if there are more secrets than can be searched for. Nothing is shown then.
    long: Option<Search>,
    /// These are hidden only where they stand as a whole word.
    short: Vec<String>,
}

impl Mask {
    pub(super) fn new(long: Vec<Form>, short: Vec<String>) -> Self {
        Self { long: Search::new(long).ok(), short }
    }

    pub fn apply(&self, text: &str) -> String {
        let Some(search) = &self.long else { return REDACTED.to_owned() };
        let text = search.mask(text, REDACTED);
        let words = self.short.iter().flat_map(|word| text.match_indices(word)).map(|(at, word)| at..at + word.len());
        let whole_words = words.filter(|word| {
            !text[..word.start].ends_with(char::is_alphanumeric) && !text[word.end..].starts_with(char::is_alphanumeric)
        });
        by_shape(&mask_ranges(&text, whole_words.collect(), REDACTED))
    }
}

/// Masks private keys, JSON Web Tokens, and the credentials in a URL.
fn by_shape(text: &str) -> String {
    let shapes = pattern!(concat!(
        r"(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(-----END [A-Z ]*PRIVATE KEY-----|$)",
        r"|(?-u:eyJ[\w-]{8,}\.[\w-]{8,}(\.[\w-]*)?)",
        // "-----BEGIN" in base64, as a kubeconfig holds its key.
        r"|LS0tLS1CRUdJTi[A-Za-z0-9+/=]*",
    ));
    let text = shapes.replace_all(text, REDACTED);
    mask_ranges(&text, keys::in_urls(&text), REDACTED)
}
