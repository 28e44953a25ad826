//! A row's `tools`: programs from conda-forge, named as `NAME` or `NAME=VERSION`.

use std::{fmt, str::FromStr};

use kubematrix_model::prose::pattern;

#[derive(Debug, Clone, PartialEq)]
pub struct Package {
    pub name: String,
    /// A whole version, or its first parts. Without one, the newest is taken.
    pub(super) version: Option<String>,
}

impl FromStr for Package {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = pattern!(r"^([a-z0-9_][a-z0-9_.-]*)(?:\s*==?\s*v?(\d[\w.]*))?$").captures(text.trim());
        let found =
            found.ok_or_else(|| format!("`{text}` does not name a conda-forge package; write NAME or NAME=VERSION"))?;
        Ok(Self { name: found[1].to_owned(), version: found.get(2).map(|version| version.as_str().to_owned()) })
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.version.as_ref().map(|version| format!(" {version}")).unwrap_or_default())
    }
}

impl Package {
    /// As in conda, `3.6` takes 3.6.12 and not 3.60.
    pub(super) fn accepts(&self, version: &str) -> bool {
        self.version.as_ref().is_none_or(|wanted| version == wanted || version.starts_with(&format!("{wanted}.")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_may_be_whole_partial_or_absent() {
        let takes = |text: &str| ["3.6.12", "3.60"].map(|version| text.parse::<Package>().unwrap().accepts(version));
        assert_eq!([takes("a=3.6"), takes("a==v3.6.12"), takes("a")], [[true, false], [true, false], [true, true]]);
        assert!(["../a", "a>=3", "a=", ""].iter().all(|text| text.parse::<Package>().is_err()));
    }
}
