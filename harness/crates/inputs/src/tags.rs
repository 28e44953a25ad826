//! Which of a repository's tags are releases, and which of those `last:N` takes.

use std::collections::BTreeSet;

use kubematrix_model::prose::{pattern, some_of};
use semver::Version;

#[derive(Clone)]
pub struct Release {
    /// What stands for `{release}` in its tag.
    pub name: String,
    pub version: Version,
}

/// The tags that fit a template such as `chart-{release}`, the oldest first. Pre-releases are left out.
pub fn releases(tags: &[String], template: &str) -> Vec<Release> {
    let (prefix, suffix) = template.split_once("{release}").unwrap_or((template, ""));
    let release = |tag: &String| {
        let name = tag.strip_prefix(prefix)?.strip_suffix(suffix)?;
        let version = Version::parse(name.strip_prefix('v').unwrap_or(name)).ok()?;
        version.pre.is_empty().then(|| Release { name: name.to_owned(), version })
    };
    let mut releases = Vec::from_iter(tags.iter().filter_map(release));
    releases.sort_by(|a, b| (&a.version, &a.name).cmp(&(&b.version, &b.name)));
    releases.dedup_by(|a, b| a.version == b.version);
    releases
}

/// The prefix of an operator's tags: none if some are just a version, else its own name, else the only one there is.
fn prefix_of(tags: &[String], operator: &str) -> Result<String, String> {
    let prefix = |tag: &String| Some(pattern!(r"^(|.*[-_/@])v?\d+\.\d+\.\d+$").captures(tag)?[1].to_owned());
    let prefixes = Vec::from_iter(BTreeSet::from_iter(tags.iter().filter_map(prefix)));
    let is_own = |prefix: &&String| prefix.is_empty() || prefix[..prefix.len() - 1] == *operator;
    match (prefixes.iter().find(is_own), &prefixes[..]) {
        (Some(prefix), _) | (None, [prefix]) => Ok(prefix.clone()),
        (None, []) => {
            Err("this repository has no tags such as v1.2.3; in a shallow clone, run `git fetch --tags`".into())
        }
        (None, [first, ..]) => Err(format!(
            "this repository's tags have several prefixes ({}); choose one, as in tag = \"{first}{{release}}\"",
            some_of(&prefixes, 6)
        )),
    }
}

/// The newest patch of each of the newest minors. If there are too few minors, the newest other patches make up the count.
fn newest(releases: Vec<Release>, count: usize) -> Vec<String> {
    let minor = |index: usize| releases.get(index).map(|it| (it.version.major, it.version.minor));
    let mut chosen = Vec::from_iter((0..releases.len()).rev());
    chosen.sort_by_key(|&index| minor(index) == minor(index + 1));
    chosen.truncate(count);
    chosen.sort();
    chosen.into_iter().map(|index| releases[index].name.clone()).collect()
}

/// The releases that `last:COUNT` stands for, the oldest first. Without a `template`, each is named by its whole tag.
pub fn last(tags: &[String], template: Option<&str>, operator: &str, count: usize) -> Result<Vec<String>, String> {
    let Some(template) = template else {
        let prefix = prefix_of(tags, operator)?;
        let names = newest(releases(tags, &format!("{prefix}{{release}}")), count);
        return Ok(names.into_iter().map(|name| format!("{prefix}{name}")).collect());
    };
    let names = newest(releases(tags, template), count);
    if names.is_empty() {
        return Err(format!("no tag of this repository is `{template}` with a version such as 1.2.3"));
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    fn last(tags: &str, template: Option<&str>, count: usize) -> Result<String, String> {
        let tags = Vec::from_iter(tags.split(' ').map(str::to_owned));
        super::last(&tags, template, "app", count).map(|names| names.join(" "))
    }

    #[test]
    fn each_minor_gives_its_newest_patch_before_any_gives_two() {
        let tags = "v0.10.0 v0.10.1 v0.10.2 chart-2.0.0 v0.9.0 v1.0.0-rc.1 latest 0.9.1 0.9.0";
        assert_eq!(last(tags, None, 2).unwrap(), "0.9.1 v0.10.2");
        assert_eq!(last(tags, None, 3).unwrap(), "0.9.1 v0.10.1 v0.10.2");
        assert_eq!(last(tags, None, 9).unwrap(), "0.9.0 0.9.1 v0.10.0 v0.10.1 v0.10.2");
    }

    #[test]
    fn a_prefix_is_found_unless_several_could_be_meant() {
        assert_eq!(last("helm/v1.0.0 helm/v1.1.0", None, 1).unwrap(), "helm/v1.1.0");
        assert_eq!(last("app-1.0.0 app-crds-2.0.0", None, 2).unwrap(), "app-1.0.0");
        assert!(last("a-1.0.0 b-2.0.0", None, 1).unwrap_err().contains("(a-, b-)"));
        assert_eq!(last("v3.0.0 a-1.0.0 a-crds-2.0.0", Some("a-{release}"), 2).unwrap(), "1.0.0");
        assert!(last("v3.0.0", Some("a-{release}"), 2).is_err());
    }
}
