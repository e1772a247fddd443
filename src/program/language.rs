//! The languages that we can build, and what judges allow each.

use std::path::Path;
use std::time::Duration;

use super::tokens::has_word;

/// As many tests as a program that is slow to start gets through well within a minute.
pub const USUAL_TESTS: usize = 500;
/// For a program that is known to start quickly.
pub const NATIVE_TESTS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    Cpp,
    C,
    Rust,
    Go,
    Java,
    Kotlin,
    Python,
    JavaScript,
}

impl SourceLanguage {
    /// By the ending of a source file's name.
    pub fn of(source: &Path) -> Option<Self> {
        let ending = source.extension()?.to_string_lossy().to_lowercase();
        Some(match ending.as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "c" => Self::C,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// By its text too, since C++ is often saved as `.c` or `.C`.
    pub fn of_source(source: &Path, text: &[u8]) -> Option<Self> {
        let uses_its_library = || has_word(text, "std") || has_word(text, "iostream");
        let has_a_class = || has_word(text, "class") && has_word(text, "public");
        match Self::of(source)? {
            Self::C if uses_its_library() || has_a_class() => Some(Self::Cpp),
            language => Some(language),
        }
    }

    /// By the name of the interpreter that a command begins with.
    pub fn of_command(program: &Path) -> Option<Self> {
        let name = program.file_stem()?.to_string_lossy().to_lowercase();
        Some(match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "pypy" | "py" => Self::Python,
            "java" | "kotlin" => Self::Java,
            "node" | "nodejs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// For one run. Judges give slower languages two or three times as long.
    pub fn processor_time(self) -> Duration {
        Duration::from_secs(match self {
            Self::Cpp | Self::C | Self::Rust => 5,
            Self::Go | Self::Java | Self::Kotlin | Self::JavaScript => 10,
            Self::Python => 15,
        })
    }

    pub fn has_sanitizers(self) -> bool {
        matches!(self, Self::Cpp | Self::C)
    }

    /// How many tests a source gets unless the user says.
    pub fn tests(self) -> usize {
        match self {
            Self::Cpp | Self::C | Self::Rust | Self::Go => NATIVE_TESTS,
            Self::Java | Self::Kotlin | Self::Python | Self::JavaScript => USUAL_TESTS,
        }
    }
}

/// Whether a name that is given for an algorithm is that of a source file or a log.
pub fn is_program(path: &Path) -> bool {
    is_log(path) || SourceLanguage::of(path).is_some()
}

pub fn is_log(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("log"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_c_file_is_cpp_if_its_code_says_so() {
        let of = |name, text: &str| SourceLanguage::of_source(Path::new(name), text.as_bytes());
        assert_eq!(of("a.c", "using namespace std;"), Some(SourceLanguage::Cpp));
        assert_eq!(of("A.C", "#include <iostream>"), Some(SourceLanguage::Cpp));
        assert_eq!(
            of("A.C", "// no std here\nint class;"),
            Some(SourceLanguage::C)
        );
        assert_eq!(of("a.CC", ""), Some(SourceLanguage::Cpp));
    }

    #[test]
    fn a_command_is_known_by_its_interpreter() {
        let of = |program| SourceLanguage::of_command(Path::new(program));
        assert_eq!(of("/usr/bin/python3.11"), Some(SourceLanguage::Python));
        assert_eq!(of("java.exe"), Some(SourceLanguage::Java));
        assert_eq!(of("./a.out"), None);
    }
}
