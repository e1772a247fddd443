//! What a build needs to know besides the source.

#[derive(Clone, Copy, Debug, Default)]
pub struct BuildOptions {
    pub prefers_pypy: bool,
}
