//! Memory faults and stack overflows.

use serde_json::{Value, json};

use super::judged;
use crate::programs::{line_of, source};

/// keys.cpp, which does this too once it has read the map.
fn with_fault(statement: &str, flags: &str) -> Option<(Value, usize)> {
    let anchor = "const int down";
    let text = source(
        "keys.cpp",
        anchor,
        &format!("{statement} // here\n{anchor}"),
    );
    let report = judged("1194", "a.cpp", &text, flags)?;
    Some((report, line_of(&text, "// here")))
}

#[test]
fn a_memory_fault_is_a_crash_with_its_line_though_the_answer_is_right() {
    for (statement, kind) in [
        ("static volatile int a[9][50]; a[1][cols] = 1;", "overrun"),
        (
            "std::vector<int> v(9); volatile int n = v[rows];",
            "overrun",
        ),
        (
            "std::queue<int> e; volatile int n = e.front();",
            "empty-container",
        ),
    ] {
        if let Some((report, line)) = with_fault(statement, "--tests 150 --shrink-time 1") {
            let alarm = &report["alarm"];
            assert_eq!(
                [
                    &report["verdict"],
                    &alarm["kind"],
                    &alarm["line"],
                    &report["got"]
                ],
                [
                    &json!("crashed"),
                    &json!(kind),
                    &json!(line),
                    &report["expected"]
                ],
                "{report}"
            );
        }
    }
}

#[test]
fn a_row_with_no_room_for_its_terminator_is_found_in_c() {
    let text = "char row[2];\nmain() {\n scanf(\"%*d%*d%s\", row); puts(\"3\"); }";
    if let Some(report) = judged("2178", "a.c", text, "--tests 1") {
        assert_eq!(report["alarm"]["line"], 3, "{report}");
    }
}

#[test]
fn harmless_undefined_behaviour_is_a_pass_with_a_warning() {
    let statement = "volatile int n = 2147483647; n = n + rows; \
        static int a[3][3]; std::fill(a[0], a[3], 1);";
    if let Some((report, line)) = with_fault(statement, "--tests 5") {
        assert_eq!(
            [&report["verdict"], &report["sanitized"]],
            [&json!("passed"), &json!(5)]
        );
        assert_eq!(report["alarm"]["line"], line, "{report}");
    }
}

#[test]
fn a_stack_overflow_is_called_that_in_every_language() {
    let java = "class A { static void f() { f(); } public static void main(String[] a) { f(); } }";
    for (file, text) in [
        (
            "a.c",
            "f(n) { volatile char a[99]; a[1] = n; return f(n + 1) + a[1]; } main() { f(0); }",
        ),
        ("a.py", "def f(): f()\nf()"),
        ("a.java", java),
        ("a.js", "function f() { f() } f()"),
    ] {
        if let Some(report) = judged("2178", file, text, "--shrink-time 0.01") {
            assert_eq!(
                report["alarm"]["kind"], "stack-overflow",
                "{file}: {report}"
            );
        }
    }
}

#[test]
fn no_other_line_is_blamed_for_what_an_overrun_has_done() {
    let statement = "static volatile int a[2][1]; a[0][cols - 1] = 9; cols -= a[1][0] == 9;";
    if let Some((report, line)) = with_fault(statement, "--shrink-time 0.01") {
        assert_ne!(report["got"], report["expected"]);
        assert_eq!(
            [&report["alarm"]["line"], &report["fault"]],
            [&json!(line), &Value::Null]
        );
    }
}
