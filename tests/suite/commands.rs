//! `solve`, `trace`, `list`, and the flags, limits and exit statuses that all commands share.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gridscope::internal::{BUILTIN_MAPS, FORMATS, PUZZLES};

use crate::shell::Folder;

/// 26 keys, to be taken in any order.
pub fn open_floor_of_keys() -> String {
    let keys: String = ('a'..='z').map(|key| format!(".{key}")).collect();
    format!("@{0}\n.{keys}\n.{0}\n", ".".repeat(52))
}

#[test]
fn a_map_is_a_file_a_pipe_or_a_built_in_name_and_a_file_wins() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve no-way-out").ok(), "-1\n");
    folder.write("no-way-out", "1 7\r\nf0.F..1");
    assert_eq!(folder.run("solve no-way-out").ok(), "7\n");
    assert_eq!(folder.pipe("solve -", "1 2\n01").ok(), "1\n");
    folder
        .run("solve nothing")
        .refused("no such file or built-in map");
    folder.run("solve .").refused("directory");
    folder.run("detour").refused("gridscope solve");
}

#[test]
fn traces_keep_their_format() {
    let trace = |text: &str| Folder::new().pipe("trace", text).ok();
    let keys = r#"{"format":"gridscope-trace","version":1,"puzzle":"keys","algorithm":"bfs","rows":1,"cols":3}
{"step":0,"frontier":[{"row":0,"col":1,"keys":""}]}
{"step":1,"frontier":[{"row":0,"col":0,"keys":"b"},{"row":0,"col":2,"keys":""}]}
{"answer":1}
"#;
    let budget = r#"{"format":"gridscope-trace","version":1,"puzzle":"budget","algorithm":"dominance","rows":1,"cols":2}
{"step":0,"frontier":[{"row":0,"col":0,"left":0,"right":1}]}
{"step":1,"frontier":[{"row":0,"col":1,"left":0,"right":0}]}
{"answer":2}
"#;
    let bombs = r#"{"format":"gridscope-trace","version":1,"puzzle":"bombs","algorithm":"simulate","rows":2,"cols":1}
{"step":0,"grid":["O","."]}
{"step":1,"grid":["O","."]}
{"answer":["O","."]}
"#;
    assert_eq!(
        ["1 3\nb01\n", "1 2\n0 1\n20\n", "2 1 1\nO\n.\n"].map(trace),
        [keys, budget, bombs]
    );
}

#[test]
fn a_trace_streams_and_a_closed_pipe_is_a_quiet_0() {
    let folder = Folder::new();
    let mut child = folder
        .command("trace billion")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let line = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .nth(3)
        .unwrap()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        line.starts_with(r#"{"step":2,"#) && output.status.success() && output.stderr.is_empty()
    );
}

#[test]
fn a_mistake_answers_on_standard_output_and_is_called_wrong_on_standard_error() {
    let folder = Folder::new();
    let ran = folder.run("solve dead-end --algorithm forget-keys");
    assert!(ran.err.starts_with("forget-keys is wrong.") && ran.ok() == "-1\n");
}

#[test]
fn the_order_of_neighbours_can_change_a_wrong_answer() {
    let solve = |order| {
        Folder::new()
            .pipe(
                &format!("solve --algorithm restart-on-key --order {order}"),
                "1 4\na0b1\n",
            )
            .ok()
    };
    assert_eq!(["LURD", "RULD"].map(solve), ["4\n", "2\n"]);
}

#[test]
fn flags_override_the_header_and_must_fit_the_puzzle() {
    let folder = Folder::new();
    assert_eq!(
        folder.pipe("solve --right 2", "1 4\n0 0\n2000\n").ok(),
        "3\n"
    );
    assert_eq!(
        folder
            .pipe("solve --from 0,2 --to 0,1", "1 5\n0...1\n")
            .ok(),
        "1\n"
    );
    for (flags, cause) in [
        ("detour --seconds 3", "--seconds does not fit"),
        ("two-ways --to 0,0", "--to does not fit"),
        ("billion --order UDLR", "--order does not fit"),
        ("detour --algorithm zero-one", "no algorithm 'zero-one'"),
        ("detour --order UUDD", "once each"),
        ("detour --from 99,0", "outside the map"),
        ("billion --seconds 1000000000000000001", "10^18"),
    ] {
        folder.run(&format!("solve {flags}")).refused(cause);
    }
}

