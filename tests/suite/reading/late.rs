//! The formats that are tried last: what they read, whom they yield to, and what they say.

use gridscope::Size;
use gridscope::internal::{Document, Format, Judge, Random, ReadOptions, RunFlags};

use crate::session::Session;
use crate::shell::Folder;

/// What `solve` prints, and its standard error.
fn solve(text: &str, flags: &str) -> (String, String) {
    let ran = Folder::new().pipe(&format!("solve {flags}"), text);
    assert_eq!(ran.status, 0, "{ran:?}");
    (ran.out.trim().replace('\n', "/"), ran.err)
}

#[test]
fn a_judges_map_is_read_in_its_format_or_that_format_is_named() {
    let mut random = Random::new(0);
    let mut named = 0;
    for number in ["2206", "14442", "1293", "7576", "994", "1261"] {
        let judge = Judge::named(number).unwrap();
        let format = Format::sent_by(judge);
        for _ in 0..700 {
            let most = random.pick(&[2, 3, 4, 10]);
            let sides = [(); 2].map(|()| random.within(judge.least_side..=most));
            let size = Size::new(sides[0], sides[1]);
            let draft = judge.fitted((judge.test_maps.random)(judge, size, &mut random));
            let text = format.write(&draft);
            match Document::read(text.as_bytes(), &ReadOptions::default()) {
                Ok(read) if read.format == format => assert_eq!(read.draft, draft, "{text}"),
                Ok(read) => {
                    assert!(read.other_formats.contains(&format), "{read:?}\n{text}");
                    named += 1;
                }
                Err(error) => assert!(error.message().contains(format.name), "{error}\n{text}"),
            }
        }
    }
    assert!(named > 200);
}

#[test]
fn the_first_format_answers_and_names_each_other_that_would_answer_otherwise() {
    for (text, answer, others) in [
        ("2 2\n01\n10\n", "3", &["boj1261"][..]),
        ("2 2\n0 1\n0 0\n", "3", &["boj7576", "boj1261"]),
        ("2 2 4\n00\n00\n", "OO/OO", &["boj14442"]),
        ("3 3\n1 0 1\n1 0 1\n1 1 1\n", "5", &["boj7576"]),
        ("[[1,1],[0,1]]", "3", &["leetcode994"]),
        // As BOJ 7576 it has no ripe cell, which is -1 as well.
        ("[[1,0],[0,1]]", "-1", &[]),
        ("2 3\n010\n000\n", "4", &[]),
        ("2 3\n010\n000\n2 3\n011\n110\n", "4", &[]),
        // Cells that count up are no labels.
        ("3 2\n1 0 0\n0 0 0\n", "3", &["maze"]),
        ("123\n456\n", "11", &[]),
        // A header that counts its rows is no row, though 2 and 3 can be the ends of a maze.
        ("2 3\n0 0\n0 0\n0 0\n", "-1", &["boj1261", "maze"]),
        ("grid = [[0,1],[1,0]], k = 1", "2", &[]),
    ] {
        let (printed, notes) = solve(text, "");
        let words: Vec<&str> = notes.split_whitespace().collect();
        let named = words.windows(2).filter(|pair| pair[0] == "--format");
        let named: Vec<&str> = named.map(|pair| pair[1]).collect();
        assert_eq!((printed.as_str(), &named[..]), (answer, others), "{text}");
    }
    assert_eq!(
        solve("2 2\n01\n10\n", "--format boj1261"),
        ("1".into(), String::new())
    );
}

#[test]
fn k_is_found_wherever_leetcode_or_a_flag_puts_it() {
    let grid = "[[0,1,1,0]]";
    for (text, flags, answer) in [
        (format!("Input: grid = {grid}, k = 2\nOutput: 3\n"), "", "3"),
        (format!("{grid}\n2\n"), "", "3"),
        (format!("k = 2\ngrid = {grid}\n"), "", "3"),
        (format!("grid =\n{grid}\nk =\n1\n"), "", "-1"),
        (format!("{grid}, k = 1"), "--breaks 2", "3"),
        (grid.into(), "--breaks 2", "3"),
        ("1 4\n0110\n".into(), "--breaks 2", "4"),
        ("0110\n".into(), "--breaks 1000000000000000000", "4"),
    ] {
        assert_eq!(solve(&text, flags).0, answer, "{text}");
    }
}

