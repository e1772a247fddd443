//! `check`, on programs that need only the Rust toolchain and a shell.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use gridscope::internal::{Judge, PUZZLES};
use serde_json::{Value, json};

use crate::pty::{BINARY, Terminal};
use crate::shell::{Folder, Ran, finish};
use crate::{maps, reference};

static NAIVE: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/naive.rs");
    // Other test processes may be building it too, so it gets its name only when it is whole.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = folder.path().join("naive");
    let named = Path::new(env!("CARGO_TARGET_TMPDIR")).join("naive");
    finish(
        Command::new("rustc")
            .args(["-O", "--edition=2024", "-o"])
            .args([&built, &source]),
    )
    .ok();
    std::fs::rename(built, &named).unwrap();
    named
});

fn naive(folder: &Folder, flags: &str, arguments: [&str; 3]) -> Ran {
    finish(
        folder
            .command(&format!("check {flags} --"))
            .arg(&*NAIVE)
            .args(arguments),
    )
}

/// The script's `$0` is the gridscope binary.
pub fn script(folder: &Folder, flags: &str, script: &str) -> Ran {
    finish(
        folder
            .command(&format!("check {flags} -- sh -c"))
            .args([script, BINARY]),
    )
}

#[track_caller]
pub fn failure(ran: Ran) -> Value {
    assert_eq!(ran.status, 1, "{ran:?}");
    serde_json::from_str(&ran.out).unwrap()
}

