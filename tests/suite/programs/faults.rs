//! Right programs of several styles are followed truly, and a planted bug gets its kind and line.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{can_build, check, line_of, source, trace};
use crate::shell::Folder;

/// The states of a step, without those that a program pushes only to drop them.
fn states(step: &Value) -> BTreeSet<String> {
    let frontier = step["frontier"].as_array().unwrap().iter();
    let legal = frontier.filter(|entry| entry["illegal"].is_null());
    legal
        .map(|it| format!("{} {} {}", it["row"], it["col"], it["keys"]))
        .collect()
}

#[test]
fn a_search_of_the_maze_in_any_style_reaches_the_states_of_bfs_at_the_same_steps() {
    let folder = Folder::new();
    let bfs = trace(&folder, "detour");
    let styles = [
        "keys.py",
        "keys_levels.py",
        "keys_late.py",
        "keys.cpp",
        "keys_array.cpp",
        "keys_loose.cpp",
        "keys_class.cpp",
        "keys_around.py",
        "keys.java",
    ];
    for file in styles.into_iter().filter(|file| can_build(file)) {
        folder.write(file, source(file, "", ""));
        let own = trace(&folder, &format!("detour --algorithm {file}"));
        assert_eq!(
            (&own[0]["algorithm"], &own[0]["wrong"]),
            (&json!(file), &Value::Null)
        );
        assert_eq!(own.last(), bfs.last(), "{file}");
        // Programs differ in how much of the last step they push.
        let mut seen = BTreeSet::new();
        for (own, right) in own[1..].iter().zip(&bfs[1..bfs.len() - 2]) {
            let new = states(own)
                .into_iter()
                .filter(|state| seen.insert(state.clone()));
            assert_eq!(BTreeSet::from_iter(new), states(right), "{file}");
        }
    }
}

#[test]
fn a_search_on_a_budget_in_any_style_gives_each_cell_its_best_budget() {
    let folder = Folder::new();
    let best = |lines: &[Value]| -> BTreeSet<String> {
        let entries = lines.iter().filter_map(|line| line["frontier"].as_array());
        let fields =
            |it: &Value| format!("{} {} {} {}", it["row"], it["col"], it["left"], it["right"]);
        entries.flatten().map(fields).collect()
    };
    let right = trace(&folder, "short-cut --algorithm zero-one");
    let styles = [
        "budget.py",
        "budget.cpp",
        "budget_sweep.cpp",
        "budget.java",
        "budget_log.rs",
    ];
    for file in styles.into_iter().filter(|file| can_build(file)) {
        folder.write(file, source(file, "", ""));
        let own = trace(&folder, &format!("short-cut --algorithm {file}"));
        assert_eq!(
            (best(&own), own.last()),
            (best(&right), right.last()),
            "{file}"
        );
    }
}