#[test]
fn a_fault_shows_its_line_and_a_caret_with_escapes_defused() {
    let folder = Folder::new();
    folder.write("m.txt", "1 3\n0\x1b1\n");
    let expected = "m.txt:2:2: unknown tile '\\x1b'; a boj1194 map has '.', '#', '0', '1' or a letter\n0\\x1b1\n ^\n";
    assert_eq!(folder.run("solve m.txt").err, expected);
    folder.run("solve \x1b[2J").refused(r"\x1b[2J");
}

#[test]
fn endless_input_and_a_search_too_large_are_refused() {
    let folder = Folder::new();
    let mut child = folder
        .command("solve")
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let megabytes = (0..200)
        .take_while(|_| input.write_all(&vec![b'.'; 1 << 20]).is_ok())
        .count();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(megabytes < 70 && output.status.code() == Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("64 MiB"));
    folder
        .pipe("solve --max-memory 4", open_floor_of_keys())
        .refused("--max-memory");
}

#[test]
fn an_algorithm_that_is_named_runs_as_itself_and_needs_its_own_memory() {
    // Thousands of sets of these 18 keys occur, and `bfs` keeps a table for each.
    let empty_row = ".".repeat(100) + "\n";
    let keys: String = ('a'..='r').map(|key| format!(".{key}")).collect();
    let map = format!("{:.<100}\n", format!("@{keys}")) + &empty_row.repeat(399);
    let folder = Folder::new();
    assert_eq!(folder.pipe("solve --max-memory 2", &map).ok(), "36\n");
    folder
        .pipe("solve --max-memory 2 --algorithm bfs", &map)
        .refused("--max-memory");
}

#[test]
fn list_help_version_and_completions_name_what_there_is() {
    let folder = Folder::new();
    let list = folder.run("list").ok();
    let algorithms = PUZZLES
        .iter()
        .flat_map(|spec| spec.algorithms())
        .map(|algorithm| algorithm.name);
    for name in algorithms
        .chain(FORMATS.map(|format| format.name))
        .chain(BUILTIN_MAPS.iter().map(|builtin| builtin.name))
    {
        assert!(list.contains(name), "{name}");
    }
    assert!(folder.run("--help").ok().contains("Examples:"));
    assert_eq!(
        folder.run("--version").ok(),
        format!("gridscope {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(folder.run("completions bash").ok().contains("--time-limit"));
}

#[test]
fn every_puzzles_numbers_and_judges_are_in_the_help() {
    let folder = Folder::new();
    let help = folder.run("check --help").ok();
    for spec in PUZZLES {
        assert!(help.contains(spec.name), "{}", spec.name);
        for judge in spec.judges {
            assert!(help.contains(judge.number), "{judge:?}");
        }
        for parameter in spec.parameters {
            let flag = format!("--{} <N>", parameter.name);
            let line = help.lines().find(|line| line.contains(&flag)).unwrap();
            assert!(line.ends_with(parameter.help.english()), "{line}");
        }
    }
}

#[test]
fn a_bad_value_is_told_what_was_expected() {
    let folder = Folder::new();
    for (words, expected) in [
        ("solve two-ways --left -1", "0 to 10^18"),
        ("solve detour --format x", "boj1194, boj17267"),
        ("export detour -o a.txt --at x", "or 'end'"),
        ("export detour -o a.gif --steps 3", "such as 3..10"),
        ("export detour -o a.gif --steps 4..3", "A no later than B"),
        ("export detour -o a.txt --screen 0x1", "1x1 to 1000x500"),
        ("check keys --time-limit nan -- cat", "up to 86400,"),
        ("gen keys --size 1x1", "room for a start and an exit"),
    ] {
        folder.run(words).refused(expected);
    }
}
