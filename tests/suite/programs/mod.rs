//! A user's own program: those of tests/programs, as they are and with a bug planted in them.

mod faults;
mod later_puzzles;
mod limits;
mod viewing;

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use serde_json::Value;

use crate::shell::Folder;

/// Whether the language of a file can be built here. If not, the test says so and passes.
pub fn can_build(file: &str) -> bool {
    let ending = file.rsplit('.').next().unwrap().to_lowercase();
    let (tool, flag) = match ending.as_str() {
        "py" => ("python3", "--version"),
        "js" => ("node", "--version"),
        "go" => ("go", "version"),
        "kt" => ("kotlinc", "-version"),
        "cpp" | "cc" | "c" => ("g++", "--version"),
        "java" => ("javac", "-version"),
        _ => return true,
    };
    let is_there = Command::new(tool)
        .arg(flag)
        .output()
        .is_ok_and(|ran| ran.status.success());
    if !is_there {
        assert!(
            env::var_os("GRIDSCOPE_ALL_LANGUAGES").is_none() || ["go", "kotlinc"].contains(&tool),
            "{tool} is missing"
        );
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        // The test harness hides what `eprintln!` prints in a test that passes.
        let line = format!("{test} passes over {file}: {tool} is not installed\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_there
}

/// One of tests/programs, with one piece of it changed. An empty piece changes nothing.
pub fn source(file: &str, piece: &str, replacement: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/programs")
        .join(file);
    let text = fs::read_to_string(path).unwrap();
    assert!(
        piece.is_empty() || text.matches(piece).count() == 1,
        "{file}: {piece}"
    );
    text.replacen(piece, replacement, 1)
}

/// The number of the one line that has this text.
pub fn line_of(source: &str, text: &str) -> usize {
    assert_eq!(source.matches(text).count(), 1, "{text}");
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

fn trace(folder: &Folder, arguments: &str) -> Vec<Value> {
    let out = folder.run(&format!("trace {arguments}")).ok();
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The report on map.txt alone.
fn check(folder: &Folder, puzzle: &str, file: &str, flags: &str) -> Value {
    let ran = folder.run(&format!(
        "check {puzzle} {file} --json --map map.txt --tests 1 --shrink-time 0.001 {flags}"
    ));
    assert_eq!(ran.status, 1, "{ran:?}");
    serde_json::from_str(&ran.out).unwrap()
}
