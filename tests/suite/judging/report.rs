//! The report in words, and the file of the counterexample.

use super::rows_on_a_screen;
use crate::check::script;
use crate::pty::{BINARY, Terminal};
use crate::shell::Folder;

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
fn a_right_answer_with_a_bad_status_is_called_that() {
    let out = script(&Folder::new(), "keys", r#""$0" solve; exit 1"#).out;
    assert!(
        out.contains("the right answer, but ended with exit status 1"),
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

#[test]
fn on_a_terminal_save_asks_before_it_replaces_what_is_no_map() {
    const FOUND: &str = "1 2\n01\n";
    let notes = "My notes on this sample:\n1 3\n0.1\n";
    for (before, answer, after) in [
        (notes, Some("\r"), notes),
        (notes, Some("y\r"), FOUND),
        ("1 3\n0.1\n", None, FOUND),
    ] {
        let folder = Folder::new();
        folder.write("a.txt", before);
        let words = [BINARY, "check", "keys", "--save", "a.txt", "--", "true"];
        let mut terminal = Terminal::run(&words, folder.0.path(), (80, 24));
        if let Some(answer) = answer {
            terminal.wait_for("Replace it?").send(answer);
        }
        assert_eq!(terminal.wait_for("Watch it").finish().exit_code(), 1);
        assert_eq!(folder.read("a.txt"), after);
        assert_eq!(folder.path("counterexample.txt").exists(), after != FOUND);
    }
}
