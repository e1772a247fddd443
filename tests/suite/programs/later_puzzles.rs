//! Programs for breach, spread and terrain: right ones are followed, and planted bugs are found.

use super::faults::assert_faults;
use super::{can_build, source, trace};
use crate::shell::Folder;

#[test]
fn a_right_program_is_followed_with_no_illegal_move() {
    let folder = Folder::new();
    folder.write("nothing-ripe", "2 2\n0 -1\n0 0\n");
    for (file, maps) in [
        ("breach.py", &["four-walls", "too-thick"][..]),
        ("spread.py", &["four-waves", "sealed-off", "nothing-ripe"]),
        ("terrain.py", &["fewest-walls", "hill"]),
        ("terrain.cpp", &["fewest-walls", "mountain-pass"]),
    ] {
        folder.write(file, source(file, "", ""));
        for map in maps.iter().filter(|_| can_build(file)) {
            let own = trace(&folder, &format!("{map} --algorithm {file}"));
            assert_eq!(own.last(), trace(&folder, map).last(), "{file} on {map}");
            assert!(own.iter().all(|line| !line.to_string().contains("illegal")));
            let screen = format!("export {map} --vs {file} --at end --screen 160x45 -o end.txt");
            folder.run(&screen).ok();
            assert!(
                !folder.read("end.txt").contains("not shown"),
                "{file} on {map}"
            );
        }
    }
}

#[test]
fn in_a_breach() {
    let spent = "6 3/000/110/000/011/111/000";
    assert_faults(
        "breach.py",
        &[
            [
                "(y, x, now) in seen",
                "(y, x, 0) in seen or (y, x, 1) in seen",
                spent,
                "missed-move",
                "or (y, x, 1)",
            ],
            [
                "now > breaks",
                "now > breaks + 1",
                "1 4/0110",
                "illegal-move",
                "queue.append",
            ],
            [
                "now > breaks",
                "now >= breaks",
                "1 3/010",
                "missed-move",
                "now >= breaks",
            ],
            [
                "return cells",
                "return cells - 1",
                spent,
                "wrong-report",
                "",
            ],
        ],
    );
}

#[test]
fn of_two_branches_the_one_for_the_tile_is_blamed() {
    let spent = "6 3/000/110/000/011/111/000";
    let forgetful = "all((y, x, n) not in cells for n in (0, 1))";
    assert_faults(
        "breach_branches.py",
        &[
            [
                "(y, x, broken) not in cells",
                forgetful,
                spent,
                "missed-move",
                forgetful,
            ],
            [
                "not broken and",
                "not broken and y < 4 and",
                spent,
                "missed-move",
                "y < 4",
            ],
        ],
    );
}

#[test]
fn a_stack_in_place_of_a_queue_is_told_to_look_at_its_order() {
    for (puzzle, file) in [("2206", "breach_branches.py"), ("7576", "spread.py")] {
        if !can_build(file) {
            return;
        }
        let folder = Folder::new();
        let text = source(file, "popleft()", "pop()");
        // Its last pop is no longer the latest day.
        let text = text
            .replace("last = 0", "last = most = 0")
            .replace("return last", "return most");
        let text = text.replace("box[y][x] = 1", "box[y][x], most = 1, max(most, last + 1)");
        folder.write(file, text);
        let report = folder.run(&format!("check {puzzle} {file} --json"));
        assert!(
            report.out.contains("Look at the order of its pops"),
            "{}",
            report.out
        );
    }
}

#[test]
fn in_a_spread() {
    let two_ends = "5 2/1 0 0 0 1/-1 -1 -1 -1 -1";
    assert_faults(
        "spread.py",
        &[
            [
                "flood(ripe)",
                "flood(ripe[:1])",
                two_ends,
                "missed-move",
                "",
            ],
            [
                "flood(ripe)",
                "max(flood([it]) for it in ripe)",
                two_ends,
                "missed-move",
                "!= 0",
            ],
            [
                "box[y][x] != 0",
                "box[y][x] == 1",
                "3 2/1 -1 0/0 -1 0",
                "illegal-move",
                "last + 1",
            ],
            [
                "0 <= y < rows",
                "0 < y < rows",
                "3 2/0 -1 0/1 0 0",
                "missed-move",
                "0 < y",
            ],
            [
                "-1 if any(0 in row for row in box) else days",
                "days",
                "3 2/1 -1 0/0 -1 0",
                "wrong-report",
                "",
            ],
            ["else days", "else days + 1", two_ends, "wrong-report", ""],
        ],
    );
}

#[test]
fn on_a_terrain() {
    let turns_back = "3 5/000/110/000/011/000";
    assert_faults(
        "terrain.cpp",
        &[
            [
                "cost >= best[y][x]",
                "best[y][x] < 1 << 30",
                turns_back,
                "missed-move",
                "< 1 << 30",
            ],
            // Left and up are turned down on two lines, and nothing says which is which.
            ["x < 0 ||", "x < c ||", turns_back, "missed-move", ""],
            [
                "cols - 1] <<",
                "cols - 1] + 1 <<",
                turns_back,
                "wrong-report",
                "",
            ],
        ],
    );
    assert_faults(
        "terrain.py",
        &[
            ["(0, -1), (-1, 0), ", "", turns_back, "missed-move", ""],
            [
                "total < best.get((y, x), 10**9)",
                "total < best.get((y, x), 10**9) and (y, x) != (1, 2)",
                turns_back,
                "missed-move",
                "!= (1, 2)",
            ],
        ],
    );
}
