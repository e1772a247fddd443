//! LeetCode's `class Solution`.

use super::judged;
use crate::programs::{line_of, source};
use crate::shell::Folder;

const FILES: [&str; 3] = ["every_key.py", "every_key.cpp", "every_key.java"];

#[test]
fn a_solution_passes_as_it_is_whatever_it_prints() {
    for file in FILES {
        if let Some(report) = judged("864", file, &source(file, "", ""), "--tests 30") {
            assert_eq!(report["verdict"], "passed", "{file}: {report}");
        }
    }
}

#[test]
fn python_has_the_modules_beside_their_names_and_must_return_a_number() {
    let modules = "copy.deepcopy(bisect.bisect_left([], random.randrange(1))) + deepcopy(moves)";
    for (result, verdict) in [(modules, "passed"), ("str(moves)", "wrong-answer")] {
        let text = source(FILES[0], "return moves", &format!("return {result}"));
        if let Some(report) = judged("864", "a.py", &text, "--tests 2 --shrink-time 0.01") {
            assert_eq!(report["verdict"], verdict, "{report}");
        }
    }
}

#[test]
fn a_wrong_solution_is_followed_to_its_own_line() {
    for file in FILES {
        let text = source(file, "== 0", "!= 1");
        if let Some(report) = judged("864", file, &text, "--shrink-time 1") {
            assert_eq!(report["fault"]["line"], line_of(&text, "!= 1"), "{report}");
        }
    }
}

#[test]
fn errors_name_the_users_file_and_line() {
    let folder = Folder::new();
    for file in ["every_key.cpp", "every_key.java"] {
        if crate::programs::can_build(file) {
            let text = source(file, "return -1;", "return oops;");
            folder.write(file, &text);
            let place = format!("{file}:{}:", line_of(&text, "oops"));
            folder.run(&format!("check 864 {file}")).refused(&place);
        }
    }
    let text = "class Solution:\n  def shortestPathAllKeys(self, grid):\n    return 1 // 0";
    if let Some(report) = judged("864", "a.py", text, "--shrink-time 0.01") {
        let errors = report["stderr"].as_str().unwrap();
        assert!(
            errors.contains("a.py\", line 3") && !errors.contains("leetcode.py"),
            "{errors}"
        );
    }
}

#[test]
fn what_no_driver_can_call_is_refused_with_the_reason() {
    let folder = Folder::new();
    let method = "shortestPathAllKeys";
    for (judge, file, text, reason) in [
        (
            "1194",
            "a.py",
            source(FILES[0], "", ""),
            "'gridscope check 864'",
        ),
        ("864", "a.py", "class Solution: pass".into(), method),
        (
            "864",
            "a.java",
            format!("class A {{ int {method}; }}"),
            "class named Solution",
        ),
        (
            "864",
            "a.js",
            format!("var {method} = () => 1"),
            "only in Python, Java and C++",
        ),
    ] {
        folder.write(file, text);
        folder.run(&format!("check {judge} {file}")).refused(reason);
    }
}

#[test]
fn a_whole_program_may_be_named_solution() {
    let text = "class Solution { public static void main(String[] a) { System.out.print(3); } }";
    if let Some(report) = judged("2178", "Solution.java", text, "--tests 1") {
        assert_eq!(report["verdict"], "passed");
    }
}

#[test]
fn a_method_that_takes_numbers_passes_and_its_bug_is_followed() {
    for (judge, file, piece, bug) in [
        (
            "1293",
            "shortest_path.java",
            "strength <= best[y][x]",
            "strength == 0 || best[y][x] > 0",
        ),
        ("994", "oranges.cpp", "x < 0 ||", "x <= 0 ||"),
    ] {
        if let Some(report) = judged(judge, file, &source(file, "", ""), "--tests 100") {
            assert_eq!(report["verdict"], "passed", "{file}: {report}");
        }
        let text = source(file, piece, bug);
        if let Some(report) = judged(judge, file, &text, "--shrink-time 1") {
            assert_eq!(report["fault"]["line"], line_of(&text, bug), "{report}");
        }
    }
}
