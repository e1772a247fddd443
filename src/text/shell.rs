//! Quotes the words of a command that a user is to copy.

use std::ffi::OsStr;
use std::path::Path;

use super::escape::needs_escape;

/// The word as a shell must be given it. It has nothing that a terminal would act on.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let bytes = word.as_ref().as_encoded_bytes();
    let is_plain = |c: char| c.is_alphanumeric() || "-_./,:=+@".contains(c);
    match str::from_utf8(bytes) {
        // To zsh, `=name` is the path of a command.
        Ok(text) if text.chars().all(is_plain) && !text.is_empty() && !text.starts_with('=') => {
            text.to_owned()
        }
        Ok(text) if !text.contains(needs_escape) => quoted(text),
        // Not every shell has `$'\t'`.
        _ => format!("\"$(printf {})\"", quoted(&printf_format(bytes))),
    }
}

/// The path as a command must be given it: no flag, and no name of a command.
pub fn shell_path(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let is_a_word = bytes.iter().all(u8::is_ascii_lowercase);
    if is_a_word || bytes.starts_with(b"-") {
        shell_word(Path::new(".").join(path))
    } else {
        shell_word(path)
    }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn printf_format(bytes: &[u8]) -> String {
    let spelled = |&byte: &u8| match byte {
        b' '..=b'~' if !b"%\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    bytes.iter().map(spelled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shell_words_are_quoted_only_when_needed() {
        assert_eq!(
            ["a/b.txt", "my map's", "-x", "=a.txt"].map(|name| shell_path(name.as_ref())),
            ["a/b.txt", r"'my map'\''s'", "./-x", "'=a.txt'"]
        );
    }
}
