//! Wording shared by messages: counts, lists, clipping, spelling suggestions and printable text.

use std::fmt::Display;

pub use regex::Regex;

/// "1 cell", "3 cells".
pub fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

/// Whether a name stands in a text, and not only as a part of a longer one.
pub fn has_word(text: &str, name: &str) -> bool {
    let is_part = |c: char| c.is_alphanumeric() || c == '-';
    let stands_alone = |at: usize| !text[..at].ends_with(is_part) && !text[at + name.len()..].starts_with(is_part);
    !name.is_empty() && text.match_indices(name).any(|(at, _)| stands_alone(at))
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The first `most` items, then how many were left out.
pub fn some_of<T: Display>(items: &[T], most: usize) -> String {
    let shown = join(items.iter().take(most), ", ");
    match items.len().saturating_sub(most) {
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}

/// At most `most` characters, ending in an ellipsis if any were cut.
pub fn clip(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}

/// Text without colour codes, control characters or anything else that a terminal would obey or XML would refuse.
pub fn printable(text: &str) -> String {
    let hidden = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{fffe}' | '\u{ffff}');
    console::strip_ansi_codes(text).chars().filter(|&c| matches!(c, '\n' | '\t') || !hidden(c)).collect()
}

pub fn one_line(text: &str) -> String {
    join(printable(text).split_whitespace(), " ")
}

/// The last `most` lines that hold anything, each clipped.
pub fn last_lines(text: &str, most: usize) -> String {
    let mut lines: Vec<&str> = text.lines().rev().filter(|line| !line.trim().is_empty()).take(most).collect();
    lines.reverse();
    printable(&join(lines.iter().map(|line| clip(line, 500)), "\n"))
}

/// A clause that offers the nearest of `known` in place of `word`, or lists them when none is near.
pub fn suggestion<T: AsRef<str>>(word: &str, known: &[T]) -> String {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let likeness = |other: &str| strsim::jaro_winkler(&word.to_lowercase(), &other.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.8 => format!("did you mean `{nearest}`?"),
        Some(_) => format!("there are: {}", some_of(&known, 20)),
        None => "there are none".to_owned(),
    }
}

/// Lower-case letters, digits and single dashes: fit for a namespace, a file name or a link.
pub fn slug(text: &str, most: usize) -> String {
    let lower = text.to_ascii_lowercase();
    let mut slug = join(lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()), "-");
    slug.truncate(most);
    slug.trim_end_matches('-').to_owned()
}

/// The words as a shell would need them typed.
pub fn command_line<T: AsRef<str>>(words: &[T]) -> String {
    let plain = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "@+=,./:_-".contains(c));
    let quote = |word: &str| if plain(word) { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) };
    join(words.iter().map(|word| quote(word.as_ref())), " ")
}

/// A URL as it may be published.
pub fn without_login(url: &str) -> String {
    pattern!("://[^/@]*@").replace(url, "://").into_owned()
}

/// Declares a regular expression that is compiled once.
#[macro_export]
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<$crate::prose::Regex> =
            std::sync::LazyLock::new(|| $crate::prose::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}
pub use pattern;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printable_text_loses_only_what_a_terminal_would_obey() {
        assert_eq!(printable("\x1b[31mred\x1b[0m\r\x07 日本\n\u{fffe}"), "red 日本\n");
    }

    #[test]
    fn clipping_counts_characters() {
        assert_eq!(clip("日本語です", 5), "日本語です");
        assert_eq!(clip("日本語です", 3), "日本…");
    }

    #[test]
    fn command_lines_quote_what_a_shell_would_expand() {
        assert_eq!(command_line(&["run", "a@1.2", "$(x) 'y'"]), r"run a@1.2 '$(x) '\''y'\'''");
    }
}
