//! Kubernetes versions as users write them: a [`Minor`], an exact [`Version`], and a [`Range`] of them.

use std::{collections::BTreeMap, fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::prose::{join, pattern};

/// Where a range with no start begins, and the oldest server that the providers can boot.
pub const OLDEST: Minor = Minor(17);
const MOST_MINORS: usize = 200;

/// The N of Kubernetes 1.N.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(with = "String", inline)]
pub struct Minor(pub u16);

impl Minor {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Itself, and each later one up to and including `last`.
    pub fn through(self, last: Self) -> impl DoubleEndedIterator<Item = Self> {
        (self.0..=last.0).map(Self)
    }

    pub fn end_of_life(self) -> Option<&'static str> {
        END_OF_LIFE.get(usize::from(self.0.checked_sub(OLDEST.0)?)).copied()
    }
}

/// The day on which upstream's patches for each minor end, from 1.17 on, as on kubernetes.io/releases.
#[rustfmt::skip]
const END_OF_LIFE: [&str; 22] = [
    "2021-01-13", "2021-06-18", "2021-10-28", "2022-02-28", "2022-06-28", "2022-12-08", "2023-02-28", "2023-07-28",
    "2023-10-28", "2024-02-28", "2024-07-16", "2024-10-22", "2025-02-28", "2025-07-15", "2025-11-11", "2026-02-28",
    "2026-06-28", "2026-10-27", "2027-02-28", "2027-06-28", "2027-10-28", "2028-02-28",
];

/// A minor, and the patch if one was named.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Version {
    pub minor: Minor,
    pub patch: Option<u16>,
}

impl Version {
    /// The version inside a server's `gitVersion` or an image's tag, such as `v1.30.3+k3s1`.
    pub fn within(text: &str) -> Option<Self> {
        pattern!(r"\b[vV]?1\.\d+(\.\d+)?").find(text)?.as_str().parse().ok()
    }

    pub fn admits(self, exact: Self) -> bool {
        self.minor == exact.minor && self.patch.is_none_or(|patch| exact.patch == Some(patch))
    }
}

impl From<Minor> for Version {
    fn from(minor: Minor) -> Self {
        Self { minor, patch: None }
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // Its patch is the vendor's own build, which no source has.
        let text = vendor_suffix(text).map_or(text.trim(), |(minor, _)| minor);
        let parse = || {
            let parts = pattern!(r"^[vV]?1\.([0-9]+)(?:\.([0-9]+)|\.[xX*])?$").captures(text)?;
            let patch = parts.get(2).map(|patch| patch.as_str().parse()).transpose().ok()?;
            Some(Self { minor: Minor(parts[1].parse().ok()?), patch })
        };
        parse().ok_or_else(|| format!("`{text}` is not a Kubernetes version; {}", respelling(text)))
    }
}

/// The minor and the suffix of a version as a vendor's cluster prints it, such as `v1.30.4-eks-a737599`.
fn vendor_suffix(text: &str) -> Option<(&str, &str)> {
    let [minor, suffix] =
        pattern!(r"^[vV]?(1\.\d+)\.\d+((?:\+|-[a-uw-z])[\w+-]*(?:\.[\w+-]+)*)$").captures(text.trim())?.extract().1;
    (!pattern!("^-(alpha|beta|rc)").is_match(suffix)).then_some((minor, suffix))
}

/// A version as it was written, which may name a platform too.
#[derive(Debug, Clone)]
pub struct Reported {
    pub version: Version,
    pub suffix: Option<String>,
}

impl FromStr for Reported {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self { version: text.parse()?, suffix: vendor_suffix(text).map(|(_, suffix)| suffix.to_owned()) })
    }
}

fn respelling(text: &str) -> String {
    let found: Vec<&str> = pattern!(r"1\.\d+").find_iter(text).map(|found| found.as_str()).collect();
    match found[..] {
        [from, to] => {
            format!("write `{from}..{to}` or `{from},{to}`")
        }
        [from] if text.starts_with('>') || text.ends_with('+') => format!("write `{from}..`"),
        [to] if text.starts_with('<') => format!("write `..{to}`"),
        [only, ..] => format!("write `{only}`"),
        [] => "write one like `1.30`, `1.18..1.30`, `1.29..`, `1.22,v1.30.3`, `latest` or `last:4`".to_owned(),
    }
}

