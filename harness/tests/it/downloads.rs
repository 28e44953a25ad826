//! The cache, against a loopback server with the layout of the official builds.

use crate::support::{
    CONFIG_MAP, OLD_BUDGET, Project, assert_mentions, users_downloads,
    web::{Answer, Web, closed_port, sha256},
};

const ARCH: &str = if cfg!(target_arch = "aarch64") { "arm64" } else { "amd64" };

fn server_path(program: &str) -> String {
    format!("/dl.k8s.io/release/v1.30.9/bin/linux/{ARCH}/{program}")
}

fn archive(member: &str) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    // Set directly, because the library would refuse `..`.
    header.as_old_mut().name[..member.len()].copy_from_slice(member.as_bytes());
    header.set_size(4);
    header.set_mode(0o755);
    header.set_cksum();
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    tar.append(&header, &b"tool"[..]).unwrap();
    tar.into_inner().unwrap().finish().unwrap()
}

fn publish(web: &Web, folder: &str, file: &str, sums: &str, content: &[u8]) {
    web.file(&format!("{folder}/{file}"), content);
    web.file(&format!("{folder}/{sums}"), format!("{}  {file}\n", sha256(content)));
}

fn publish_etcd(web: &Web, member: &str) {
    let (folder, file) =
        ("/github.com/etcd-io/etcd/releases/download/v3.5.21", format!("etcd-v3.5.21-linux-{ARCH}.tar.gz"));
    publish(web, folder, &file, "SHA256SUMS", &archive(member));
}

fn mirror() -> (Project, Web) {
    let web = Web::start();
    web.file("/dl.k8s.io/release/stable.txt", "v1.30.9").file("/dl.k8s.io/release/stable-1.30.txt", "v1.30.9\n");
    for program in ["kube-apiserver", "kube-controller-manager", "kubectl"] {
        web.file(&server_path(program), program).file(&server_path(&format!("{program}.sha256")), sha256(program));
    }
    publish_etcd(&web, "etcd-v3.5.21/etcd");
    let helm = format!("helm-v3.22.0-linux-{ARCH}.tar.gz");
    publish(&web, "/get.helm.sh", &helm, &format!("{helm}.sha256sum"), &archive("linux/helm"));
    let folder = "/github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv5.7.1";
    publish(&web, folder, &format!("kustomize_v5.7.1_linux_{ARCH}.tar.gz"), "checksums.txt", &archive("kustomize"));
    let project = Project::new().with_own_cache().with_env("KUBEMATRIX_SOURCES", "official");
    (project.with_env("KUBEMATRIX_MIRROR", &web.url), web)
}

fn cached_server(project: &Project) -> std::path::PathBuf {
    project.path(&format!("../cache/official/{}/kubernetes/1.30.9/kube-apiserver", std::env::consts::ARCH))
}

#[test]
fn official_builds_are_fetched_once_and_mended_when_damaged() {
    let (project, web) = mirror();
    project.run("fetch latest").exits(0).says("1.30.9 etcd 3.5.21").says("3.22.0").says("5.7.1");
    assert!(web.asked().contains(&server_path("kube-apiserver")));
    project.run("fetch 1.30").exits(0);
    assert!(!web.asked().contains(&server_path("kube-apiserver")));

    std::fs::write(cached_server(&project), "damaged").unwrap();
    project.run("fetch 1.30").exits(0);
    assert_eq!(std::fs::read_to_string(cached_server(&project)).unwrap(), "kube-apiserver");
}

#[test]
fn a_bad_download_is_our_error_and_is_never_kept() {
    for answer in [Answer::CutShort, Answer::Body(b"corrupt".to_vec()), Answer::Status(500), Answer::Stalled] {
        let (project, web) = mirror();

        web.answer(&server_path("kube-apiserver"), answer);
        project.installing("row", CONFIG_MAP).run("run 1.30").exits(3).expect("row", "1.30", "error");
        assert!(!cached_server(&project).exists());
        project.assert_nothing_left();
    }
}

#[test]
fn a_server_that_cannot_start_is_our_error() {
    let (project, _web) = mirror();
    project.installing("row", CONFIG_MAP).run("run 1.30").exits(3).says("did not start").expect("row", "1.30", "error");
}

#[test]
fn an_archive_cannot_write_outside_its_entry() {
    let (project, web) = mirror();
    publish_etcd(&web, "../../../../../escaped/etcd");
    project.run("fetch 1.30");
    assert!(web.asked().iter().any(|path| path.ends_with(".tar.gz") && path.contains("etcd")));
    assert_eq!(glob::glob(&project.path("../**/escaped").to_string_lossy()).unwrap().count(), 0);
}

#[test]
fn two_runs_can_fill_one_cache() {
    let (project, _web) = mirror();
    for fetch in [project.spawn("fetch 1.30"), project.spawn("fetch 1.30")] {
        project.finish(fetch).exits(0).says("1.30.9");
    }
}

#[test]
fn a_version_that_no_source_has_is_untested_and_the_rest_run() {
    let project = Project::new().with_env("KUBEMATRIX_SOURCES", "official,conda-forge");
    let project = project.with_env("KUBEMATRIX_MIRROR", closed_port());
    let ran = project.installing("row", CONFIG_MAP).run("run 1.30,1.98,1.99").exits(0).says("UNTESTED 1.98..1.99");
    assert_eq!(ran.stderr.matches("is not used in this run").count(), 1, "{}", ran.stderr);
    ran.expect("row", "1.30", "pass");
    project.run("run 1.30,1.99 --offline --deny untested").exits(1).says("--offline forbids");
}

