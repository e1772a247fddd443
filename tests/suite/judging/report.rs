//! The report in words, and the file of the counterexample.

use crate::check::script;
use crate::shell::Folder;

fn rows_on_a_screen(text: &str) -> usize {
    let rows_of = |line: &str| line.chars().count().div_ceil(80).max(1);
    text.lines().map(rows_of).sum()
}

#[test]
fn standard_error_is_shown_on_a_wrong_answer() {
    let text = r#"read size; echo "size is $size" >&2; echo 0"#;
    let out = script(&Folder::new(), "keys", text).out;
    assert!(
        out.contains("Its standard error:\n  size is 1 2\n"),
        "{out}"
    );
}

#[test]
fn a_report_fits_a_screen_and_a_large_map_goes_to_a_file() {
    let is_large = r#"map=$(cat); [ ${#map} -gt 2000 ]"#;
    let noise = "seq 999 >&2; seq 99999 | tr -d '\\n' >&2";
    for (judge, wrongly) in [("keys", "seq 999"), ("bombs", r#"echo "$map""#)] {
        let folder = Folder::new();
        let right = r#"echo "$map" | "$0" solve"#;
        let text = format!("{noise}; if {is_large}; then {wrongly}; else {right}; fi");
        let flags = format!("{judge} --tests 100 --shrink-time 0.1");
        let out = script(&folder, &flags, &text).out;
        assert!(rows_on_a_screen(&out) < 24, "{out}");
        assert!(out.contains("it is in counterexample.txt"), "{out}");
        assert!(folder.read("counterexample.txt").len() > 2000);
    }
}
