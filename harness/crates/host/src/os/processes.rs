//! What `/proc` says about running processes.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use rustix::process::Pid;

fn all() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

/// The processes that have an environment entry (`NAME=value`) which starts with `prefix`.
pub fn with_environment(prefix: &str) -> Vec<Pid> {
    let has_entry = |pid: &Pid| {
        let environment = fs::read(format!("/proc/{}/environ", pid.as_raw_pid())).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry.starts_with(prefix.as_bytes()))
    };
    all().filter(has_entry).collect()
}

/// Whether any thread in these process groups is running, waiting for a core, or waiting for the disk.
pub fn is_any_runnable(groups: &[u32]) -> bool {
    // After the program's name in brackets, `stat` has the state, the parent and the process group.
    let field = |directory: &Path, index: usize| {
        let stat = fs::read_to_string(directory.join("stat")).ok()?;
        Some(stat.rsplit_once(") ")?.1.split(' ').nth(index)?.to_owned())
    };
    let is_member =
        |process: &PathBuf| field(process, 2).and_then(|it| it.parse().ok()).is_some_and(|it| groups.contains(&it));
    let members = all().map(|pid| PathBuf::from(format!("/proc/{}", pid.as_raw_pid()))).filter(is_member);
    let mut threads = members.flat_map(|process| fs::read_dir(process.join("task"))).flatten().flatten();
    !groups.is_empty() && threads.any(|thread| matches!(field(&thread.path(), 0).as_deref(), Some("R" | "D")))
}

/// The child of a process that was started first.
pub fn first_child(parent: u32) -> Option<u32> {
    let started_if_child = |id: u32| {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        // After the program's name in brackets, the 2nd field is the parent, and the 20th is when it started.
        let fields = Vec::from_iter(stat.rsplit_once(") ")?.1.split(' '));
        (fields.get(1)?.parse() == Ok(parent)).then_some((fields.get(19)?.parse::<u64>().ok()?, id))
    };
    all().filter_map(|pid| started_if_child(pid.as_raw_pid() as u32)).min().map(|(_, id)| id)
}

/// The dynamic loader and the shared libraries of this program: each file, with a name by which it may be asked for.
pub fn own_libraries() -> io::Result<Vec<(PathBuf, String)>> {
    let maps = fs::read_to_string("/proc/self/maps")?;
    let files: BTreeSet<&str> =
        maps.lines().filter_map(|line| Some(&line[line.find('/')?..])).filter(|it| it.contains(".so")).collect();
    let mut libraries = Vec::new();
    for file in files.into_iter().map(Path::new) {
        let names = fs::read_dir(file.parent().unwrap_or(file))?.flatten();
        let names = names.filter(|entry| fs::canonicalize(entry.path()).is_ok_and(|real| real == file));
        libraries.extend(names.map(|entry| (file.to_owned(), entry.file_name().display().to_string())));
    }
    Ok(libraries)
}

/// How many bytes a process has read so far, from files and sockets alike.
pub fn bytes_read(id: u32) -> Option<u64> {
    let counts = fs::read_to_string(format!("/proc/{id}/io")).ok()?;
    counts.lines().find_map(|line| line.strip_prefix("rchar: ")?.parse().ok())
}

/// How long a process has computed so far, on all cores together.
pub fn processor_time(id: u32) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // After the program's name in brackets, the 12th and 13th fields are the ticks in the program and in the kernel.
    let ticks: u64 = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2).flat_map(str::parse::<u64>).sum();
    Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
}
