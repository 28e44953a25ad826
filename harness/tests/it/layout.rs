//! The rules of docs/architecture.md that the compiler does not enforce.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::support::repository;

/// Each source file's code, without its comments and tests, by its module's path: `model::timeline::event`.
fn modules() -> BTreeMap<String, String> {
    let root = glob::Pattern::escape(repository().join("harness").to_str().unwrap());
    let paths = ["src", "crates/*/src"].map(|place| glob::glob(&format!("{root}/{place}/**/*.rs")).unwrap());
    let place = Regex::new(r"(\w+)/src/(.*?)(/mod|lib)?\.rs$").unwrap();
    let not_code = Regex::new(r"(?m)^ *//.*|(?s)#\[cfg\(test\)\]\nmod tests \{.*").unwrap();
    let module = |path: std::path::PathBuf| {
        let found = place.captures(&path.to_str().unwrap()[repository().as_os_str().len()..]).unwrap();
        let name = format!("{}/{}", &found[1], &found[2]).trim_end_matches('/').replace('/', "::");
        (name, not_code.replace_all(&std::fs::read_to_string(&path).unwrap(), "").into_owned())
    };
    paths.into_iter().flatten().map(|path| module(path.unwrap())).filter(|(name, _)| !name.contains("tests")).collect()
}

/// The paths within its own crate that a piece of a module's code names, with lists such as `a::{b, c}` taken apart.
fn paths(module: &str, code: &str) -> Vec<String> {
    let list = Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap();
    let mut code = code.to_owned();
    while let Some(found) = list.captures(&code) {
        let items = found[2].split(',').map(str::trim).filter(|item| !item.is_empty());
        let flat = Vec::from_iter(items.map(|item| format!("{}{item}", &found[1]))).join(",");
        code.replace_range(found.get(0).unwrap().range(), &flat);
    }
    let parent = module.rsplit_once("::").map_or("", |it| it.0);
    let absolute = |found: regex::Captures<'_>| match &found[1] {
        "crate" => format!("{}{}", module.split("::").next().unwrap(), &found[2]),
        "super" => format!("{parent}{}", &found[2]),
        _ => format!("{module}{}", &found[2]),
    };
    Regex::new(r"\b(crate|super|self)((?:::\w+)+)").unwrap().captures_iter(&code).map(absolute).collect()
}

/// For each file, the files whose items it names. A re-export counts as the file that it leads to.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let (modules, export) = (modules(), Regex::new(r"pub(\(\w+\))? use [^;]*;").unwrap());
    let mut exports = BTreeMap::new();
    for (module, code) in &modules {
        for target in export.find_iter(code).flat_map(|found| paths(module, found.as_str())) {
            exports.insert(format!("{module}::{}", target.rsplit("::").next().unwrap()), target);
        }
    }
    let file_of = |mut path: String| loop {
        match exports.get(&path).filter(|target| **target != path) {
            _ if modules.contains_key(&path) => return path,
            Some(target) => path = target.clone(),
            None => path.truncate(path.rfind("::").unwrap()),
        }
    };
    let of = |module: &String, code: &str| {
        let files = paths(module, &export.replace_all(code, "")).into_iter().map(file_of);
        files.filter(|file| file != module).collect()
    };
    modules.iter().map(|(module, code)| (module.clone(), of(module, code))).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports = imports();
    assert!(imports["model::timeline::event"].contains("model::component"), "a re-export is followed");
    loop {
        let before = imports.clone();
        let is_imported = |file: &String| before.values().any(|used| used.contains(file));
        imports.values_mut().for_each(|used| used.retain(|file| before.contains_key(file)));
        imports.retain(|file, used| !used.is_empty() && is_imported(file));
        if imports == before {
            break;
        }
    }
    let lines = Vec::from_iter(imports.iter().map(|(file, used)| format!("{file} imports {used:?}")));
    assert!(lines.is_empty(), "these files are in a circle, or between two:\n{}", lines.join("\n"));
}

#[test]
fn the_judge_and_the_reports_depend_on_neither_tokio_nor_kube() {
    let lock: toml::Table = std::fs::read_to_string(repository().join("Cargo.lock")).unwrap().parse().unwrap();
    let packages = lock["package"].as_array().unwrap();
    let dependencies = |root: &str| {
        let (mut found, mut unread) = (BTreeSet::new(), vec![root.to_owned()]);
        while let Some(name) = unread.pop() {
            let versions = packages.iter().filter(|package| package["name"].as_str() == Some(&name));
            let named = versions.filter_map(|package| package.get("dependencies")?.as_array()).flatten();
            let names = named.map(|it| it.as_str().unwrap().split(' ').next().unwrap().to_owned());
            unread.extend(names.filter(|name| found.insert(name.clone())));
        }
        ["tokio", "kube"].map(|name| found.contains(name))
    };
    assert_eq!(dependencies("kubematrix-drive"), [true, true]);
    assert_eq!(["kubematrix-judge", "kubematrix-report"].map(dependencies), [[false, false]; 2]);
}

#[test]
fn no_rule_matches_on_wording() {
    let mut matching = modules();
    matching.retain(|file, code| {
        file.starts_with("judge::rules::") && (code.contains("pattern!") || code.contains("Regex"))
    });
    assert_eq!(Vec::from_iter(matching.keys()), [""; 0], "turn the words into a typed fact in model::messages");
}

#[test]
fn only_the_code_that_picks_a_provider_names_one() {
    let naming = modules().into_iter().filter(|(_, code)| code.contains("ProviderName::")).map(|(file, _)| file);
    // The first reads `--provider`, and the last gives a cell that never ran a value to store.
    assert_eq!(
        Vec::from_iter(naming),
        ["harness::cli::args", "harness::runner::placement", "harness::runner::providers", "model::record"]
    );
}