/// A piece of a program, what it is changed to, a map, the kind of fault, and a piece of the line
/// that is to be blamed; or nothing, if none is.
pub(super) type Planted = [&'static str; 5];

pub(super) fn assert_faults(file: &str, bugs: &[Planted]) {
    if !can_build(file) {
        return;
    }
    let puzzle = file.split(['_', '.']).next().unwrap();
    for &[piece, replacement, map, kind, blamed] in bugs {
        let folder = Folder::new();
        let text = source(file, piece, replacement);
        folder.write(file, &text);
        folder.write("map.txt", map.replace('/', "\n"));
        let flags = if kind == "repeated-work" {
            "--time-limit 0.5"
        } else {
            ""
        };
        let report = check(&folder, puzzle, file, flags);
        let line = (!blamed.is_empty()).then(|| line_of(&text, blamed));
        let fault = &report["fault"];
        assert_eq!(
            [&fault["kind"], &fault["line"]],
            [&json!(kind), &json!(line)],
            "{replacement}: {report}"
        );
        assert_eq!((folder.read(file), folder.names().len()), (text, 2));
    }
}

#[test]
fn in_python() {
    assert_faults(
        "keys.py",
        &[
            ["65 == 0", "65 != 1", "1 4/b0B1", "missed-move", "65 != 1"],
            [
                "held |=",
                "held &=",
                "1 4/a0A1",
                "missed-move",
                "not in seen",
            ],
            [
                "(0, 1), (1, 0)",
                "(0, -1), (1, 0)",
                "1 2/01",
                "missed-move",
                "",
            ],
            [
                "== 0:\n                continue",
                "== 0:\n                break",
                "2 2/0A/1#",
                "missed-move",
                "",
            ],
            [
                "keys & 1 <<",
                "keys | 1 <<",
                "1 3/0A1",
                "illegal-move",
                "queue.append",
            ],
            [
                "0 <= nr < rows",
                "-1 <= nr < rows",
                "3 1/0/./1",
                "illegal-move",
                "queue.append",
            ],
            [
                "0 <= nc < cols",
                "0 <= nc <= cols",
                "2 1/0/1",
                "stopped-early",
                "tile = grid",
            ],
            [
                "popleft()",
                "pop()",
                "1 4/1.0a",
                "stopped-early",
                "return moves",
            ],
            [
                "while queue:",
                "while queue and len(seen) < 3:",
                "1 4/0..1",
                "stopped-early",
                "while queue",
            ],
            [
                "return moves",
                "return moves + 1",
                "1 2/01",
                "wrong-report",
                "",
            ],
            [
                "seen.add((nr, nc, held))",
                "pass",
                "1 5/0..#1",
                "repeated-work",
                "queue.append",
            ],
            [
                "held |= 1 << ord(tile) - 97",
                "held |= 1 << ord(tile) - 97; queue.clear()",
                "2 3/10a/###",
                "stopped-early",
                "queue.clear",
            ],
        ],
    );
    assert_faults(
        "keys_levels.py",
        &[
            [
                "r < 0 or c < 0",
                "r < 0 or c <= 0",
                "1 2/10",
                "missed-move",
                "c <= 0",
            ],
            ["moves += 1", "moves += 2", "1 3/0.1", "wrong-report", ""],
        ],
    );
    assert_faults(
        "keys_late.py",
        &[
            [
                "answer = node.moves",
                "answer = node.moves - 1",
                "1 3/0.1",
                "wrong-report",
                "",
            ],
            [
                "not in node.keys",
                "in node.keys",
                "1 3/0A1",
                "illegal-move",
                "Node(node.moves + 1",
            ],
        ],
    );
    assert_faults(
        "budget.py",
        &[
            [
                "left_over >= 0",
                "left_over > 0",
                "1 2/1 0/02",
                "missed-move",
                "left_over > 0",
            ],
            [
                "while queue:",
                "while len(queue) == 1:",
                "3 1/0 0/0/2/0",
                "stopped-early",
                "while len",
            ],
        ],
    );
}

#[test]
fn in_cpp() {
    assert_faults(
        "keys.cpp",
        &[
            [
                "if (moves[y][x][keys])",
                "if (moves[y][x][0])",
                "1 4/a0A1",
                "missed-move",
                "if (moves[y][x][0])",
            ],
            [
                "if (tile == '#')",
                "if (tile == '@')",
                "1 3/0#1",
                "illegal-move",
                "queue.push({y",
            ],
        ],
    );
    assert_faults(
        "keys_array.cpp",
        &[[
            "(tile - 'A') & 1",
            "(tile - 'A') & 2",
            "1 4/a0A1",
            "missed-move",
            "'A' <= tile",
        ]],
    );
    assert_faults(
        "keys_loose.cpp",
        &[[
            "y < 0 || x < 0",
            "y < 0 || x < 1",
            "1 2/10",
            "missed-move",
            "if (!is_open(",
        ]],
    );
    assert_faults(
        "budget_sweep.cpp",
        &[
            [
                "if (left > 0)",
                "if (left > 1)",
                "1 2/1 0/02",
                "missed-move",
                "if (left > 1)",
            ],
            [
                "y >= 0 &&",
                "y > 0 &&",
                "2 1/0 0/0/2",
                "missed-move",
                "y > 0 &&",
            ],
            [
                "all - left > 0",
                "all - left >= 0",
                "1 2/0 0/20",
                "illegal-move",
                "make_pair(r, c + 1)",
            ],
        ],
    );
}

#[test]
fn where_the_moves_are_listed_or_are_calls() {
    assert_faults(
        "keys_around.py",
        &[
            [
                "tile.lower() not in",
                "tile not in",
                "1 4/a0A1",
                "missed-move",
                "tile not in",
            ],
            ["0 <= x < cols", "0 < x < cols", "1 2/10", "missed-move", ""],
            [
                "continue  #",
                "break  #",
                "1 5/.0..1",
                "stopped-early",
                "break  #",
            ],
        ],
    );
    assert_faults(
        "keys_class.cpp",
        &[
            [
                "& 1) == 0",
                "& 2) == 0",
                "1 4/a0A1",
                "missed-move",
                "& 2) == 0",
            ],
            [
                "tile == '#'",
                "r == 0 || c == 0 || !grid[r][c + 1] || grid[r + 1].empty()",
                "1 3/0#1",
                "illegal-move",
                "queue.push(",
            ],
        ],
    );
}

#[test]
fn where_the_bug_spoils_the_small_maps_too() {
    assert_faults(
        "keys.py",
        &[
            ["not in seen", "in seen", "1 2/01", "missed-move", "in seen"],
            [
                "append((nr, nc,",
                "append((nc, nr,",
                "2 3/01#/###",
                "illegal-move",
                "queue.append",
            ],
            [
                "r + dr, c + dc",
                "r + dr, c + dr",
                "1 2/01",
                "missed-move",
                "",
            ],
            [
                "r + dr, c + dc",
                "r + dr, r + dc",
                "1 3/0.1",
                "missed-move",
                "",
            ],
        ],
    );
    assert_faults(
        "keys.py",
        &[[
            "while queue:",
            "while len(queue) > 1:",
            "1 2/01",
            "stopped-early",
            "",
        ]],
    );
    assert_faults(
        "keys_levels.py",
        &[[
            "now = later",
            "now = later; break",
            "1 3/0.1",
            "stopped-early",
            "now = later",
        ]],
    );
    // As with an array of marks, in which column -1 is the last.
    let wraps = "-1 <= nc < cols) or (nr, nc - cols, keys) in seen";
    assert_faults(
        "keys.py",
        &[[
            "0 <= nc < cols)",
            wraps,
            "3 3/0../##./#1.",
            "illegal-move",
            "queue.append",
        ]],
    );
    assert_faults(
        "keys_late.py",
        &[[
            "0 <= node.y < height",
            "0 < node.y < height",
            "1 2/01",
            "missed-move",
            "",
        ]],
    );
    assert_faults(
        "budget.py",
        &[[
            "deque([(row, col,",
            "deque([(col, row,",
            "3 3/2 2/102/110/011",
            "illegal-move",
            "deque([(",
        ]],
    );
    assert_faults(
        "keys.cpp",
        &[["; queue.pop())", ";)", "1 2/01", "repeated-work", ""]],
    );
}

#[test]
fn in_java() {
    assert_faults(
        "keys.java",
        &[
            [
                "x >= cols ||",
                "x >= cols - 1 ||",
                "1 2/01",
                "missed-move",
                "x >= cols - 1",
            ],
            [
                "!queue.isEmpty(); level++",
                "!queue.isEmpty() && level < 3; level++",
                "1 5/0...1",
                "stopped-early",
                "level < 3",
            ],
            [
                "y >= rows)",
                "y > rows)",
                "1 3/0.1",
                "stopped-early",
                "char tile =",
            ],
        ],
    );
    assert_faults(
        "budget.java",
        &[[
            "to[2] < 0",
            "to[2] < -1",
            "1 2/0 0/02",
            "illegal-move",
            "addLast",
        ]],
    );
}

#[test]
fn by_its_log() {
    assert_faults(
        "budget_log.rs",
        &[["lefts >= 0", "lefts > -2", "1 2/0 0/02", "illegal-move", ""]],
    );
}

#[test]
fn for_bombs_the_first_wrong_second_is_named() {
    let (folder, file) = (Folder::new(), "bombs.cpp");
    if can_build(file) {
        folder.write(file, source(file, "? 1 : 2", "? 1 : 0"));
        folder.write("map.txt", "1 2 9\nO.\n");
        let fault = &check(&folder, "bombs", file, "")["fault"];
        let found = ["kind", "second", "line"].map(|field| &fault[field]);
        assert_eq!(found, [&json!("wrong-second"), &json!(5), &Value::Null]);
        let own = trace(&folder, "map.txt --algorithm bombs.cpp");
        assert_eq!(own[1..6], trace(&folder, "map.txt")[1..6]);
        assert_eq!(own[6], json!({"step": 5, "grid": ["O."]}));
    }
}

#[test]
fn the_report_quotes_the_line_and_its_command_opens_the_run_at_that_move() {
    let (folder, file) = (Folder::new(), "keys.py");
    if !can_build(file) {
        return;
    }
    folder.write(file, source(file, "65 == 0", "65 != 1"));
    let report = folder.run("check 1194 keys.py --save map.txt").out;
    assert!(
        report.contains("\n  keys.py:25: if tile in \"ABCDEF\" and"),
        "{report}"
    );
    assert!(!report.contains("classic"), "{report}");
    let (_, command) = report.trim_end().split_once("Watch it: gridscope").unwrap();
    folder.run(&format!("export {command} -o screen.txt")).ok();
    let screen = folder.read("screen.txt");
    assert!(
        screen.contains("▸25 ") && screen.contains("The first faulty move"),
        "{screen}"
    );
}

#[test]
fn where_a_route_is_promised_and_the_start_is_on_the_diagonal() {
    if !can_build("plain_maze.py") {
        return;
    }
    let folder = Folder::new();
    folder.write("map.txt", "2 3\n111\n111\n");
    for (bounds, to) in [
        ("nr < rows - 1 and 0 <= nc < cols", [1, 0]),
        ("nr < cols and 0 <= nc < rows", [0, 2]),
    ] {
        let text = source("plain_maze.py", "nr < rows and 0 <= nc < cols", bounds);
        folder.write("a.py", &text);
        let fault = &check(&folder, "2178", "a.py", "")["fault"];
        assert_eq!(fault["kind"], "missed-move", "{fault}");
        assert_eq!(fault["to"], serde_json::json!(to), "{fault}");
        assert_eq!(fault["line"], line_of(&text, bounds), "{fault}");
    }
}
