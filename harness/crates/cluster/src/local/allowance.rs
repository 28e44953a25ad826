//! How much memory each control plane may have. Collecting garbage is a quarter of a server's work, so where the host
//! has memory to spare, the [`Allowance`] spends it to save time.

use std::sync::LazyLock;

use kubematrix_host::os::host;

pub struct Allowance {
    /// A server never returns the memory of the CRDs that it has served, so one that has grown to this is replaced.
    pub bytes: u64,
    /// For the Go runtime of each of its programs.
    pub environment: &'static [(&'static str, &'static str)],
}

pub static ALLOWANCE: LazyLock<Allowance> = LazyLock::new(|| match host::available_memory() {
    Some(bytes) if bytes / host::cores() as u64 >= 3 << 30 => {
        Allowance { bytes: 2 << 30, environment: &[("GOGC", "400"), ("GOMEMLIMIT", "2GiB")] }
    }
    _ => Allowance { bytes: 1 << 30, environment: &[] },
});
