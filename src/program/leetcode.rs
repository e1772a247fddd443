//! LeetCode takes no whole program, but a method of `class Solution`. A driver from assets/judge
//! calls it. Nothing here adds a line before the user's own, as a compiler counts them.

use super::error::BuildProblem;
use super::language::SourceLanguage;
use super::tokens::{tokens, words};
use crate::puzzle::Judge;

pub const PYTHON_DRIVER: &str = include_str!("../../assets/judge/leetcode.py");
const CPP_DRIVER: &str = include_str!("../../assets/judge/leetcode.cpp");
const JAVA_DRIVER: &str = include_str!("../../assets/judge/LeetCode.java");
pub const JAVA_DRIVER_CLASS: &str = "GridscopeLeetCode";
pub const JAVA_PAIR: &str = include_str!("../../assets/judge/Pair.java");
const JAVA_PACKAGES: [&str; 6] = [
    "java.io",
    "java.math",
    "java.util",
    "java.util.concurrent",
    "java.util.function",
    "java.util.stream",
];
/// A source with none of these cannot get at its input by itself.
const WORDS_OF_A_WHOLE_PROGRAM: [&str; 5] = ["main", "stdin", "input", "open", "readFileSync"];

/// The method that a driver is to call; `None` for a whole program. `wanted` is the judge's.
pub fn method_to_call(
    text: &[u8],
    language: SourceLanguage,
    wanted: Option<&'static str>,
) -> Result<Option<&'static str>, BuildProblem> {
    let words: Vec<&[u8]> = words(text).collect();
    let has = |word: &str| words.contains(&word.as_bytes());
    let has_class = words
        .windows(2)
        .any(|pair| matches!(pair, [b"class" | b"struct", b"Solution"]));
    let has_driver = matches!(
        language,
        SourceLanguage::Python | SourceLanguage::Cpp | SourceLanguage::Java
    );
    if has_class && has_driver && wanted.is_some_and(has) {
        return Ok(wanted);
    }
    if WORDS_OF_A_WHOLE_PROGRAM.into_iter().any(has) {
        return Ok(None);
    }
    let its_judge = Judge::all().find(|judge| judge.method.is_some_and(has));
    match (wanted, its_judge) {
        (_, Some(judge)) if judge.method != wanted => Err(BuildProblem::ForOtherJudge(judge)),
        (Some(_), Some(_)) if !has_driver => Err(BuildProblem::NoDriver),
        (Some(method), judge) if has_class || judge.is_some() => {
            Err(BuildProblem::NoSolution(method))
        }
        _ => Ok(None),
    }
}

/// Such as `shortestPath(grid, k)`, which reads the same in C++ and in Java.
fn call_of(method: &str) -> String {
    let judge = Judge::all().find(|judge| judge.method == Some(method));
    format!("{method}({})", judge.map_or("", |judge| judge.arguments))
}

/// `name` is what its errors are to call the source.
pub fn cpp_with_driver(text: &[u8], name: &str, method: &str) -> Vec<u8> {
    let driver = CPP_DRIVER.replace("GRIDSCOPE_CALL", &call_of(method));
    let (before, after) = driver.split_once("GRIDSCOPE_SOURCE").unwrap_or_default();
    let name = name.replace('\\', "\\\\").replace('"', "\\\"");
    let first_line = format!("#line 1 \"{name}\"\n");
    // A last line that ends in a backslash would swallow the next.
    let parts = [before.as_bytes(), first_line.as_bytes(), text, b"\n"];
    [&parts.concat(), after.as_bytes()].concat()
}

pub fn java_with_driver(text: &[u8], method: &str, has_pair: bool) -> Vec<u8> {
    let mut copy = Vec::new();
    for package in JAVA_PACKAGES
        .into_iter()
        .chain(has_pair.then_some("javafx.util"))
    {
        copy.extend([b"import ", package.as_bytes(), b".*;"].concat());
    }
    let mut is_in_package_line = false;
    for token in tokens(text) {
        is_in_package_line |= token == b"package";
        if !is_in_package_line || token == b"\n" {
            copy.extend(token);
        }
        is_in_package_line &= token != b";";
    }
    copy.extend(
        JAVA_DRIVER
            .replace("GRIDSCOPE_CALL", &call_of(method))
            .bytes(),
    );
    copy
}
