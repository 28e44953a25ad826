//! Where the cache may download from, as the environment says.

use kubematrix_model::{fault::BadInput, prose::suggestion};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum DownloadSource {
    Official,
    CondaForge,
}

impl DownloadSource {
    const ALL: [Self; 2] = [Self::Official, Self::CondaForge];

    pub fn name(self) -> &'static str {
        match self {
            Self::Official => "official",
            Self::CondaForge => "conda-forge",
        }
    }

    pub(super) fn configured() -> Result<Vec<Self>, BadInput> {
        let Some(names) = setting("KUBEMATRIX_SOURCES") else { return Ok(Self::ALL.into()) };
        let source = |name: &str| {
            Self::ALL.into_iter().find(|source| source.name() == name).ok_or_else(|| {
                let advice = suggestion(name, &Self::ALL.map(Self::name));
                BadInput::of(format!("KUBEMATRIX_SOURCES names the unknown source `{name}`; {advice}"))
            })
        };
        names.split(',').map(str::trim).map(source).collect()
    }
}

/// An environment variable, unless it is empty.
pub fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}
