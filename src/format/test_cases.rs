//! LeetCode's test cases stand one below the other, with nothing to part them.

use memchr::memmem;

/// The text above the second list of lists, if the lines of the first two begin alike.
pub fn first(text: &str) -> Option<&str> {
    let mut lists = memmem::find_iter(text.as_bytes(), "[[");
    let lead = |list: usize| {
        let line = text[..list].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        &text[line..list]
    };
    let (first, second) = (lists.next()?, lists.next()?);
    (lead(first) == lead(second)).then(|| &text[..second - lead(second).len()])
}