#[test]
fn a_url_with_a_checksum_is_verified_and_then_needs_no_network() {
    let (project, web) = (Project::new().with_own_cache(), Web::start());
    project.row("row", &format!("install = [{{url = '{}/a.yaml', sha256 = '{}'}}]", web.url, sha256(CONFIG_MAP)));
    let project = project.with_env("KUBEMATRIX_SOURCES", "official").with_env("KUBEMATRIX_MIRROR", closed_port());
    project.run("run 1.30").exits(2).says("404");
    web.file("/a.yaml", "something else");
    project.run("run 1.30").exits(3).says("checksum").expect("row", "1.30", "error");
    web.file("/a.yaml", CONFIG_MAP);
    project.run("run 1.30").exits(3).says("could not be downloaded");
    web.asked();
    project.run("run 1.30").exits(3).says("could not be downloaded");
    assert_eq!(web.asked(), [""; 0]);
}

#[test]
fn a_run_looks_for_a_newer_patch_once_a_day() {
    let (project, web) = mirror();
    project.installing("row", CONFIG_MAP).run("fetch 1.30").exits(0);
    web.file("/dl.k8s.io/release/stable-1.30.txt", "v1.30.10").asked();
    project.run("run 1.30");
    assert_eq!(web.asked(), [""; 0]);
    for stamp in glob::glob(&project.path("../cache/**/asked-for-*").to_string_lossy()).unwrap() {
        std::fs::File::open(stamp.unwrap()).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    project.run("run 1.30 --offline");
    assert_eq!(web.asked(), [""; 0]);
    project.run("run 1.30");
    assert!(web.asked().iter().any(|path| path.contains("/v1.30.10/")));
}

#[test]
fn a_cache_that_lost_its_execute_bits_is_named_and_mended() {
    use std::os::unix::fs::PermissionsExt;
    let (project, _web) = mirror();
    project.installing("row", CONFIG_MAP).run("fetch 1.30").exits(0);
    std::fs::set_permissions(cached_server(&project), PermissionsExt::from_mode(0o644)).unwrap();
    project.run("run 1.30 --offline").says("Kubernetes 1.30 had lost its execute permission");
    assert_eq!(cached_server(&project).metadata().unwrap().permissions().mode() & 0o111, 0o111);
}

#[test]
fn clean_drops_a_patch_only_when_asked_and_when_a_whole_newer_one_is_cached() {
    let (project, web) = mirror();
    project.run("fetch 1.30").exits(0);
    web.file("/dl.k8s.io/release/stable-1.30.txt", "v1.30.10");
    for program in ["kube-apiserver", "kube-controller-manager", "kubectl"] {
        let path = server_path(program).replace("v1.30.9", "v1.30.10");
        web.file(&path, program).file(&format!("{path}.sha256"), sha256(program));
    }
    project.run("fetch 1.30").exits(0).says("1.30.10");
    let old = cached_server(&project);
    let new = old.to_string_lossy().replace("1.30.9", "1.30.10");
    project.run("clean").exits(0);
    std::fs::write(&new, "damaged").unwrap();
    project.run("clean --cache").exits(0);
    assert!(old.exists());

    project.run("fetch 1.30").exits(0);
    project.run("clean --cache").exits(0).says("1.30.9, which a newer download supersedes");
    assert!(!old.exists());
    assert_eq!(std::fs::read_to_string(new).unwrap(), "kube-apiserver");
}

#[test]
fn next_is_the_newest_prerelease_and_fails_only_a_claim_that_names_it() {
    let (project, web) = (Project::new().with_own_cache(), Web::start());
    // Real servers, under the name of a pre-release.
    Project::new().run("fetch 1.30").exits(0);
    let stored = |tool: &str, program: &str| {
        let pattern = format!("{}/*/{tool}/{program}", users_downloads().display());
        std::fs::read(glob::glob(&pattern).unwrap().flatten().next().unwrap()).unwrap()
    };
    web.file("/dl.k8s.io/release/latest.txt", "v1.30.0-rc.1\n");
    for program in ["kube-apiserver", "kube-controller-manager"] {
        let (path, content) =
            (server_path(program).replace("1.30.9", "1.30.0-rc.1"), stored("kubernetes/1.30.*", program));
        web.file(&format!("{path}.sha256"), sha256(&content)).file(&path, content);
    }
    let mut etcd = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none()));
    let (mut header, content) = (tar::Header::new_gnu(), stored("etcd/*", "etcd"));
    header.set_size(content.len() as u64);
    header.set_mode(0o755);
    etcd.append_data(&mut header, "etcd/etcd", &content[..]).unwrap();
    let (folder, file) =
        ("/github.com/etcd-io/etcd/releases/download/v3.5.21", format!("etcd-v3.5.21-linux-{ARCH}.tar.gz"));
    publish(&web, folder, &file, "SHA256SUMS", &etcd.into_inner().unwrap().finish().unwrap());

    let project = project.with_env("KUBEMATRIX_SOURCES", "official").with_env("KUBEMATRIX_MIRROR", &web.url);
    project.write("old.yaml", OLD_BUDGET).row("open", "install = ['old.yaml']\nsupports = '1.24..'");
    project.row("named", "install = ['old.yaml']\nsupports = '1.24..,next'");
    let ran = project.run("run next --operator open").exits(0).says("1.30 (next)");
    assert_mentions(ran.expect("open", "1.30", "fail api-not-served"), "kubematrix run next");
    project.run("run next --operator named").exits(1);
    project.run("run 1.30 --offline").exits(3).says("is not in the cache");
}
