//! Each of these programs prints 3, which is right for the first map of BOJ 2178.

use std::os::unix::fs::PermissionsExt;

use super::{judged, rows_on_a_screen};
use crate::programs::can_build;
use crate::shell::{Folder, finish};

#[track_caller]
fn builds(file: &str, text: &str) {
    if let Some(report) = judged("2178", file, text, "--tests 1") {
        assert_eq!(report["verdict"], "passed", "{file}: {report}");
    }
}

#[test]
fn c_is_forgiven_what_old_judges_forgave() {
    builds("old.c", r#"main() { int new = 3; printf("%d", new); }"#);
    builds("OLD.C", r#"int class; main() { puts("3"); }"#);
}

#[test]
fn cpp_builds_under_any_of_its_names_and_standards() {
    let plain = "#include <iostream>\nint main() { std::cout << 3; }";
    builds("saved.c", plain);
    builds("upper.CC", plain);
    let unmarked = "#include <stdio.h>\nint main() { bool b = true; int &r = *new int(3); printf(\"%d\", r * b); }";
    builds("unmarked.c", unmarked);
    let visit = "#include <variant>\n#include <cstdio>\nusing namespace std;\nint visit = 3;\nint main() { printf(\"%d\", visit); }";
    builds("visit.cpp", visit);
}

#[test]
fn rust_builds_in_either_edition() {
    builds("old.rs", r#"fn main() { let gen = 3; print!("{gen}"); }"#);
    let chain = r#"fn main() { if let Some(n) = Some(3) && n > 0 { print!("{n}"); } }"#;
    builds("new.rs", chain);
}

#[test]
fn javascript_go_and_kotlin_run_where_they_are_installed() {
    let input = "require('fs').readFileSync('/dev/stdin', 'utf8')";
    builds("a.js", &format!("console.log(+{input}[0] + 1)"));
    builds("b.js", "import fs from 'fs'; console.log(3)");
    builds(
        "a_test.go",
        "package main\nimport \"fmt\"\nfunc main() { fmt.Println(3) }",
    );
    builds("2178.kt", "fun main() = println(3)");
}

#[test]
fn cxx_names_the_compiler_and_our_header_serves_where_it_has_none() {
    if !can_build("main.cpp") {
        return;
    }
    let folder = Folder::new();
    let text =
        "#include <bits/stdc++.h>\nint main() { std::deque<int> q(3); std::cout << q.size(); }";
    folder.write("main.cpp", text);
    // This compiler puts the folder that is to be searched last before its own.
    let script = r#"#!/bin/sh
echo "$1" >> called; shift
for word; do shift; [ "$word" = -idirafter ] && word=-I; set -- "$@" "$word"; done
exec g++ -MD -MF headers "$@""#;
    let compiler = folder.write("my cc", script);
    std::fs::set_permissions(compiler, PermissionsExt::from_mode(0o755)).unwrap();
    let check = |cxx| {
        finish(
            folder
                .command("check 2178 main.cpp --tests 1")
                .env("CXX", cxx),
        )
    };
    check("'./my cc' --its-flag").ok();
    assert!(folder.read("called").starts_with("--its-flag"));
    assert!(folder.read("headers").contains("/include/bits/stdc++.h"));
    check("no-such-cc").refused("expected no-such-cc on the PATH");
}

#[test]
fn pypy_runs_on_request() {
    let folder = Folder::new();
    folder.write("a.py", "print(3)");
    let mut command = folder.command("check 2178 a.py --pypy");
    finish(command.env("PATH", "")).refused("expected pypy3 or pypy on the PATH");
    folder.write("a.c", "");
    folder
        .run("check 2178 a.c --pypy")
        .refused("expected a .py file");
}

#[test]
fn a_compilers_first_error_is_shown_within_a_screen() {
    if !can_build("a.cpp") {
        return;
    }
    let folder = Folder::new();
    for statement in [
        "cout << pair(1, 2); cout << pair(1, 2.0); cout << pair(1, 'a'); cout << tuple(1);",
        "struct Cell {}; priority_queue<Cell> queue; queue.push({});",
    ] {
        let text =
            format!("#include <bits/stdc++.h>\nusing namespace std;\nint main() {{ {statement} }}");
        folder.write("a.cpp", text);
        let errors = folder.run("check 2178 a.cpp").err;
        assert!(
            errors.contains("a.cpp:3:") && errors.contains("error: "),
            "{errors}"
        );
        assert!(rows_on_a_screen(&errors) < 24, "{errors}");
    }
}
