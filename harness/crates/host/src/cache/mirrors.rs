//! `--mirror` and `[mirrors]`: other places to fetch images, charts, repositories and manifests from.

use std::str::FromStr;

#[derive(Debug, Clone, PartialEq)]
pub struct Mirror {
    pub from: String,
    pub to: String,
}

impl Mirror {
    pub fn new(from: &str, to: &str) -> Result<Self, String> {
        let [from, to] = [from, to].map(|place| place.trim().trim_end_matches('/').to_owned());
        if from.is_empty() || to.is_empty() {
            return Err(
                "a mirror needs two addresses, as in gcr.io/kubebuilder=registry.example.org/kubebuilder".to_owned()
            );
        }
        if from.contains("://") && !to.contains("://") {
            return Err("the mirror of a URL must be a URL too, such as https://HOST/PATH or file:///PATH".to_owned());
        }
        Ok(Self { from, to })
    }

    /// A prefix stands for whole parts of a path, so `a/b` does not take `a/bc`. A registry's mirror serves its charts too.
    fn apply(&self, address: &str) -> Option<String> {
        if let Some(chart) = address.strip_prefix("oci://").filter(|_| !self.from.contains("://")) {
            return self.apply(chart).map(|chart| format!("oci://{chart}"));
        }
        let rest = address.strip_prefix(&self.from)?;
        let is_tag = rest.starts_with([':', '@']) && !rest.contains('/');
        (["", ".git"].contains(&rest) || rest.starts_with('/') || is_tag).then(|| format!("{}{rest}", self.to))
    }
}

impl FromStr for Mirror {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (from, to) = text.split_once('=').unwrap_or((text, ""));
        Self::new(from, to)
    }
}

/// The longest prefix wins, and among equals the first.
pub fn apply(mirrors: &[Mirror], address: &str) -> Option<String> {
    let fitting = mirrors.iter().rev().filter_map(|mirror| Some((mirror.from.len(), mirror.apply(address)?)));
    fitting.max_by_key(|(length, _)| *length).map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_longest_whole_prefix_is_replaced() {
        let mirrors = ["a.test=m.test", "a.test/b/=n.test/c", "a.test=late.test", "https://g.test/r=file:///r"];
        let mirrors = mirrors.map(|it| it.parse().unwrap());
        for (address, mirrored) in [
            ("a.test/b:1", Some("n.test/c:1")),
            ("a.test/bc:1", Some("m.test/bc:1")),
            ("a.test:5000/b", None),
            ("oci://a.test/b/chart", Some("oci://n.test/c/chart")),
            ("https://g.test/r.git", Some("file:///r.git")),
            ("https://g.test/rs", None),
        ] {
            assert_eq!(super::apply(&mirrors, address).as_deref(), mirrored, "{address}");
        }
    }
}
