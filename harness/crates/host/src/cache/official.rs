//! The builds that each project publishes itself, and the addresses of their checksums.

use anyhow::Context;
use kubematrix_model::version::{Minor, Version};

use crate::cache::{
    Tool,
    download::{Downloader, Failure},
    offer::{Download, Offer, Packing},
    setting,
};

/// `https://HOST/PATH`, or `MIRROR/HOST/PATH` under KUBEMATRIX_MIRROR.
fn address(location: &str) -> String {
    match setting("KUBEMATRIX_MIRROR") {
        Some(mirror) => format!("{}/{location}", mirror.trim_end_matches('/')),
        None => format!("https://{location}"),
    }
}

async fn marker(downloader: &Downloader, name: &str) -> Result<Version, Failure> {
    let text = downloader.text(&address(&format!("dl.k8s.io/release/{name}.txt"))).await?;
    Ok(Version::within(&text)
        .filter(|it| it.patch.is_some())
        .with_context(|| format!("{name}.txt names no version"))?)
}

pub async fn newest(downloader: &Downloader) -> Result<Minor, Failure> {
    Ok(marker(downloader, "stable").await?.minor)
}

/// The newest alpha, beta or release candidate.
pub async fn prerelease(downloader: &Downloader) -> Result<semver::Version, Failure> {
    let text = downloader.text(&address("dl.k8s.io/release/latest.txt")).await?;
    let version = semver::Version::parse(text.trim().trim_start_matches('v')).context("latest.txt names no version")?;
    if version.pre.is_empty() { Err(Failure::Absent("there is no pre-release yet".to_owned())) } else { Ok(version) }
}

/// `is_next` asks for a pre-release.
pub async fn offer(downloader: &Downloader, tool: Tool, is_next: bool) -> Result<Offer, Failure> {
    let (os, arch) = crate::os::host::platform();
    let version = match tool {
        _ if is_next => Some(prerelease(downloader).await?)
            .filter(|version| tool.accepts(version))
            .ok_or_else(|| Failure::Absent(format!("{tool} has no pre-release")))?,
        Tool::Server(wanted) | Tool::Kubectl(wanted) => {
            let exact = match wanted.patch {
                Some(_) => wanted,
                None => marker(downloader, &format!("stable-{}", wanted.minor)).await?,
            };
            semver::Version::new(1, exact.minor.0.into(), exact.patch.unwrap_or(0).into())
        }
        _ => tool.official_version().ok_or_else(|| Failure::Absent(format!("{tool} has no official build")))?,
    };
    let beside = |file: String, extension: &str, packing| (format!("{file}.{extension}"), file, packing);
    let listed = |folder: String, file: String, list: &str| {
        (format!("{folder}/{list}"), format!("{folder}/{file}"), Packing::TarGz)
    };
    let files = match tool {
        Tool::Server(_) | Tool::Kubectl(_) => {
            let folder = format!("dl.k8s.io/release/v{version}/bin/{os}/{arch}");
            tool.programs()
                .iter()
                .map(|name| beside(format!("{folder}/{name}"), "sha256", Packing::Program(name)))
                .collect()
        }
        Tool::Etcd(_) => vec![listed(
            format!("github.com/etcd-io/etcd/releases/download/v{version}"),
            format!("etcd-v{version}-{os}-{arch}.tar.gz"),
            "SHA256SUMS",
        )],
        Tool::Helm | Tool::Helm4 => {
            vec![beside(format!("get.helm.sh/helm-v{version}-{os}-{arch}.tar.gz"), "sha256sum", Packing::TarGz)]
        }
        Tool::Bubblewrap => Vec::new(),
        Tool::Kind => {
            let file = format!("github.com/kubernetes-sigs/kind/releases/download/v{version}/kind-{os}-{arch}");
            vec![beside(file, "sha256sum", Packing::Program("kind"))]
        }
        Tool::Flux => vec![listed(
            format!("github.com/fluxcd/flux2/releases/download/v{version}"),
            format!("flux_{version}_{os}_{arch}.tar.gz"),
            &format!("flux_{version}_checksums.txt"),
        )],
        Tool::Kustomize => vec![listed(
            format!("github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv{version}"),
            format!("kustomize_v{version}_{os}_{arch}.tar.gz"),
            "checksums.txt",
        )],
    };
    let mut downloads = Vec::new();
    for (sums, file, packing) in files {
        let name = file.rsplit('/').next().unwrap_or_default();
        let sha256 = checksum(&downloader.text(&address(&sums)).await?, name);
        let sha256 = sha256.with_context(|| format!("{sums} holds no checksum for {name}"))?;
        downloads.push(Download { url: address(&file), sha256, packing });
    }
    Ok(Offer { version, downloads })
}

/// The checksum for `name` in what `sha256sum` printed, or a checksum that stands alone.
fn checksum(sums: &str, name: &str) -> Option<String> {
    sums.lines().find_map(|line| {
        let mut words = line.split_whitespace();
        let sum = words.next().filter(|sum| sum.len() == 64)?;
        words.next().is_none_or(|file| file.rsplit(['/', '*']).next() == Some(name)).then(|| sum.to_owned())
    })
}