fn cells(report: &Value) -> usize {
    report["map"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .take(2)
        .map(|side| side.parse::<usize>().unwrap())
        .product()
}

pub fn is_running(id: &str) -> bool {
    finish(Command::new("sh").args(["-c", "kill -0 $0", id])).status == 0
}

#[test]
fn each_mistake_is_caught_early_shrunk_and_named_with_an_order_that_shows_it() {
    let folder = Folder::new();
    let mistakes = PUZZLES
        .iter()
        .flat_map(|spec| spec.mistakes().map(move |mistake| (spec, mistake.name)));
    for ((spec, mistake), order) in mistakes.zip(["RDLU", "DRUL", "ULDR"].into_iter().cycle()) {
        let report = failure(naive(
            &folder,
            &format!("{} --json --save c.txt", spec.name),
            [spec.name, mistake, order],
        ));
        let map = report["map"].as_str().unwrap();
        assert!(
            report["tests"].as_u64() <= Some(50) && cells(&report) <= 50,
            "{report}"
        );
        assert_eq!(
            [&report["verdict"], &report["mistakes"]],
            [&json!("wrong-answer"), &json!([mistake])]
        );
        assert_eq!(
            report["expected"],
            reference::output(spec.name, map, spec.default_algorithm().name, order)
        );
        assert_eq!(folder.read("c.txt"), map);
        assert_eq!(
            spec.judges[0]
                .objection(&maps::read_as(spec.judges[0].format, map).document.draft)
                .map(|why| why.to_string()),
            None
        );
        let command = report["command"]
            .as_str()
            .unwrap()
            .replace("gridscope", "solve")
            .replace("--vs", "--algorithm");
        assert_eq!(folder.run(&command).ok(), report["got"]);
    }
}

#[test]
fn a_right_program_passes_up_to_the_judges_limits() {
    let folder = Folder::new();
    for (puzzle, algorithm) in [
        ("keys", "bfs"),
        ("budget", "dominance"),
        ("bombs", "simulate"),
    ] {
        let out = naive(
            &folder,
            &format!("{puzzle} --tests 150 --time-limit 100"),
            [puzzle, algorithm, "DLUR"],
        )
        .ok();
        assert!(
            out.contains("Passed 150 tests") && out.contains("evidence, not proof"),
            "{out}"
        );
    }
    let sloppy = r#""$0" solve | sed 's/$/ /'; echo; echo noise >&2"#;
    let out = script(&folder, "16919 --json --tests 90", sloppy).ok();
    let report: Value = serde_json::from_str(&out).unwrap();
    assert!(report["verdict"] == "passed" && report["tests"] == 90);
    assert!(folder.names().is_empty());
}

#[test]
fn only_16919_goes_past_200_seconds() {
    let folder = Folder::new();
    let picky = r#"read r c s; [ $s -le 200 ] && (echo $r $c $s; cat) | "$0" solve"#;
    assert_eq!(Judge::named("bombs").unwrap().number, "16918");
    script(&folder, "bombs --tests 150", picky).ok();
    let report = failure(script(&folder, "16919 --json --tests 150", picky));
    assert_eq!(
        [&report["verdict"], &report["map"]],
        ["crashed", "1 1 201\n.\n"]
    );
}

#[test]
fn each_judge_sends_its_own_format_and_keeps_its_promises() {
    let folder = Folder::new();
    for (judge, format, map) in [
        ("2178", "boj2178", "2 2\n11\n11\n"),
        ("1063b", "cf1063b", "1 1\n1 1\n0 0\n.\n"),
        ("864", "leetcode864", "[\"@aA\"]\n"),
    ] {
        let solve = format!(r#""$0" solve --format {format}"#);
        script(&folder, &format!("{judge} --tests 90"), &solve).ok();
        let report = failure(script(&folder, &format!("{judge} --json"), "echo 0"));
        assert_eq!(report["map"].as_str().unwrap().len(), map.len(), "{report}");

        folder.write("made.txt", folder.run(&format!("gen {judge}")).ok());
        script(
            &folder,
            &format!("{judge} --map made.txt --tests 1"),
            &solve,
        )
        .ok();
    }
    for (judge, map, why) in [
        ("2178", "2 2\n10\n01\n", "no route"),
        ("2178", "2 2\n.0\n.1\n", "top left"),
        ("2178", "1 2\n01\n", "at least 2x2"),
        ("864", "[\"@a.\"]", "do not pair up"),
        ("864", "[\"@bB\"]", "do not pair up"),
        ("864", "1 2\n01\n", "to hold every key"),
        ("1194", "[\"@aA\"]", "to reach an exit"),
    ] {
        let check = format!("check {judge} --map - -- cat");
        folder.pipe(&check, map).refused(why);
    }
}

#[test]
fn a_budget_may_equal_the_columns_but_not_exceed_them() {
    let folder = Folder::new();
    let picky = r#"read r c; read a b; [ $a -lt $c ] && (echo $r $c $a $b; cat) | "$0" solve"#;
    let report = failure(script(&folder, "budget --json", picky));
    assert_eq!(report["map"], "1 1\n1 0\n2\n");
    folder.write("equal.txt", "1 2\n2 2\n20\n");
    script(&folder, "budget --map equal.txt --tests 1", r#""$0" solve"#).ok();
    folder
        .pipe("check budget --map - -- cat", "1 2\n3 2\n20\n")
        .refused("is 3; expected 0 to 2");
}

#[test]
fn a_fault_from_no_catalogue_is_caught_and_given_no_name() {
    let folder = Folder::new();
    let forgets_door_e = r#"tr E . | "$0" solve --format boj1194"#;
    let report = failure(script(&folder, "keys --json", forgets_door_e));
    assert!(
        report["mistakes"] == json!([]) && report["order"].is_null() && cells(&report) <= 5,
        "{report}"
    );
    assert_eq!(
        failure(script(&folder, "keys --json", forgets_door_e)),
        report
    );

    // It is visit-once on the counterexample, but not on larger maps.
    let half = r#"read r c; a=zero-one; [ $r -le 9 ] && a=visit-once; (echo $r $c; cat) | "$0" solve --algorithm $a"#;
    assert!(script(&folder, "budget", half).out.contains("matches none"));
}

#[test]
fn the_users_own_map_goes_first_and_is_shrunk() {
    let folder = Folder::new();
    folder.write(
        "big.txt",
        folder.run("gen budget --size 60x60 --seed 2").ok(),
    );
    let report = failure(naive(
        &folder,
        "budget --json --map big.txt --shrink-time 100",
        ["budget", "visit-once", "UDLR"],
    ));
    assert!(
        report["tests"] == 1 && cells(&report) <= 50 && report["mistakes"] == json!(["visit-once"]),
        "{report}"
    );
    folder
        .run("check keys --map big.txt -- cat")
        .refused("expected a keys map");
    folder
        .pipe("check keys --map - -- cat", "1 3\n0g1\n")
        .refused("the tile 'g'");
    folder
        .run("check bombs --map billion -- cat")
        .refused("expected 1 to 200");
    folder
        .run("check budget --map big.txt --save big.txt -- cat")
        .refused("would replace");
}

#[test]
fn for_bombs_it_marks_the_cells_and_notices_zeros() {
    let folder = Folder::new();
    assert!(
        naive(&folder, "bombs", ["bombs", "one-by-one", ""])
            .out
            .contains("...        ..O   ..x")
    );
    assert!(
        script(&folder, "bombs", r#""$0" solve | tr O 0"#)
            .out
            .contains("the digit 0 where the letter O belongs")
    );
}

#[test]
fn a_crash_a_flood_and_escapes_are_shown_as_text() {
    let folder = Folder::new();
    let crash = script(&folder, "keys", r"printf 'oops \033[2J' >&2; exit 3");
    assert!(
        crash.status == 1
            && crash.out.contains("exit status 3")
            && crash.out.contains(r"oops \x1b[2J"),
        "{crash:?}"
    );
    let flood = folder.run("check keys --json -- yes");
    assert!(flood.out.len() < 10_000 && failure(flood)["verdict"] == "wrong-answer");
    let escapes = script(&folder, "keys --json", r"printf '\033[31m\302\233'");
    assert!(
        !escapes.out.contains(['\x1b', '\u{9b}']) && failure(escapes)["got"] == "\x1b[31m\u{9b}"
    );
    folder
        .run("check keys -- ./missing")
        .refused("cannot run ./missing");
}

#[test]
fn saving_never_replaces_an_input_under_another_name_and_never_waits_on_a_pipe() {
    let folder = Folder::new();
    let map = folder.write("m.txt", "1 2\n01\n");
    std::fs::hard_link(map, folder.path("link.txt")).unwrap();
    folder
        .run("check keys --map m.txt --save link.txt -- true")
        .refused("would replace");
    finish(Command::new("mkfifo").arg(folder.path("pipe"))).ok();
    let ran = folder.run("check keys --map m.txt --save pipe -- true");
    assert!(
        ran.status == 2 && ran.err.contains("not a regular file"),
        "{ran:?}"
    );
}

#[test]
fn a_signal_is_named_and_stray_output_is_noticed() {
    let folder = Folder::new();
    let report = failure(script(&folder, "keys --json", "kill -9 $$"));
    assert_eq!(report["status"], "signal 9 (SIGKILL)");
    let ran = script(&folder, "keys", r#"echo 'Enter the map:'; "$0" solve"#);
    assert!(ran.out.contains("among other output"), "{ran:?}");
}

#[test]
fn a_hang_is_too_slow_and_no_child_is_left_behind() {
    let folder = Folder::new();
    let hang = script(
        &folder,
        "keys --json --time-limit 0.5 --shrink-time 0.5",
        "sleep 600 & echo $! >> ids; wait",
    );
    assert_eq!(failure(hang)["verdict"], "too-slow");
    script(
        &folder,
        "keys --tests 5",
        r#"sleep 600 & echo $! >> ids; "$0" solve"#,
    )
    .ok();
    assert!(folder.read("ids").lines().count() > 5 && !folder.read("ids").lines().any(is_running));
}

#[test]
fn a_source_is_built_in_a_folder_that_ctrl_c_removes() {
    let folder = Folder::new();
    let temporary = Folder::new();
    folder.write("bad.rs", "fn main() { oops }");
    folder
        .run("check keys bad.rs")
        .refused("cannot find value `oops`");
    finish(folder.command("check keys bad.rs").env("PATH", ""))
        .refused("expected rustc on the PATH");
    folder.write("notes.md", "");
    folder
        .run("check keys notes.md")
        .refused(".cpp, .c, .py, .java");

    // The program reports in by writing to the terminal.
    let hangs = r#"fn main() { std::fs::write("/dev/tty", format!("\n<{}>\n", std::process::id())).unwrap(); loop {} }"#;
    folder.write("1194 hangs.rs", hangs);
    let setting = format!("TMPDIR={}", temporary.0.path().display());
    let words = [
        "env",
        &setting,
        BINARY,
        "check",
        "keys",
        "1194 hangs.rs",
        "--time-limit",
        "600",
    ];
    let mut terminal = Terminal::run(&words, folder.0.path(), (80, 24));
    let id = terminal
        .wait_for(">")
        .text()
        .split(['<', '>'])
        .nth(1)
        .unwrap()
        .to_owned();
    assert!(is_running(&id) && temporary.names().len() == 1);
    assert!(terminal.send("\x03").finish().signal().is_some());
    assert!(!is_running(&id) && temporary.names().is_empty());
}

#[test]
fn on_a_terminal_the_counterexample_goes_to_a_new_file() {
    let folder = Folder::new();
    folder.write("counterexample.txt", "mine");
    let mut terminal = Terminal::run(
        &[BINARY, "check", "keys", "--", "true"],
        folder.0.path(),
        (80, 24),
    );
    assert_eq!(
        terminal
            .wait_for("Watch it: gridscope counterexample-2.txt")
            .finish()
            .exit_code(),
        1
    );
    assert_eq!(
        [
            folder.read("counterexample.txt"),
            folder.read("counterexample-2.txt")
        ],
        ["mine", "1 2\n01\n"]
    );
}

#[test]
fn a_closed_pipe_keeps_the_status() {
    let folder = Folder::new();
    for (program, status) in [("true", 1), (&format!("{BINARY} solve"), 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(&format!("check keys --tests 2 -- {program}"));
        let ran = finish(command.stdout(writer));
        assert_eq!((ran.status, ran.err.as_str()), (status, ""));
    }
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let hangs_up = r#"kill -HUP $PPID; "$0" solve"#;
    let check = [BINARY, "check", "keys", "--tests", "5", "--", "sh", "-c"];
    let command = [&check[..], &[hangs_up, BINARY]].concat();
    let ran = finish(Command::new("nohup").env("LC_ALL", "C").args(&command));
    assert!(ran.ok().contains("Passed 5 tests"));

    // A new terminal resets the signals, which the tests themselves may have been told to ignore.
    let folder = Folder::new();
    let into_a_file = [&["sh", "-c", r#"exec "$@" > out"#, "sh"], &command[..]].concat();
    let mut terminal = Terminal::run(&into_a_file, folder.0.path(), (80, 24));
    assert!(terminal.finish().signal().is_some());
    assert_eq!(folder.read("out"), "");
}
