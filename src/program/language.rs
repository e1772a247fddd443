//! The languages that we can build.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    C,
    Rust,
    Java,
    Python,
}

impl Language {
    /// By the ending of a source file's name.
    pub fn of(source: &Path) -> Option<Self> {
        let ending = source.extension()?.to_string_lossy().to_lowercase();
        Some(match ending.as_str() {
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "c" => Self::C,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            _ => return None,
        })
    }
}

/// Whether a name that is given for an algorithm is that of a source file or a log.
pub fn is_program(path: &Path) -> bool {
    is_log(path) || Language::of(path).is_some()
}

pub fn is_log(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("log"))
}
