//! What a build needs to know besides the source.

use super::limits::USUAL_MEMORY;

#[derive(Clone, Copy, Debug)]
pub struct BuildOptions {
    /// The method of `class Solution` that the judge calls, if it is such a judge.
    pub method: Option<&'static str>,
    pub uses_pypy: bool,
    /// Only C and C++ have sanitizers.
    pub is_sanitized: bool,
    /// In MiB. A runtime that collects its garbage must know how soon to do that.
    pub memory: u64,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self {
            method: None,
            uses_pypy: false,
            is_sanitized: false,
            memory: USUAL_MEMORY,
        }
    }
}