impl FromStr for Minor {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse::<Version>().map(|version| version.minor)
    }
}

impl TryFrom<String> for Minor {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Minor> for String {
    fn from(minor: Minor) -> Self {
        minor.to_string()
    }
}

impl fmt::Display for Minor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.0)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.minor)?;
        self.patch.map_or(Ok(()), |patch| write!(f, ".{patch}"))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Span {
    One(Version),
    Between(Option<Minor>, Option<Minor>),
    Last(u16),
    /// The coming minor, which has only pre-releases yet.
    Next,
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("latest") {
            return Ok(Self::Last(1));
        }
        if text.eq_ignore_ascii_case("next") {
            return Ok(Self::Next);
        }
        if let Some(n) = text.strip_prefix("last:") {
            let n = n.trim().parse().ok().filter(|&n| n > 0);
            return n.map(Self::Last).ok_or_else(|| format!("`{text}` needs a count of 1 or more, as in `last:4`"));
        }
        let Some((from, to)) = text.split_once("..") else { return text.parse().map(Self::One) };
        if to.trim() == "next" {
            return Err(format!("`next` cannot end a range; write `{from}..,next`"));
        }
        let end = |end: &str| match end.trim() {
            "" => Ok(None),
            end => match end.parse::<Version>() {
                Ok(Version { minor, patch: None }) => Ok(Some(minor)),
                _ => Err(format!("`{text}` is not a range of minor versions; {}", respelling(text))),
            },
        };
        match (end(from)?, if to.trim() == "latest" { None } else { end(to)? }) {
            (Some(from), Some(to)) if from > to => Err(format!("`{text}` runs backwards: {to} is older than {from}")),
            (from, to) => Ok(Self::Between(from, to)),
        }
    }
}

/// A set of versions: `1.18..1.30`, `1.29..`, `1.22,v1.30.3`, `latest`, `last:4` or `next`.
#[derive(Debug, Clone, PartialEq)]
pub struct Range {
    text: String,
    spans: Vec<Span>,
}

impl FromStr for Range {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let spans = text.trim().trim_end_matches(',').split(',').map(|span| span.trim().parse());
        Ok(Self { text: text.trim().to_owned(), spans: spans.collect::<Result<_, _>>()? })
    }
}

impl Range {
    /// A range that means the same on every day, as a claim or a scenario's range must.
    pub fn fixed(text: &str) -> Result<Self, String> {
        let range: Self = text.parse()?;
        if range.spans.iter().any(|span| matches!(span, Span::Last(_))) {
            return Err(format!("`{text}` moves with each Kubernetes release; name the versions, as in `1.29..`"));
        }
        Ok(range)
    }

    /// For a [fixed](Self::fixed) range.
    pub fn contains(&self, minor: Minor) -> bool {
        self.spans.iter().any(|span| match *span {
            Span::One(version) => version.minor == minor,
            Span::Between(from, to) => from.is_none_or(|from| from <= minor) && to.is_none_or(|to| minor <= to),
            Span::Last(_) | Span::Next => false,
        })
    }

    /// Whether it names the coming minor, as `next` or by its number. An open end does not.
    pub fn names_next(&self, next: Minor) -> bool {
        self.spans.iter().any(|span| match *span {
            Span::Next => true,
            Span::One(version) => version.minor == next,
            Span::Between(from, to) => from == Some(next) || (from <= Some(next) && to >= Some(next)),
            Span::Last(_) => false,
        })
    }

    pub fn has_next(&self) -> bool {
        self.spans.contains(&Span::Next)
    }

    /// The first minor in both [fixed](Self::fixed) ranges.
    pub fn overlap(&self, other: &Self) -> Option<Minor> {
        let starts = self.spans.iter().chain(&other.spans).filter_map(|span| match *span {
            Span::One(version) => Some(version.minor),
            Span::Between(from, _) => Some(from.unwrap_or(OLDEST)),
            Span::Last(_) | Span::Next => None,
        });
        starts.filter(|&minor| self.contains(minor) && other.contains(minor)).min()
    }

