pub fn check(_: &super::args::Check) -> anyhow::Result<bool> {
    anyhow::bail!("check is not built yet")
}
