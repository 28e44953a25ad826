//! A throwaway project, and the real program run in it.
#![allow(dead_code, reason = "each test binary uses its own part")]

pub mod borrowed;
pub mod hostile;
pub mod registry;
pub mod web;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_kubematrix");

pub const CONFIG_MAP: &str = "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: red}}\n";

/// Kubernetes 1.25 removed its API.
pub const OLD_BUDGET: &str = "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: old}}\n";

/// Only the servers and tools are shared with the user's cache, so that they are downloaded once.
pub fn users_downloads() -> PathBuf {
    let cache = std::env::var_os("KUBEMATRIX_CACHE")
        .map_or_else(|| dirs::cache_dir().unwrap().join("kubematrix"), PathBuf::from);
    std::path::absolute(cache).unwrap().join("conda-forge")
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A repeatable stream of numbers below a limit.
pub fn seeded(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |limit| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize % limit
    }
}

pub fn packed_chart(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        archive.append_data(&mut header, format!("chart/{name}"), text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

pub const CHART: &str = "apiVersion: v2\nname: chart\nversion: 1.0.0\n";

pub const DEPLOYMENT: &str =
    "{apiVersion: apps/v1, kind: Deployment, metadata: {name: op}, spec: {selector: {matchLabels: {app: op}},
  template: {metadata: {labels: {app: op}}, spec: {containers: [{name: op, image: op}]}}}}\n";

/// A v1 CRD for `Thing`, whose spec has these properties.
pub fn thing_crd(properties: &str) -> String {
    format!(
        "apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {{name: things.example.test}}
spec:
  group: example.test
  scope: Namespaced
  names: {{plural: things, kind: Thing}}
  versions:
    - name: v1
      served: true
      storage: true
      schema: {{openAPIV3Schema: {{type: object, properties: {{spec: {{type: object, properties: {properties}}}}}}}}}
"
    )
}

pub struct Project {
    root: TempDir,
    environment: Vec<(String, String)>,
}

impl Project {
    pub fn new() -> Self {
        let root = tempfile::Builder::new().prefix("km").tempdir().unwrap();
        fs::create_dir(root.path().join("work")).unwrap();
        fs::create_dir(root.path().join("tmp")).unwrap();
        // No engine answers there, so these tests go the same way on a host that has one.
        let engine = format!("unix://{}/no-engine.sock", root.path().display());
        let downloads = users_downloads();
        fs::create_dir_all(&downloads).unwrap();
        fs::create_dir(root.path().join("cache")).unwrap();
        std::os::unix::fs::symlink(downloads, root.path().join("cache/conda-forge")).unwrap();
        Self { root, environment: Vec::new() }
            .with_env("KIND_EXPERIMENTAL_PROVIDER", "docker")
            .with_env("DOCKER_HOST", engine)
    }

