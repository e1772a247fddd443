//! Hints that further runs bear out. Each script's `$0` is gridscope, whose `solve` is right.

use super::judged;
use crate::check::{failure, script};
use crate::programs::source;
use crate::shell::Folder;

fn hints(judge: &str, text: &str) -> String {
    let flags = format!("{judge} --json --shrink-time 0.2");
    let report = failure(script(&Folder::new(), &flags, text));
    report["hints"].to_string()
}

#[test]
fn each_slip_in_the_output_is_named() {
    let seconds = |change| format!(r#"read r c n; (echo $r $c $((n {change})); cat) | "$0" solve"#);
    for (judge, text, hint) in [
        (
            "keys",
            r#"printf 'Rows (1 to 50): '; "$0" solve"#,
            "among other output",
        ),
        (
            "keys",
            r#"seq $(($$ % 5 + 7)) | tr 0-9 a-j; "$0" solve; echo 5 ms"#,
            "among other output",
        ),
        ("bombs", r#"echo Map:; "$0" solve"#, "among other output"),
        (
            "bombs",
            r#""$0" solve | sed 's/./& /g'"#,
            "spaces or line breaks",
        ),
        (
            "keys",
            r#"n=$("$0" solve); echo $((n < 0 ? n : n + 1))"#,
            "off by 1: too large",
        ),
        (
            "budget",
            r#"echo $(($("$0" solve) - 1))"#,
            "off by 1: too small",
        ),
        ("bombs", &seconds("+ 1"), "that of N+1"),
        (
            "bombs",
            r#"read r c n; [ $n = 1 ] && exec cat; (echo $r $c $n; tr O .) | "$0" solve | tr O 0"#,
            "the digit 0",
        ),
        ("keys", "echo 1", "never reads"),
    ] {
        let hints = hints(judge, text);
        assert!(hints.contains(hint), "{text}: {hints}");
    }
}

#[test]
fn a_slip_that_only_one_map_suggests_is_not_named() {
    for text in [
        r#"n=$("$0" solve); echo $((n < 3 ? n : n < 9 ? n + 1 : n))"#,
        r#"n=$("$0" solve); echo debug; echo $((n < 9 ? n : 9))"#,
        // It reads its input, through a descriptor of its own.
        "cat /dev/stdin > /dev/null; echo 1",
    ] {
        assert_eq!(hints("keys", text), "[]", "{text}");
    }
}

#[test]
fn a_file_in_place_of_a_standard_stream_is_named_with_its_line() {
    let reads = "#include <stdio.h>\nint n;\nint main() { freopen(\"in.txt\", \"r\", stdin); scanf(\"%d\", &n); puts(\"0\"); }";
    let writes = "import sys\ninput()\nsys.stdout = open('out.txt', 'w')\nprint(3)";
    for (file, text, hint) in [
        ("a.c", reads, "a.c:3: It opens a file"),
        (
            "a.py",
            "import sys\nsys.stdin = open('in.txt')",
            "a.py:2: It opens a file",
        ),
        ("a.py", writes, "a.py:3: It writes to a file"),
        (
            "a.c",
            "main() {\n#ifndef BOJ\nfopen(\"in.txt\", \"r\");\n#endif\n}",
            "",
        ),
        ("a.py", "import oops\nopen('in.txt')", ""),
    ] {
        if let Some(report) = judged("2178", file, text, "--shrink-time 0.01") {
            let hints = report["hints"].to_string();
            assert!(hints.contains(hint), "{hints}");
            assert_eq!(hints.contains("a file"), !hint.is_empty(), "{hints}");
        }
    }
}

#[test]
fn mixing_up_rows_and_columns_is_named_and_another_fault_is_not() {
    for (piece, replacement, is_named) in [
        ("nc < cols", "nc < min(rows, cols)", true),
        ("0 <= nc", "0 < nc", false),
    ] {
        let text = source("keys.py", piece, replacement);
        if let Some(report) = judged("keys", "a.py", &text, "--shrink-time 1") {
            let hints = report["hints"].to_string();
            assert_eq!(
                hints.contains("rows and columns differ"),
                is_named,
                "{report}"
            );
        }
    }
}
