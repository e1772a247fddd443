//! Where the tokens of C++ and Java end.

use memchr::memmem;

/// Every byte of the text is in one of them.
pub fn tokens(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = (!text.is_empty()).then(|| token_length(text))?;
        text.split_off(..length)
    })
}

/// Whether the word stands in the code, outside its comments and literals.
pub fn has_word(text: &[u8], word: &str) -> bool {
    tokens(text).any(|token| token == word.as_bytes())
}

/// In any language, and in its comments too.
pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let parts = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    parts.filter(|word| !word.is_empty())
}

/// The length of the comment, the literal, the word or the single byte that `text` begins with.
pub fn token_length(text: &[u8]) -> usize {
    let is_in_word =
        |byte: &&u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_$".contains(byte);
    match text {
        [b'/', b'/', ..] => memchr::memchr2(b'\r', b'\n', text).unwrap_or(text.len()),
        [b'/', b'*', rest @ ..] => memmem::find(rest, b"*/").map_or(text.len(), |inner| inner + 4),
        [b'"', b'"', b'"', ..] => literal_length(text, &text[..3]),
        [b'"' | b'\'', ..] => literal_length(text, &text[..1]),
        // In C++ an apostrophe may part the digits of a number.
        [b'0'..=b'9', ..] => {
            let is_in_number = |byte: &&u8| is_in_word(byte) || **byte == b'\'';
            text.iter().take_while(is_in_number).count()
        }
        _ => text.iter().take_while(is_in_word).count().max(1),
    }
}

/// The length of the literal that `text` begins with, both quotes included.
fn literal_length(text: &[u8], quote: &[u8]) -> usize {
    let mut at = quote.len();
    while at < text.len() && !text[at..].starts_with(quote) {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    (at + quote.len()).min(text.len())
}
