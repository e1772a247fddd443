//! Java as people save it: under any file name, in any package, with a main class of any name.

use std::path::Path;
use std::{fs, io};

use memchr::memmem;

use crate::program::tokens::tokens;

/// In the plain C locale, Java can neither write nor find a class file with a Korean name.
pub const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// Editors on Korean Windows save in its own code page.
pub fn encoding(source: &[u8]) -> &'static str {
    if str::from_utf8(source).is_ok() {
        "UTF-8"
    } else {
        "MS949"
    }
}

/// Only a public top-level class must be in a file of its own name, so `public` is blanked out
/// there. Lines and columns stay as they were.
pub fn for_any_file_name(source: &[u8]) -> Vec<u8> {
    let mut copy = Vec::new();
    let mut depth = 0;
    for token in tokens(source) {
        depth += i32::from(token == b"{") - i32::from(token == b"}");
        match token {
            b"public" if depth == 0 => copy.resize(copy.len() + token.len(), b' '),
            _ => copy.extend(token),
        }
    }
    copy
}

/// A class with a member called `main`. The least of them is the one to run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    lacks_usual_signature: bool,
    has_other_name: bool,
    is_nested: bool,
    /// With its package.
    name: String,
}

/// The compiled class that has a main method; of several, `Main`, or else the outermost.
pub fn main_class(folder: &Path) -> io::Result<Option<String>> {
    let mut candidates = Vec::new();
    collect_candidates(folder, "", &mut candidates)?;
    Ok(candidates.into_iter().min().map(|class| class.name))
}

/// `package` is empty, or ends with a dot.
fn collect_candidates(folder: &Path, package: &str, found: &mut Vec<Candidate>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            collect_candidates(&path, &format!("{package}{stem}."), found)?;
        } else if path.extension().is_some_and(|ending| ending == "class") {
            // Names and signatures stand in a class file as text, after a tag and a length.
            let class = fs::read(&path)?;
            let has = |text: &[u8]| memmem::find(&class, text).is_some();
            if has(b"\x01\x00\x04main") {
                found.push(Candidate {
                    lacks_usual_signature: !has(b"([Ljava/lang/String;)V"),
                    has_other_name: stem != "Main",
                    is_nested: stem.contains('$'),
                    name: format!("{package}{stem}"),
                });
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_top_level_classes_lose_their_public() {
        let source = "package republic; // public {\n\
                      /* } */ public class 상남자 { char c = '}'; \
                      String s = \"\\\"}\"; public static void main() {} } \
                      public enum E {}";
        let expected = source
            .replace("public class", "       class")
            .replace("public enum", "       enum");
        assert_eq!(
            String::from_utf8(for_any_file_name(source.as_bytes())).unwrap(),
            expected
        );
    }

    #[test]
    fn a_source_that_is_cut_short_is_left_to_the_compiler() {
        for source in ["/* open", "\"open\\", "'", "\"\"\"", "} public"] {
            assert_eq!(for_any_file_name(source.as_bytes()), source.as_bytes());
        }
    }
}
