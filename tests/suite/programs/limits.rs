//! Programs that cannot be followed, or that misbehave.

use gridscope::internal::RunFlags;
use serde_json::Value;

use super::{can_build, source, trace};
use crate::session::Session;
use crate::shell::{Folder, finish};

#[test]
fn a_program_that_cannot_be_followed_gets_the_reason_and_the_lines_in_its_language() {
    let folder = Folder::new();
    folder.write("map.txt", "1 2\n01\n");
    let watched = "import os\nprint('GRIDSCOPE_QUEUES' in os.environ)\nMOVES";
    let cases = [
        (
            "none.py",
            "print(1)".into(),
            "pops no queue",
            "file=sys.stderr",
        ),
        (
            "none.cpp",
            "int main() {}".into(),
            "pops no queue",
            "fprintf(stderr",
        ),
        (
            "none.rs",
            "fn main() {}".into(),
            "only Python, C++ and Java",
            "eprintln!",
        ),
        (
            "cells.py",
            "q = []\nq.append((7, 7))\nq.pop()".into(),
            "no two numbers",
            "@pop",
        ),
        (
            "shy.py",
            source("keys.py", "\nMOVES", &format!("\n{watched}")),
            "behaves differently",
            "@pop",
        ),
        (
            "early.py",
            "open('input.txt')".into(),
            "before any pop is seen",
            "FileNotFoundError",
        ),
    ];
    for (file, text, reason, advice) in cases.into_iter().filter(|case| can_build(case.0)) {
        folder.write(file, text);
        let ran = folder.run(&format!("trace map.txt --algorithm {file}"));
        assert!(ran.err.contains(advice), "{ran:?}");
        ran.refused(reason);
    }
}

#[test]
fn a_bad_log_a_missing_file_and_another_question_are_refused() {
    let folder = Folder::new();
    folder.write("map.txt", "1 2\n01\n");
    folder.write("run.log", "@pop 0 0\n@push 0 \x1b[2J\n");
    let ran = folder.run("export map.txt --vs run.log -o out.txt");
    assert!(
        ran.err.starts_with("run.log:2:9: expected a row") && !ran.err.contains('\x1b'),
        "{ran:?}"
    );
    folder
        .run("trace not-again --algorithm run.log")
        .refused("no pushes and pops");
    folder
        .run("trace map.txt --algorithm gone.py")
        .refused("gone.py: No such file");
    folder
        .pipe("trace --algorithm run.log --from 0,1", "2 2\n11\n11\n")
        .refused("cannot be run on this map");
    assert_eq!(folder.names(), ["map.txt", "run.log"]);
}

#[test]
fn a_crash_or_a_flood_is_shown_as_far_as_it_got_and_leaves_nothing_behind() {
    let (folder, temporary) = (Folder::new(), Folder::new());
    folder.write("map.txt", "1 6\n0...#1\n");
    let crash = "if (c == 2 && rows == 1) *(volatile int *)0 = 0;\n const char here = grid[r][c]; if (here == '1')";
    if can_build("keys.cpp") {
        folder.write(
            "keys.cpp",
            source("keys.cpp", "if (grid[r][c] == '1')", crash),
        );
        let mut command = folder.command("trace map.txt --algorithm keys.cpp");
        let ran = finish(command.env("TMPDIR", temporary.0.path()));
        assert!(ran.err.contains("It crashes with signal 11"), "{ran:?}");
        assert!(
            ran.out.contains(r#""step":2"#) && ran.out.ends_with("{\"answer\":null}\n"),
            "{ran:?}"
        );
        assert_eq!(temporary.names(), [""; 0]);

        // So late, the last reports die with it, and no entry can be named as the last.
        folder.write(
            "keys.cpp",
            source(
                "keys.cpp",
                "if (tile == '#')",
                "if (y + x == 90) __builtin_trap();\nif (tile == '#')",
            ),
        );
        let floor = (".".repeat(50) + "\n").repeat(48);
        folder.write(
            "big.txt",
            format!("50 50\n0{0}\n{floor}{0}1\n", ".".repeat(49)),
        );
        let report = folder
            .run("check keys keys.cpp --map big.txt --shrink-time 0.001 --json")
            .out;
        assert!(
            report.contains(r#""fault":null"#) && report.contains("crashed"),
            "{report}"
        );
    }
    if can_build("keys.py") {
        folder.write(
            "keys.py",
            source("keys.py", "seen.add((nr, nc, held))", "pass"),
        );
        let lines = trace(&folder, "map.txt --algorithm keys.py");
        let steps = lines.iter().filter_map(|line| line["frontier"].as_array());
        let pushes: usize = steps.map(Vec::len).sum();
        assert!((50_000..=118_000).contains(&pushes), "{pushes}");
        assert_eq!(lines.last().unwrap()["answer"], Value::Null);
    }
}

#[test]
fn its_source_its_entries_and_its_output_stay_text() {
    let folder = Folder::new();
    if !can_build("keys.py") {
        return;
    }
    let text = source(
        "keys.py",
        "return moves",
        "return '\\x1b[2J' # \x1b[31m\u{202e}\t한",
    );
    folder.write("keys.py", text.replace('\n', "\r\n"));
    folder.write("run.log", "@pop 0 0 \x1b[2J\n@push 0 1 \u{9b}\n");
    folder.write("map.txt", "1 2\n01\n");
    let mut all = folder.run("solve map.txt --algorithm keys.py").ok();
    for (program, at) in [("keys.py", "end"), ("run.log", "1")] {
        folder
            .run(&format!(
                "export map.txt --vs {program} --at {at} -o out.txt"
            ))
            .ok();
        all += &folder.read("out.txt");
        let ran = folder.run(&format!("trace map.txt --algorithm {program}"));
        all += &(ran.out + &ran.err);
    }
    assert!(
        all.contains(r"# \x1b[31m\u{202e}") && all.contains(r"0 1 \u{9b}"),
        "{all}"
    );
    assert!(
        !all.contains(['\x1b', '\u{9b}', '\u{202e}', '\r', '\t']),
        "{all}"
    );
}

#[test]
fn a_small_memory_limit_cuts_a_long_log_short() {
    let folder = Folder::new();
    let map = format!("3 4000\n0{0}.\n.{0}.\n.{0}1\n", ".".repeat(3998));
    let walk = (0..4000).map(|col| (0, col));
    let back = (0..4000).rev().map(|col| (1, col));
    let reports = walk
        .chain(back)
        .map(|(row, col)| format!("@push {row} {col}\n@pop {row} {col}\n"));
    folder.write("long.log", reports.collect::<String>());
    let pushes_within = |memory| {
        let run_flags = RunFlags {
            algorithm: Some(folder.path("long.log").to_str().unwrap().to_owned()),
            memory,
            ..RunFlags::default()
        };
        let mut session = Session::view_with(&map, &run_flags);
        session.finish_following().finish_work();
        session.viewer().runs.progress().states
    };
    assert_eq!(pushes_within(1024 << 20), 8000);
    assert_eq!(pushes_within(1 << 20), 4096);
}
