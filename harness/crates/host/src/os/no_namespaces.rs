//! In place of `namespaces` on a system other than Linux.

pub fn join(_: u32) -> anyhow::Result<()> {
    create()
}

pub fn create() -> anyhow::Result<()> {
    anyhow::bail!("user namespaces need Linux")
}

pub fn enter(_: u32) -> anyhow::Result<()> {
    create()
}
