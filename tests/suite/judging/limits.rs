//! Time and memory.

use super::judged;
use crate::programs::{can_build, source};
use crate::shell::Folder;

#[test]
fn a_pass_states_the_limits_that_were_applied_and_what_was_used() {
    let folder = Folder::new();
    for (file, flags, limits) in [
        ("keys.py", "", "15 s of processor time and 1024 MiB"),
        ("keys.java", "", "10 s of processor time and 1024 MiB"),
        (
            "keys.cpp",
            "--memory-limit 64",
            "5 s of processor time and 64 MiB",
        ),
        ("keys.py", "--time-limit 99", "99 s by the clock"),
    ] {
        if can_build(file) {
            folder.write(file, source(file, "", ""));
            let out = folder
                .run(&format!("check keys {file} --tests 1 {flags}"))
                .ok();
            assert!(out.contains(limits) && out.contains("slowest run"), "{out}");
            assert!(!out.contains("within the limits"));
        }
    }
}

#[test]
fn a_pass_counts_the_memory_that_is_held_and_not_the_time_that_is_waited() {
    let text = "import time\nheld = b'x' * (200 << 20)\ntime.sleep(2)\nprint(3)";
    if let Some(report) = judged("2178", "a.py", text, "--tests 1") {
        assert!((200..260).contains(&report["peak_mib"].as_u64().unwrap()));
        // It is the processor's time that the system reports, however busy the machine is.
        assert!(report["slowest_seconds"].as_f64() < Some(2.0), "{report}");
    }
}

#[test]
fn a_runaway_is_stopped_at_the_memory_limit() {
    let java = "class A { public static void main(String[] a) { java.util.List<long[]> all = \
        new java.util.ArrayList<>(); while (true) all.add(new long[9999]); } }";
    let python = "all = []\nwhile True: all.append(b'x' * 99999 * (1 + len(all) % 2))";
    for (file, text) in [("a.py", python), ("a.java", java)] {
        let flags = "--memory-limit 64 --shrink-time 0.01";
        if let Some(report) = judged("16918", file, text, flags) {
            assert_eq!(report["status"], "out-of-memory", "{report}");
        }
    }
}

#[test]
fn no_test_finds_a_file_that_another_has_left() {
    let leaves = "import os, sys\nassert not os.listdir()\nopen('left', 'w')\n";
    let text = leaves.to_owned() + &source("keys.py", "", "");
    if let Some(report) = judged("keys", "a.py", &text, "--tests 20") {
        assert_eq!(report["verdict"], "passed", "{report}");
    }
}
