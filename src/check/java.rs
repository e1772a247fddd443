//! Java as people save it: under any file name, in any package, with a main class of any name.

use std::path::Path;
use std::{fs, io};

/// The name of the copy that is compiled.
pub const COPY: &str = "Main.java";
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
/// there. Lines and columns stay as they were. A byte-order mark, which javac refuses, goes too.
pub fn for_any_file_name(source: &[u8]) -> Vec<u8> {
    let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
    let (mut copy, mut at, mut depth) = (source.to_vec(), 0, 0);
    while at < source.len() {
        let token = &source[at..at + token_length(&source[at..])];
        match token {
            b"{" => depth += 1,
            b"}" => depth -= 1,
            b"public" if depth == 0 => copy[at..at + token.len()].fill(b' '),
            _ => {}
        }
        at += token.len();
    }
    copy
}

/// Of the comment, the literal, the word or the single byte that `text` begins with.
fn token_length(text: &[u8]) -> usize {
    let until = |open: usize, close: &[u8], has_escapes: bool| {
        let mut at = open;
        while at < text.len() && !text[at..].starts_with(close) {
            at += if has_escapes && text[at] == b'\\' {
                2
            } else {
                1
            };
        }
        (at + close.len()).min(text.len())
    };
    let is_in_word =
        |byte: &&u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_$".contains(byte);
    match text {
        [b'/', b'/', ..] => text
            .iter()
            .position(|byte| b"\r\n".contains(byte))
            .unwrap_or(text.len()),
        [b'/', b'*', ..] => until(2, b"*/", false),
        [b'"', b'"', b'"', ..] => until(3, b"\"\"\"", true),
        [quote @ (b'"' | b'\''), ..] => until(1, &[*quote], true),
        _ => text.iter().take_while(is_in_word).count().max(1),
    }
}

/// The compiled class that has a main method; of several, `Main`, or else the outermost.
pub fn main_class(folder: &Path) -> io::Result<Option<String>> {
    let mut found = Vec::new();
    let mut packages = vec![(folder.to_owned(), String::new())];
    while let Some((folder, prefix)) = packages.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let stem = path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            if path.is_dir() {
                packages.push((path, format!("{prefix}{stem}.")));
            } else if path.extension().is_some_and(|ending| ending == "class") {
                // Names and signatures stand in a class file as text, after a tag and a length.
                let class = fs::read(&path)?;
                let has = |text: &[u8]| memchr::memmem::find(&class, text).is_some();
                let rank = (
                    !has(b"([Ljava/lang/String;)V"),
                    stem != "Main",
                    stem.contains('$'),
                );
                found.extend(has(b"\x01\x00\x04main").then(|| (rank, format!("{prefix}{stem}"))));
            }
        }
    }
    Ok(found.into_iter().min().map(|(_, name)| name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_top_level_classes_lose_their_public() {
        let source = "\u{feff}package republic; // public {\n/* } */ public class 상남자 { char c = '}'; \
                      String s = \"\\\"}\"; public static void main() {} } public enum E {}";
        let expected = source[3..]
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
