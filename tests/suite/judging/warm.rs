//! A warm interpreter must give the verdict of a fresh one.

use std::collections::HashSet;

use super::judged;
use crate::programs::{can_build, source};
use crate::shell::Folder;

const PRINT: &str = "System.out.println(answer);";
const PYTHON_ANSWER: &str = "shortest(sys.stdin.read().split()[2:])";
/// The first tests may be fresh, so a fault waits for a larger map than theirs.
const IS_LATE: &str = "rows > 12 && rows < 25 && cols > 12";

fn java(ending: &str) -> String {
    source("keys.java", PRINT, ending).replace("args) {", "args) throws Exception {")
}

fn python(ending: &str) -> String {
    let last_line = format!("print({PYTHON_ANSWER})");
    let ending = format!("import os\nanswer = {PYTHON_ANSWER}\n{ending}");
    source("keys.py", &last_line, &ending)
}

#[track_caller]
fn expect(verdict: &str, file: &str, text: &str, flags: &str) {
    let flags = format!("--tests 120 --shrink-time 0.01 {flags}");
    if let Some(report) = judged("keys", file, text, &flags) {
        assert_eq!(report["verdict"], verdict, "{text}\n{report}");
    }
}

#[test]
fn most_tests_share_an_interpreter_but_none_sees_the_state_of_another() {
    let folder = Folder::new();
    let log = folder.path("log");
    // A warm Java notes a deeper group of threads than "system", and a warm Python the same hash.
    let in_java = java(&format!(
        r#"if (Runs.COUNT[0]++ > 0) return;
        try (java.io.Writer log = new java.io.FileWriter({log:?}, true)) {{
            log.write(Thread.currentThread().getThreadGroup().getParent().getName() + "\n");
        }}
        {PRINT} System.exit(0); System.out.println("after the end");"#
    ));
    let in_java = in_java + "class Runs { static final int[] COUNT = {0}; }";
    let in_python = python(&format!(
        "import heapq\nassert not hasattr(heapq, 'mark')\nheapq.mark = 1\n\
        print(hash('salted'), file=open({log:?}, 'a'))\nopen(1, 'w').write(str(answer))"
    ));
    for (file, text) in [("a.java", in_java), ("a.py", in_python)] {
        if can_build(file) {
            folder.write("log", "");
            folder.write(file, text);
            folder.run(&format!("check keys {file} --tests 200")).ok();
            let log = folder.read("log");
            let runs_of = |mark: &str| log.lines().filter(|line| *line == mark).count();
            let marks: HashSet<&str> = log.lines().filter(|mark| *mark != "system").collect();
            assert!(
                marks.into_iter().any(|mark| runs_of(mark) > 1),
                "{file}: {log}"
            );
        }
    }
}

#[test]
fn java_ends_as_it_would_in_a_fresh_process() {
    let late = |fault: &str| java(&format!("{PRINT} if ({IS_LATE}) {{ {fault} }}"));
    let thread = |body: &str| format!("new Thread(() -> {{ {body} }}).start();");
    let nap = "java.util.concurrent.locks.LockSupport.parkNanos(1000000);";
    for (verdict, text) in [
        ("crashed", late("System.exit(3);")),
        (
            "crashed",
            late("try { System.exit(3); } catch (Throwable caught) {}"),
        ),
        ("crashed", late("throw new IllegalStateException();")),
        ("crashed", late(&thread(&format!("{nap} System.exit(3);")))),
        (
            "wrong-answer",
            late(&thread(&format!("{nap} System.out.println(0);"))),
        ),
        // What is only in a buffer when it exits is lost.
        (
            "wrong-answer",
            java(&format!(
                "java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.println(answer); \
                try {{ if ({IS_LATE}) System.exit(0); }} finally {{ out.flush(); }}"
            )),
        ),
    ] {
        expect(verdict, "a.java", &text, "");
    }
    let waits = late("java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> {});");
    expect("too-slow", "a.java", &waits, "--time-limit 3");
}

#[test]
fn python_ends_as_it_would_in_a_fresh_process() {
    let late = |fault: &str| python(&format!("print(answer)\nif 20 < answer < 30: {fault}"));
    for (verdict, fault) in [
        ("crashed", "sys.exit(3)"),
        ("crashed", "os.abort()"),
        ("wrong-answer", "import atexit; atexit.register(print, 0)"),
        (
            "wrong-answer",
            "import threading; threading.Timer(0.001, print, [0]).start()",
        ),
        ("too-slow", "import time; time.sleep(99)"),
    ] {
        expect(verdict, "a.py", &late(fault), "--time-limit 3");
    }
}

#[test]
fn a_failure_that_only_a_warm_run_has_is_not_reported() {
    let text = python("print(0 if '_gridscope' in sys.modules else answer)");
    expect("passed", "a.py", &text, "");
}