    /// A project that may use this host's container engine.
    pub fn with_engine() -> Self {
        Self { environment: Vec::new(), ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    /// The program's TMPDIR.
    pub fn temporary(&self) -> PathBuf {
        self.root.path().join("tmp")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn link(&self, name: &str, target: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
    }

    /// The files below a folder that hold some text.
    pub fn files_holding(&self, folder: &str, text: &str) -> Vec<String> {
        let files = walkdir::WalkDir::new(self.path(folder)).into_iter().map(|entry| entry.unwrap().into_path());
        let holding = files.filter(|file| fs::read_to_string(file).is_ok_and(|content| content.contains(text)));
        holding.map(|file| file.display().to_string()).collect()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn with_env(mut self, name: &str, value: impl ToString) -> Self {
        self.environment.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn with_own_cache(self) -> Self {
        fs::remove_file(self.root.path().join("cache/conda-forge")).unwrap();
        self
    }

    /// Puts a shell script first on the path, in place of the program of that name.
    pub fn with_stand_in(self, name: &str, script: &str) -> Self {
        let program = format!("../bin/{name}");
        self.write(&program, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(&program), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        let path = format!("{}:{}", self.path("../bin").display(), std::env::var("PATH").unwrap());
        self.with_env("PATH", path)
    }

    pub fn git(&self, folder: &str, words: &[&str]) -> String {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.invalid"])
            .env("GIT_CONFIG_GLOBAL", "/dev/null");
        let output = git.current_dir(self.path(folder)).args(words).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Commits all of a folder, which becomes a repository if it is none, and tags the commit.
    pub fn commit(&self, folder: &str, tag: &str) -> &Self {
        for words in [
            &["init"][..],
            &["add", "."],
            &["commit", "--allow-empty", "-m", tag],
            &["tag", tag],
            &["update-server-info"],
        ] {
            self.git(folder, words);
        }
        self
    }

    /// Adds a row to matrix.toml.
    pub fn row(&self, name: &str, keys: &str) -> &Self {
        let before = fs::read_to_string(self.path("matrix.toml")).unwrap_or_default();
        self.write("matrix.toml", format!("{before}\n[[operator]]\nname = \"{name}\"\n{keys}\n"))
    }

    /// Adds a row that installs one manifest.
    pub fn installing(&self, name: &str, manifest: &str) -> &Self {
        self.write(&format!("{name}.yaml"), manifest).row(name, &format!("install = [\"{name}.yaml\"]"))
    }

    /// Adds a row that plays one scenario.
    pub fn playing(&self, name: &str, steps: &str) -> &Self {
        self.write(&format!("{name}/scenario.yaml"), format!("steps:\n{steps}"))
            .row(name, &format!("scenarios = [\"{name}\"]"))
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(line).unwrap()).current_dir(self.path("")).env("TMPDIR", self.temporary());
        command
            .env("KUBEMATRIX_CACHE", self.root.path().join("cache"))
            .env("HELM_CACHE_HOME", self.root.path().join("helm"))
            .env("HELM_CONFIG_HOME", self.root.path().join("helm"));
        command.env("KUBEMATRIX_SOURCES", "conda-forge").env("NO_COLOR", "1");
        command.env_remove("GITHUB_ACTIONS").env_remove("GITHUB_STEP_SUMMARY").envs(self.environment.clone());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.ran(self.command(line).output().unwrap())
    }

    pub fn spawn(&self, line: &str) -> Child {
        self.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn finish(&self, child: Child) -> Ran {
        self.ran(child.wait_with_output().unwrap())
    }

    fn ran(&self, output: Output) -> Ran {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code(), stdout, stderr, record: self.record("results") }
    }

    pub fn record(&self, directory: &str) -> Value {
        let text = fs::read(self.path(directory).join("matrix.json"));
        text.map(|text| serde_json::from_slice(&text).unwrap()).unwrap_or_default()
    }

    /// A file from a cell's evidence.
    pub fn evidence(&self, cell: &Value, file: &str) -> String {
        self.read(&format!("results/{}/{file}", cell["evidence"].as_str().unwrap()))
    }

    /// The ids and command lines of the processes that work in this project.
    pub fn processes(&self) -> Vec<(i32, String)> {
        let processes = fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let is_ours = fs::read_link(entry.path().join("cwd")).ok()?.starts_with(self.root.path());
            is_ours.then(|| (id, fs::read_to_string(entry.path().join("cmdline")).unwrap_or_default()))
        });
        processes.collect()
    }

    pub fn assert_nothing_left(&self) {
        let left = || (self.processes(), fs::read_dir(self.temporary()).unwrap().count());
        assert!(eventually(|| left() == (Vec::new(), 0)), "left behind: {:?}", left());
    }
}

/// Whether something comes true, given ample time.
pub fn eventually(mut is_true: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !is_true() {
        if started.elapsed() > Duration::from_secs(180) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    true
}

pub fn signal(id: i32, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().unwrap().success());
}

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// `results/matrix.json`, or null.
    pub record: Value,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that it printed these words, however its lines were broken.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let said = format!("{} {}", self.stdout, self.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(said.contains(words), "no `{words}` in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    pub fn cells(&self) -> &[Value] {
        self.record["cells"].as_array().unwrap()
    }

    /// By `NAME` or `NAME@RELEASE`.
    #[track_caller]
    pub fn cell(&self, row: &str, version: &str) -> &Value {
        let (name, release) = row.split_once('@').unwrap_or((row, "current"));
        let is_it = |it: &&Value| it["operator"] == name && it["release"] == release && it["kubernetes"] == version;
        self.cells().iter().find(is_it).unwrap_or_else(|| panic!("no {row} on {version}:\n{}", self.stderr))
    }

    /// Asserts a cell's status, and the kinds of its findings other than notes.
    #[track_caller]
    pub fn expect(&self, row: &str, version: &str, verdict: &str) -> &Value {
        let cell = self.cell(row, version);
        assert_eq!(self::verdict(cell), verdict, "{cell:#}");
        cell
    }

    /// Each cell's name and verdict, in order of name.
    pub fn verdicts(&self) -> Vec<String> {
        let line = |it: &Value| format!("{} {} {} {}", it["operator"], it["release"], it["kubernetes"], verdict(it));
        let mut lines: Vec<String> = self.cells().iter().map(line).collect();
        lines.sort();
        lines
    }
}

/// Such as "fail api-not-served operator-exited".
pub fn verdict(cell: &Value) -> String {
    let findings = cell["findings"].as_array().unwrap().iter().filter(|it| it["severity"] != "note");
    let mut words = vec![cell["status"].as_str().unwrap()];
    words.extend(findings.map(|it| it["kind"].as_str().unwrap()));
    words.dedup();
    words.join(" ")
}

#[track_caller]
pub fn assert_mentions(value: &Value, words: &str) {
    fn holds(value: &Value, words: &str) -> bool {
        match value {
            Value::String(text) => text.contains(words),
            Value::Array(items) => items.iter().any(|item| holds(item, words)),
            Value::Object(map) => map.values().any(|item| holds(item, words)),
            _ => false,
        }
    }
    assert!(holds(value, words), "no `{words}` in {value:#}");
}

/// The flag that names a config of this repository.
pub fn shipped(config: &str) -> String {
    format!("--config '{}'", repository().join(config).display())
}

/// A matrix.toml with one row of the sample operator for each of `(name, its environment, its scenario)`.
pub fn sample_rows(rows: &[(&str, &str, &str)]) -> String {
    let (root, row) = (repository().join("scenarios").display().to_string(), |it: &(&str, &str, &str)| {
        format!(
            "[[operator]]\nname = '{}'\nrelease = '1.0.0'\nscenarios = ['ROOT/{}']\n\
             install = ['ROOT/sample-operator/deploy/base', 'ROOT/sample-operator/deploy/operator.yaml']\n\
             [operator.run]\nprepare = \"'ROOT/sample-operator/build'\"\nimage = 'kubematrix-sample:dev'\n\
             command = ['ROOT/sample-operator/bin/sample-operator']\nenv = {{ RELEASE = '1.0.0', {} }}\n",
            it.0, it.2, it.1
        )
    });
    rows.iter().map(row).collect::<String>().replace("ROOT", &root)
}

/// A record of failing and passing cells, with text in it that means something in each output format.
pub fn hostile_record(rows: usize, versions: usize) -> Value {
    let text = "</script><script>alert(1)</script> | `a` ]]> \x1b[31m\n::error::x";
    let cell = |n: usize| {
        let finding =
            serde_json::json!({"kind": "rejected", "severity": "fail", "message": text, "cause": text, "quote": text});
        serde_json::json!({
            "operator": format!("::error::{text}{}", n / versions), "release": text, "kubernetes": format!("1.{}", 17 + n % versions),
            "claim": "supported", "server_version": text, "provider": "local", "depth": "manifests",
            "status": if n.is_multiple_of(2) { "fail" } else { "pass" }, "findings": [finding], "notes": [text], "reproduce": text,
        })
    };
    serde_json::json!({"format": 1, "cells": (0..rows * versions).map(cell).collect::<Vec<_>>()})
}
