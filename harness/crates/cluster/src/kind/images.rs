//! Which node image stands for a Kubernetes version, and whether this host can run it.

use anyhow::Result;
use kubematrix_host::{cache::setting, engine::Engine};
use kubematrix_model::{
    KindSettings,
    fault::Unavailable,
    version::{Minor, Version},
};

const OFFICIAL: &str = "kindest/node";

/// `kindest/node` has no tag for a minor. These are the newest patches known to be published, from 1.17 on; a later
/// minor is tried at patch 0.
const PATCHES: [u16; 21] = [17, 20, 16, 15, 14, 17, 17, 15, 16, 15, 16, 15, 14, 13, 14, 11, 12, 11, 8, 4, 0];

/// The newest patch of an official node image that suits the kind 0.N in use, where that is not the newest of all.
/// Later images have a containerd whose config kind reads only from 0.32.
fn last_suitable_patch(kind: u64, minor: Minor) -> Option<u16> {
    match (kind, minor.0) {
        (..32, 33) => Some(7),
        (..32, 34) => Some(3),
        (..32, 35) => Some(0),
        (32, 34) => Some(8),
        (32, 35) => Some(5),
        (32, 36) => Some(1),
        _ => None,
    }
}

/// The N of the oldest kind 0.N that can boot this version, and load images into it.
pub fn oldest_kind(version: Version) -> u64 {
    let is_later_image = last_suitable_patch(31, version.minor).is_some_and(|last| version.patch > Some(last));
    match version.minor.0 {
        37.. => 33,
        36 => 32,
        _ if is_later_image => 32,
        _ => 27,
    }
}

/// Why a node of this version cannot start on this engine.
pub fn unavailable_reason(engine: &Engine, minor: Minor) -> Option<String> {
    let reason = match minor.0 {
        ..19 if engine.cgroup_v2 => "its kubelet needs cgroup v1, and this host has v2",
        35.. if !engine.cgroup_v2 => "its kubelet needs cgroup v2, and this host has v1",
        _ if engine.rootless && !engine.cgroup_v2 => "a rootless engine needs cgroup v2, and this host has v1",
        ..22 if engine.rootless => "a rootless engine needs 1.22 or later",
        _ => return None,
    };
    Some(format!("kind cannot run Kubernetes {minor} here: {reason}"))
}

/// `kind` is the N of the kind 0.N in use.
pub async fn choose(engine: &Engine, settings: &KindSettings, version: Version, kind: u64) -> Result<String> {
    let is_wanted = |image: &&String| {
        let named = image.split('@').next().and_then(|name| Version::within(name.rsplit_once(':')?.1));
        version.patch.is_none() || named.is_none_or(|named| version.admits(named))
    };
    if let Some(pinned) = settings.images.get(&version.minor).filter(is_wanted) {
        return Ok(pinned.clone());
    }
    let repository = setting("KUBEMATRIX_KIND_REPOSITORY").or(settings.repository.clone());
    let repository = repository.unwrap_or_else(|| OFFICIAL.to_owned());
    let last = last_suitable_patch(kind, version.minor).filter(|_| version.patch.is_none());
    let mut present = engine.tags(&repository).await?;
    // An image from elsewhere may have been built by any kind.
    present.retain(|tag| {
        repository != OFFICIAL || last.is_none() || Version::within(tag).is_some_and(|it| it.patch <= last)
    });
    let tag = tag(&present, version, last);
    Ok(format!(
        "{repository}:{}",
        tag.ok_or_else(|| Unavailable(format!("no node image is known for Kubernetes {version}")))?
    ))
}

fn tag(present: &[String], version: Version, last_suitable: Option<u16>) -> Option<String> {
    let exact =
        |tag: &String| Version::within(tag).filter(|found| *tag == format!("v{found}") && version.admits(*found));
    if let Some(newest) = present.iter().filter_map(exact).max() {
        return Some(format!("v{newest}"));
    }
    let known = PATCHES.get(usize::from(version.minor.0.checked_sub(17)?)).copied().unwrap_or(0);
    Some(format!("v{}.{}", version.minor, version.patch.or(last_suitable).unwrap_or(known)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_image_on_the_host_wins_over_the_known_tag() {
        let present = ["v1.30.3", "v1.30.10", "v1.30.11-custom", "v1.3.99", "latest"].map(str::to_owned);
        let tag = |version: &str| tag(&present, version.parse().unwrap(), None).unwrap();
        assert_eq!(
            ["1.30", "1.30.3", "1.30.4", "1.18", "1.34", "1.36", "1.50"].map(tag),
            ["v1.30.10", "v1.30.3", "v1.30.4", "v1.18.20", "v1.34.11", "v1.36.4", "v1.50.0"]
        );
    }

    #[test]
    fn impossible_pairings_are_known_in_advance() {
        let can = |cgroup_v2, rootless, minor| {
            unavailable_reason(
                &Engine { program: "docker", version: String::new(), saves_one_platform: false, cgroup_v2, rootless },
                Minor(minor),
            )
            .is_none()
        };
        assert!(can(false, false, 18) && can(true, false, 19) && can(true, true, 22) && can(false, false, 34));
        assert!(!can(true, false, 18) && !can(false, false, 35) && !can(true, true, 21) && !can(false, true, 30));
    }
}
