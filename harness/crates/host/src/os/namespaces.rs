//! User, mount and network namespaces for this process, which needs no privilege for them.

use std::fs;

use anyhow::{Result, ensure};
use rustix::{
    fd::AsFd,
    net,
    net::{AddressFamily, RecvFlags, SendFlags, SocketType},
    process::{getegid, geteuid},
    thread::{UnshareFlags, move_into_link_name_space},
};

fn unshare(flags: UnshareFlags) -> Result<()> {
    // SAFETY: only unsharing the table of file descriptors is unsound, and no caller gives that flag.
    #[expect(unsafe_code, reason = "there is no safe form of this system call")]
    Ok(unsafe { rustix::thread::unshare_unsafe(flags) }?)
}

/// Moves into the user and network namespaces that another process made with [`create`], with mounts of its own.
pub fn join(process: u32) -> Result<()> {
    for namespace in ["user", "net"] {
        move_into_link_name_space(fs::File::open(format!("/proc/{process}/ns/{namespace}"))?.as_fd(), None)?;
    }
    unshare(UnshareFlags::NEWNS)
}

pub fn create() -> Result<()> {
    let (user, group) = (geteuid().as_raw(), getegid().as_raw());
    unshare(UnshareFlags::NEWUSER | UnshareFlags::NEWNS | UnshareFlags::NEWNET)?;
    // As root of its own namespace, the operator can bind a low port.
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("0 {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("0 {group} 1"))?;
    // As containerd does, so that an image's user can bind a low port. Some hosts keep /proc/sys read-only.
    fs::write("/proc/sys/net/ipv4/ip_unprivileged_port_start", "0").ok();
    raise_loopback()
}

/// After [`join`]: takes a process's other namespaces and its root, for the children of this one, and gives up every
/// capability.
pub fn enter(process: u32) -> Result<()> {
    let root = fs::File::open(format!("/proc/{process}/root"))?;
    let mut others = Vec::new();
    for namespace in ["pid", "ipc", "uts", "mnt", "user"] {
        let (theirs, ours) = (format!("/proc/{process}/ns/{namespace}"), format!("/proc/self/ns/{namespace}"));
        if fs::read_link(&theirs)? != fs::read_link(ours)? {
            others.push(fs::File::open(theirs)?);
        }
    }
    // Otherwise the container could reach this program's files through a child's entry in /proc.
    rustix::process::set_dumpable_behavior(rustix::process::DumpableBehavior::NotDumpable)?;
    for namespace in others {
        move_into_link_name_space(namespace.as_fd(), None)?;
    }
    rustix::process::fchdir(root)?;
    rustix::process::chroot(".")?;
    rustix::thread::set_no_new_privs(true)?;
    let none = rustix::thread::CapabilitySet::empty();
    Ok(rustix::thread::set_capabilities(
        None,
        rustix::thread::CapabilitySets { effective: none, permitted: none, inheritable: none },
    )?)
}

/// `ip link set lo up`, as the one message of rtnetlink(7) that it comes to.
fn raise_loopback() -> Result<()> {
    const RTM_NEWLINK: u16 = 16;
    const REQUEST_AND_ACKNOWLEDGE: u16 = 1 | 4;
    const LOOPBACK: u32 = 1;
    const IFF_UP: u32 = 1;
    let header =
        [&32u32.to_ne_bytes()[..], &RTM_NEWLINK.to_ne_bytes(), &REQUEST_AND_ACKNOWLEDGE.to_ne_bytes(), &[0; 8]]
            .concat();
    let link = [0, LOOPBACK, IFF_UP, IFF_UP].map(u32::to_ne_bytes).concat();
    let socket = net::socket(AddressFamily::NETLINK, SocketType::RAW, None)?;
    net::send(&socket, &[header, link].concat(), SendFlags::empty())?;
    let mut reply = [0u8; 64];
    net::recv(&socket, &mut reply, RecvFlags::empty())?;
    ensure!(reply[16..20] == [0; 4], "the loopback interface cannot be brought up");
    Ok(())
}
