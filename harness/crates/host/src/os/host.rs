//! What this machine has: its platform and programs, and the cores and memory to spare within its cgroup's limits.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn read_number(path: impl AsRef<Path>) -> Option<u64> {
    fs::read_to_string(path).ok()?.trim().parse().ok()
}

/// The number after `label` in a file of one statistic a line.
fn statistic(path: impl AsRef<Path>, label: &str) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok())
}

/// Bytes that new processes can take, where the system says.
pub fn available_memory() -> Option<u64> {
    let host = statistic("/proc/meminfo", "MemAvailable:").map(|kib| kib << 10);
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    host.into_iter().chain(cgroup_room(Path::new("/sys/fs/cgroup"), &groups)).min()
}

/// The least room under the memory limit of this process's cgroup or any above it. Page cache counts as room.
fn cgroup_room(root: &Path, groups: &str) -> Option<u64> {
    let rooms = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, limit, used) = match controllers {
            "" => (root.to_owned(), "memory.max", "anon "),
            "memory" => (root.join("memory"), "memory.limit_in_bytes", "total_rss "),
            _ => return None,
        };
        let room = |group: &Path| {
            let directory = root.join(group);
            let used = statistic(directory.join("memory.stat"), used).unwrap_or(0);
            Some(read_number(directory.join(limit))?.saturating_sub(used))
        };
        Path::new(group.trim_start_matches('/')).ancestors().filter_map(room).min()
    });
    rooms.min()
}

pub fn resident_memory(pid: u32) -> u64 {
    statistic(format!("/proc/{pid}/status"), "RssAnon:").unwrap_or(0) << 10
}

/// How many threads want a core at this instant, besides the caller.
pub fn runnable() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split([' ', '/']).nth(3)?.parse::<u64>().ok().map(|threads| threads.saturating_sub(1))
}

/// The operating system and architecture, as Go names them.
pub fn platform() -> (&'static str, &'static str) {
    let os = if cfg!(target_os = "macos") { "darwin" } else { std::env::consts::OS };
    let arch = match std::env::consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "powerpc64" => "ppc64le",
        other => other,
    };
    (os, arch)
}

pub fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// Where a program is: in one of the directories `first`, or else on the PATH.
pub fn on_path(program: &str, first: &[PathBuf]) -> Option<PathBuf> {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let directories = first.iter().cloned().chain(std::env::split_paths(&inherited));
    let found = directories.map(|it| it.join(program)).find(|it| is_executable(it));
    std::path::absolute(found?).ok()
}

pub fn inotify_instances() -> Option<u64> {
    read_number("/proc/sys/fs/inotify/max_user_instances")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_cgroup_above_a_process_limits_it() {
        let root = tempfile::tempdir().unwrap();
        let write = |path: &str, text: &str| {
            fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
            fs::write(root.path().join(path), text).unwrap();
        };
        write("ci/memory.max", "3000\n");
        write("ci/memory.stat", "anon 1000\nfile 1900\n");
        write("ci/job/memory.max", "max\n");
        write("memory/job/memory.limit_in_bytes", "500\n");
        assert_eq!(cgroup_room(root.path(), "0::/ci/job\n"), Some(2000));
        assert_eq!(cgroup_room(root.path(), "5:cpu:/ci\n4:memory:/job\n"), Some(500));
        assert_eq!(cgroup_room(root.path(), "0::/elsewhere\n"), None);
    }
}
