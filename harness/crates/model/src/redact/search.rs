//! Finding secrets in a text, whole or in part. A [`Search`] looks for short pieces of each, and then sees how far the
//! match extends on both sides.

use std::{collections::BTreeMap, ops::Range};

use aho_corasick::AhoCorasick;

/// A shorter value is too likely to be an ordinary word.
pub const SHORTEST: usize = 6;
/// A part of a secret is masked from this length. Any such part holds one of the pieces that are searched for.
const LONG_PART: usize = 2 * SHORTEST;
/// A piece that repeats within the secrets, as padding does, is tried in only so many places.
const MOST_PLACES: usize = 64;

/// One way of writing a secret.
pub struct Form {
    pub text: String,
    pub masks_parts: bool,
}

pub struct Search {
    forms: Vec<Form>,
    pieces: AhoCorasick,
    /// For each piece, the forms that have it, and at which offset.
    places: Vec<Vec<(usize, usize)>>,
}

impl Search {
    pub fn new(mut forms: Vec<Form>) -> anyhow::Result<Self> {
        forms.retain(|form| form.text.len() >= SHORTEST);
        let mut places: BTreeMap<&[u8], Vec<(usize, usize)>> = BTreeMap::new();
        for (index, form) in forms.iter().enumerate() {
            let last = form.text.len() - SHORTEST;
            let inner = (SHORTEST..last).step_by(SHORTEST).filter(|_| form.masks_parts);
            for offset in [0, last].into_iter().chain(inner) {
                let places = places.entry(&form.text.as_bytes()[offset..offset + SHORTEST]).or_default();
                places.extend((offset == 0 || places.len() < MOST_PLACES).then_some((index, offset)));
            }
        }
        let (pieces, places) = (AhoCorasick::new(places.keys())?, places.into_values().collect());
        Ok(Self { forms, pieces, places })
    }

    pub fn mask(&self, text: &str, mask: &str) -> String {
        let mut found: Vec<Range<usize>> = Vec::new();
        for piece in self.pieces.find_overlapping_iter(text) {
            if found.last().is_some_and(|last| last.start <= piece.start() && piece.end() <= last.end) {
                continue;
            }
            for &(index, offset) in &self.places[piece.pattern().as_usize()] {
                found.extend(extend_match(&self.forms[index], offset, text.as_bytes(), piece.start()));
            }
        }
        mask_ranges(text, found, mask)
    }
}

/// The part of `text` around `at` that agrees with the form around `offset`, if it is enough to give the secret away.
fn extend_match(form: &Form, offset: usize, text: &[u8], at: usize) -> Option<Range<usize>> {
    let secret = form.text.as_bytes();
    let before = secret[..offset].iter().rev().zip(text[..at].iter().rev()).take_while(|(a, b)| a == b).count();
    let after = secret[offset..].iter().zip(&text[at..]).take_while(|(a, b)| a == b).count();
    let range = at - before..at + after;
    // We mark a cut with `…`. Servers before 1.23 quote the text around a mistake between `...|` and `|...`.
    let is_cut_at = |end: usize| {
        let near = String::from_utf8_lossy(&text[end.saturating_sub(4)..text.len().min(end + 4)]);
        near.contains('…') || near.contains("...")
    };
    let starts_well = before == offset || is_cut_at(range.start);
    let ends_well = offset + after == secret.len() || is_cut_at(range.end);
    ((starts_well && ends_well) || (form.masks_parts && range.len() >= LONG_PART)).then_some(range)
}

/// Ranges that touch or overlap get one mask.
pub fn mask_ranges(text: &str, mut ranges: Vec<Range<usize>>, mask: &str) -> String {
    ranges.sort_by_key(|range| range.start);
    let (mut masked, mut done) = (String::with_capacity(text.len()), 0);
    for (index, range) in ranges.into_iter().enumerate() {
        let start = text.floor_char_boundary(range.start);
        if start > done || index == 0 {
            masked += &text[done..start];
            masked += mask;
        }
        done = done.max(text.ceil_char_boundary(range.end));
    }
    masked + &text[done..]
}