    /// Each of its comma-separated parts, with its vendor's suffix if it has one.
    pub fn parts(&self) -> impl Iterator<Item = (Self, Option<&str>)> {
        let part = |(text, span): (&'_ str, &Span)| Self { text: text.to_owned(), spans: vec![*span] };
        self.text.split(',').zip(&self.spans).map(move |it| (part(it), vendor_suffix(it.0).map(|(_, suffix)| suffix)))
    }

    pub fn needs_newest(&self) -> bool {
        self.spans.iter().any(|span| matches!(span, Span::Last(_) | Span::Between(_, None)))
    }

    /// Every minor in the range, once and in order. `newest` only matters if the range [needs it](Self::needs_newest),
    /// and `next` if it [has that](Self::has_next).
    pub fn versions(&self, newest: Minor, next: Minor) -> Result<Vec<Version>, String> {
        let mut patches: BTreeMap<Minor, Option<u16>> = BTreeMap::new();
        for span in &self.spans {
            let (from, to, patch) = match *span {
                Span::One(version) => (version.minor, version.minor, version.patch),
                Span::Between(from, to) => {
                    let from = from.unwrap_or(OLDEST.min(to.unwrap_or(OLDEST)));
                    (from, to.unwrap_or(newest.max(from)), None)
                }
                Span::Last(n) => (Minor(newest.0.saturating_sub(n - 1)), newest, None),
                Span::Next => (next, next, None),
            };
            for minor in (from.0..=to.0).map(Minor) {
                let known = patches.entry(minor).or_default();
                if known.zip(patch).is_some_and(|(known, patch)| known != patch) {
                    return Err(format!("`{self}` names two patches of {minor}, and a table has one column per minor"));
                }
                *known = known.or(patch);
            }
        }
        if patches.len() > MOST_MINORS {
            return Err(format!("`{self}` holds {} versions, and the limit is {MOST_MINORS}", patches.len()));
        }
        Ok(patches.into_iter().map(|(minor, patch)| Version { minor, patch }).collect())
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Ascending minors written as a range that bridges no gap: `1.18, 1.20..1.25`.
pub fn spell(minors: &[Minor]) -> String {
    let runs = minors.chunk_by(|a, b| a.next() == *b).map(|run| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    });
    join(runs, ", ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn expand(text: &str) -> Result<String, String> {
        Ok(join(text.parse::<Range>()?.versions(Minor(34), Minor(35))?, " "))
    }

    #[test]
    fn spellings_that_work() {
        for (text, versions) in [
            ("1.18..1.20", "1.18 1.19 1.20"),
            ("1.18 .. 1.19", "1.18 1.19"),
            ("1.33..", "1.33 1.34"),
            ("1.40..", "1.40"),
            ("..1.18", "1.17 1.18"),
            ("1.30, v1.22,v1.30.3", "1.22 1.30.3"),
            ("V1.30", "1.30"),
            ("1.30.x", "1.30"),
            ("latest", "1.34"),
            ("1.34..,next", "1.34 1.35"),
            ("last:3", "1.32 1.33 1.34"),
        ] {
            assert_eq!(expand(text).as_deref(), Ok(versions), "{text}");
        }
    }

    #[test]
    fn spellings_that_are_corrected() {
        for (text, advice) in [
            ("1.18-1.30", "write `1.18..1.30`"),
            ("1.18...1.30", "write `1.18..1.30`"),
            ("v1.30.3-rc.1", "write `1.30`"),
            (">=1.25", "write `1.25..`"),
            ("1.30..1.18", "runs backwards"),
            ("1.30.1,1.30.2", "two patches"),
            ("1.30..next", "write `1.30..,next`"),
            ("last:0", "1 or more"),
            ("1.1..1.9999", "the limit is 200"),
            ("", "write one like"),
        ] {
            assert!(expand(text).unwrap_err().contains(advice), "{text}: {:?}", expand(text));
        }
    }

    proptest! {
        #![proptest_config(crate::samples::seeded())]

        #[test]
        fn a_spelled_set_reads_back_as_itself(set in prop::collection::btree_set(10u16..45, 1..20)) {
            let minors: Vec<Minor> = set.iter().copied().map(Minor).collect();
            let range = Range::fixed(&spell(&minors)).unwrap();
            let read: Vec<Minor> = range.versions(Minor(0), Minor(0)).unwrap().iter().map(|version| version.minor).collect();
            prop_assert_eq!(read, minors);
            for n in 0..50 {
                prop_assert_eq!(range.contains(Minor(n)), set.contains(&n));
            }
        }
    }
}
