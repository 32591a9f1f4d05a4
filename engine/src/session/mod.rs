//! Not built yet.

pub(crate) fn run() -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
