//! `check` as a judge of source files: what it builds, what it allows, and what it explains.

mod languages;
mod leetcode;
mod limits;
mod report;
mod sanitizers;
mod slips;
mod warm;

use serde_json::Value;

use crate::programs::can_build;
use crate::shell::Folder;

/// The report on a source with this text; `None` if its language is not installed.
#[track_caller]
fn judged(judge: &str, file: &str, text: &str, flags: &str) -> Option<Value> {
    if !can_build(file) {
        return None;
    }
    let folder = Folder::new();
    folder.write(file, text);
    let ran = folder.run(&format!("check {judge} {file} --json {flags}"));
    assert!(ran.status < 2, "{ran:?}");
    assert_eq!(folder.names(), [file]);
    Some(serde_json::from_str(&ran.out).unwrap())
}

fn rows_on_a_screen(text: &str) -> usize {
    let rows_of = |line: &str| line.chars().count().div_ceil(80).max(1);
    text.lines().map(rows_of).sum()
}