#[test]
fn a_slip_is_told_in_the_terms_of_the_format_that_was_meant() {
    for (text, place, cause) in [
        (
            "3 4\n0100\n0120\n0000\n",
            (3, 3),
            "a boj2206 map has '0' or '1'",
        ),
        ("3 4\n0100\n0000\n", (3, 5), "ends after 2 rows"),
        ("2 3 1\n010\n001\n", (3, 3), "this corner is not open"),
        ("2 3 -1\n010\n000\n", (1, 5), "breaks cannot be -1"),
        (
            "3 2\n0 -1 1\n0 2 0\n",
            (3, 3),
            "a boj7576 map has '0', '1' or '-1'",
        ),
        ("3 2\n0 -1 1\n0 0\n", (3, 4), "has 2 cells; expected 3"),
        ("[[0,1],[0,1]], k = 1", (1, 11), "this corner is not open"),
        ("[[0,1],[0,0]], k = -1", (1, 20), "breaks cannot be -1"),
        ("5678\n9?87\n", (2, 2), "a digits map has"),
    ] {
        let error = gridscope::read(text).unwrap_err();
        let found = (error.line(), error.column());
        assert!(
            found == place && error.message().contains(cause),
            "{text}\n{error}"
        );
    }
    // What is left of a header is no grid of costs.
    for text in ["5 5\n", "3 4\n0 2\n", "4 3 1\n0 1 0\n0 0 0\n"] {
        assert!(gridscope::read(text).is_err(), "{text}");
    }
}

#[test]
fn the_viewer_offers_each_format_and_goes_back_and_forth() {
    let mut session = Session::view_with("2 2\n01\n10\n", &RunFlags::default());
    session
        .shows("BOJ 2206")
        .shows("--format boj1261")
        .shows("R format");
    session.press("R").shows("boj2206").shows("boj1261");
    session
        .press("Down Enter End")
        .shows("BOJ 1261")
        .shows("answer 1");
    session
        .press("R Down Enter End")
        .shows("BOJ 2206")
        .shows("answer 3");
    Session::view("hill").missing("R format");
}

#[test]
fn a_save_changes_only_k_and_says_when_the_format_has_no_room_for_it() {
    let folder = Folder::new();
    let path = folder.write("a.txt", "grid = [[0,1,1,0]], k = 1 # why -1?\n");
    Session::edit_file(&path)
        .press("]")
        .shows("answer 3")
        .press("^s");
    assert_eq!(
        folder.read("a.txt"),
        "grid = [[0,1,1,0]], k = 2 # why -1?\n"
    );

    let path = folder.write("b.txt", "1 4\n0110\n");
    Session::edit_file(&path)
        .press("] ^s")
        .shows("is always 1")
        .shows("boj14442");
    assert_eq!(folder.read("b.txt"), "1 4\n0110\n");

    let path = folder.write("c.txt", "3 2\n1 0 0\n0 0 0\n");
    Session::edit_file(&path).press("Right # ^s");
    assert_eq!(folder.read("c.txt"), "3 2\n1 -1 0\n0 0 0\n");
}

#[test]
fn of_several_leetcode_cases_the_first_is_taken() {
    for (text, answer) in [
        ("[[2,1],[1,1]]\n[[2,1,1],[1,1,0],[0,1,1]]\n", "2"),
        (
            "grid = [[2,1],[1,1]]\ngrid = [[2,1,1],[1,1,0],[0,1,1]]\n",
            "2",
        ),
        ("[[2,1,1]]\n[[1,1,1]]\n", "2"),
        ("[[0,1],[1,0]]\n1\n[[0,1,1],[1,1,1],[1,0,0]]\n1\n", "2"),
    ] {
        let (printed, notes) = solve(text, "");
        assert_eq!(printed, answer, "{text}");
        assert!(notes.contains("only the first map"), "{notes}");
    }
    assert_eq!(
        solve(
            "moves = [[0,1],[1,0]]\ngrid = [[2,1,1],[1,1,0],[0,1,1]]\n",
            ""
        )
        .0,
        "4"
    );
}

#[test]
fn what_is_nearly_a_late_format_is_told_so() {
    for (text, told) in [
        ("grid = [[0,1,1],[1,2,1],[1,0,0]], k = 3", "'2'"),
        ("1 2 1\n1 1 2\n", "--format digits"),
        ("3 4\n1163\n1381\n2136\n", "may instead be a digits map"),
        ("1 -1 0\n0 0 0\n", "--format boj7576"),
    ] {
        let ran = Folder::new().pipe("solve", text);
        assert!(
            ran.out.is_empty() && ran.err.contains(told),
            "{text}: {}",
            ran.err
        );
    }
}

#[test]
fn a_save_keeps_the_later_cases_and_says_what_becomes_of_a_cost() {
    let folder = Folder::new();
    let path = folder.write("a.txt", "[[0,1],[1,0]]\n1\n[[0,1,1],[1,1,1],[1,0,0]]\n1\n");
    Session::edit_file(&path).press("] ^s");
    assert_eq!(
        folder.read("a.txt"),
        "[[0,1],[1,0]]\n2\n[[0,1,1],[1,1,1],[1,0,0]]\n1\n"
    );

    let path = folder.write("b.txt", "4 3\n0110\n0111\n0010\n");
    Session::edit_file(&path)
        .press("Right 5 ^s")
        .shows("Each cost that boj1261 lacks is written as 0.");
}
