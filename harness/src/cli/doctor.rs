//! `doctor`: what this host can run, and how to fix what it cannot.

use anyhow::Result;
use kubematrix_cluster::{
    kind::{NODE_INOTIFY_INSTANCES, images},
    sandbox,
};
use kubematrix_host::{
    cache::{Cache, Network},
    engine,
    engine::Engine,
    files,
    os::host,
    process::scratch,
};
use kubematrix_model::{
    prose::count,
    version::{Minor, OLDEST, spell},
};
use kubematrix_report::lines::wrap;

use crate::cli::{exit::Exit, output, session::Session};

/// What was checked, and either what was found or a problem and its fix.
type Check = (&'static str, Result<String, (String, &'static str)>);

async fn downloads(cache: &Cache) -> Vec<Check> {
    let (root, servers) = (files::shown(cache.root()), cache.servers());
    let held =
        if servers.is_empty() { "no servers yet".to_owned() } else { format!("servers for {}", spell(&servers)) };
    let writable = std::fs::create_dir_all(cache.root()).and_then(|()| tempfile::tempfile_in(cache.root()));
    let cure = "set KUBEMATRIX_CACHE to a directory of yours";
    let mut checks = vec![(
        "cache",
        writable
            .map(|_| format!("{root} holds {held}"))
            .map_err(|error| (format!("cannot write in {root}: {error}"), cure)),
    )];
    checks.extend(cache.probe().await.into_iter().map(|(source, newest)| {
        let cure = "set HTTPS_PROXY, leave it out of KUBEMATRIX_SOURCES, or copy a cache that `kubematrix fetch` filled elsewhere";
        let found = newest.map(|newest| format!("{} has Kubernetes up to {newest}", source.name()));
        ("source", found.ok_or_else(|| (format!("{} cannot be reached", source.name()), cure)))
    }));
    checks
}

fn nodes(engine: &Engine) -> Vec<Check> {
    let cgroups = format!("v{}", if engine.cgroup_v2 { 2 } else { 1 });
    let obstacle =
        (OLDEST.0..=u16::from(u8::MAX)).map(Minor).find_map(|minor| images::unavailable_reason(engine, minor));
    let cure =
        "`auto` runs such versions on the local provider; for real Pods, use a host with the other cgroup version";
    let mut checks = vec![
        (
            "engine",
            Ok(format!("{} {}{}", engine.program, engine.version, if engine.rootless { ", rootless" } else { "" })),
        ),
        ("cgroups", obstacle.map_or(Ok(cgroups), |obstacle| Err((obstacle, cure)))),
    ];
    checks.extend(host::inotify_instances().map(|instances| {
        let nodes = (instances / NODE_INOTIFY_INSTANCES) as usize;
        let found = format!("{instances} instances, enough for {}", count(nodes, "kind node"));
        (
            "inotify",
            if nodes >= host::cores().div_ceil(2) {
                Ok(found)
            } else {
                Err((found, "sysctl fs.inotify.max_user_instances=512"))
            },
        )
    }));
    checks
}

pub async fn main() -> Result<Exit> {
    let abandoned = scratch::abandoned().len();
    let session = Session::open(Network::Refresh)?;
    let mut checks = downloads(&session.cache).await;
    let answers = |name: &str| checks.iter().any(|(it, found)| *it == name && found.is_ok());
    let can_run = !session.cache.servers().is_empty() || (answers("cache") && answers("source"));

    let cure = "allow them with sysctl user.max_user_namespaces=10000 (on Ubuntu, kernel.apparmor_restrict_unprivileged_userns=0); \
                until then an operator's `command` runs as a plain process, one at a time";
    let obstacle = sandbox::unavailable_reason(session.scratch.path()).await;
    checks.push((
        "namespaces",
        obstacle.map_or(Ok("an operator's `command` gets its own user namespace".to_owned()), |it| {
            Err((it.to_owned(), cure))
        }),
    ));
    let images = match sandbox::bubblewrap::find(&session.cache, session.scratch.path()).await {
        Ok(program) => Ok(format!("they run with no engine, under {}", files::shown(program))),
        Err(why) if engine::find().await.is_ok() => Ok(format!("the engine runs them, because {why}")),
        Err(why) => Err((
            format!("none can run: {why}"),
            "allow user namespaces and install bubblewrap 0.11 or later, or start Docker or Podman",
        )),
    };
    checks.push(("images", images));
    let on_path = ["helm", "kustomize", "flux", "helmfile"].into_iter().filter_map(|name| host::on_path(name, &[]));
    let unused = Vec::from_iter(on_path.map(|path| files::shown(&path)));
    let unused = if unused.is_empty() { String::new() } else { format!(", and not {}", unused.join(", ")) };
    checks.push(("renderers", Ok(format!("the cache's own Helm, kustomize, flux and helmfile are used{unused}"))));
    match engine::find().await {
        Ok(engine) => checks.extend(nodes(engine)),
        Err(_) => checks.push(("engine", Ok("none, so every cell runs on the local provider".to_owned()))),
    }
    checks.extend(
        (abandoned > 0)
            .then(|| ("leftovers", Err((format!("files of {}", count(abandoned, "killed run")), "kubematrix clean")))),
    );

    session.progress.clear();
    let indent = " ".repeat(20);
    for (name, found) in checks {
        output::data(&match found {
            Ok(found) => wrap(&found, &format!("ok      {name:12}"), &indent),
            Err((problem, cure)) => {
                wrap(&problem, &format!("PROBLEM {name:12}"), &indent)
                    + &wrap(cure, &format!("{indent}cure: "), &indent)
            }
        })?;
    }
    Ok(if can_run { Exit::OK } else { Exit::ERROR })
}
