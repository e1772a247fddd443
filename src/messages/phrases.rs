//! Numbers and lists inside a sentence.

use std::fmt::Display;

use crate::grid::Size;

/// `1 entry`, `2 entries`. Korean nouns have no plural.
pub fn count<N: Display + PartialEq + From<u8>>(n: N, one: &str, many: &str) -> String {
    let noun = if n == N::from(1) { one } else { many };
    format!("{n} {noun}")
}

/// `3×4`.
pub fn times(size: Size) -> String {
    format!("{}×{}", size.rows, size.cols)
}

/// `a, b, c`.
pub fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, ", ")
}

/// `a, b and c`.
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, " and ")
}

/// `a, b or c`.
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, " or ")
}

/// The same in Korean.
pub fn either<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    series(items, " 또는 ")
}

fn series<T: Display>(items: impl IntoIterator<Item = T>, before_the_last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{}{before_the_last}{last}", items.join(", ")),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_agree_with_their_number() {
        let counts = [0, 1, 2].map(|n| count(n, "entry", "entries"));
        assert_eq!(counts, ["0 entries", "1 entry", "2 entries"]);
    }

    #[test]
    fn a_list_has_its_conjunction_before_the_last_item() {
        assert_eq!(one_of(["a"]), "a");
        assert_eq!(one_of(["a", "b", "c"]), "a, b or c");
        assert_eq!(all_of(["a", "b"]), "a and b");
    }
}
