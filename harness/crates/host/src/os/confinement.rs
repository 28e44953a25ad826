//! Keeping a child process to the files that it is given, with Landlock, which needs no privilege.

use std::{io, path::PathBuf};

use landlock::{ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};
use tokio::process::Command;

/// What any program needs: its libraries, a shell, time zones, and the means to look up and trust a server.
const SYSTEM: [&str; 13] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/share",
    "/nix/store",
    "/etc/ssl/certs",
    "/etc/pki/ca-trust",
    "/etc/hosts",
    "/etc/resolv.conf",
    "/etc/nsswitch.conf",
];

/// Lets the command read only `readable` and write only `writable`, with all that is below them. Unless it `may_connect`
/// it can open no TCP connection, from Linux 6.7. Returns false if this kernel has no Landlock, and so confines nothing.
pub fn confine(
    command: &mut Command,
    readable: &[PathBuf],
    writable: &[PathBuf],
    may_connect: bool,
) -> anyhow::Result<bool> {
    let (everything, reading) = (AccessFs::from_all(ABI::V2), AccessFs::from_read(ABI::V2));
    let mut rules = Ruleset::default().handle_access(everything)?;
    if !may_connect {
        rules = rules.handle_access(AccessNet::ConnectTcp)?;
    }
    let rules = rules
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, reading))?
        .add_rules(path_beneath_rules(readable, reading))?
        // Resolving a path or a glob lists the directories on the way.
        .add_rules(path_beneath_rules(["/"], AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(["/dev/null"], everything))?
        .add_rules(path_beneath_rules(writable, everything))?;
    let is_enforced = Option::<std::os::fd::OwnedFd>::from(rules.try_clone()?).is_some();
    let mut rules = Some(rules);
    let restrict =
        move || rules.take().map_or(Ok(()), |rules| rules.restrict_self().map(drop).map_err(io::Error::other));
    // SAFETY: between the fork and the exec this only makes system calls, and allocates only if they fail.
    #[expect(unsafe_code, reason = "the rules have to take effect in the child alone")]
    unsafe {
        command.pre_exec(restrict)
    };
    Ok(is_enforced)
}
