//! Text to map: every format, the ways that people save and paste them, and faults.

mod dressed;
mod late;
mod wild;

use gridscope::internal::{Document, Draft, FORMATS, Format, Random, ReadOptions};
use gridscope::{Pos, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::maps;
use crate::shell::Folder;

/// A sample of each format, the flags that it needs, and its judge's answer.
const SAMPLES: [(&str, &str, &str, &str); 16] = [
    ("boj1194", "3 5\na.0.A\n.###.\n.#1..\n", "", "10\n"),
    ("boj17267", "3 4\n1 2\n0010\n0210\n0000\n", "", "10\n"),
    (
        "boj16918",
        "3 4 3\n.O..\n....\n...O\n",
        "",
        "...O\nO.O.\nOO..\n",
    ),
    ("cf1063b", "3 4\n2 2\n0 1\n..*.\n..*.\n....\n", "", "4\n"),
    ("leetcode864", "[\"b.A@\",\"##.a\"]\n", "", "5\n"),
    ("collect", "#######\n#z.Y@y#\n#######\n", "", "5\n"),
    ("boj2178", "3 4\n1011\n1010\n1111\n", "", "6\n"),
    ("maze", "######\n#S #E#\n#    #\n######\n", "", "5\n"),
    (
        "movingai",
        "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n",
        "--from 0,0 --to 0,2",
        "4\n",
    ),
    ("boj2206", "3 4\n0110\n0111\n0010\n", "", "6\n"),
    ("boj14442", "2 4 2\n0110\n1110\n", "", "5\n"),
    ("leetcode1293", "[[0,1,1],[1,1,0]]\n2\n", "", "3\n"),
    ("boj7576", "3 2\n0 -1 1\n0 0 0\n", "", "4\n"),
    ("leetcode994", "[[2,1,0],[0,1,1]]\n", "", "3\n"),
    ("boj1261", "4 2\n0110\n1010\n", "", "2\n"),
    ("digits", "1911\n1131\n", "", "6\n"),
];

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines()
        .map(|line| change(line) + "\n")
        .collect::<String>()
        .into()
}

/// The same map as people really save, type or paste it.
fn messy_forms(format: &str, text: &str, answer: &str) -> Vec<Vec<u8>> {
    let wide = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let mut forms: Vec<Vec<u8>> = vec![
        text.trim_end().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\n\n").into(),
        text.replace(' ', "\u{a0}").into(),
        format!("\u{feff}\n \n{text}\n\n\x1a").into(),
        format!("Sample input 1\n{text}Sample output 1\n{answer}").into(),
        format!("예제 입력 1 복사\n{text}\n예제 출력 1 복사\n{answer}").into(),
        format!("`\n{text}`\n").into(),
        format!("My map:\n```text\n{text}```\nWhy is this wrong?\n").into(),
        [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", text.as_bytes()].concat(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        each_line(text, |line| format!("    {line} \t")),
        each_line(text, |line| format!("> {line}")),
    ];
    if !matches!(format, "maze" | "movingai") && !text.starts_with('[') {
        let is_row = |line: &str| !line.contains(' ');
        // With its cells apart, a map of BOJ 1261 is one of BOJ 7576.
        let separators = [" ", ",", ", ", "\t"];
        for separator in separators.into_iter().filter(|_| format != "boj1261") {
            let parted = |line: &str| {
                line.chars()
                    .map(String::from)
                    .collect::<Vec<_>>()
                    .join(separator)
            };
            forms.push(each_line(text, |line| {
                if is_row(line) {
                    parted(line)
                } else {
                    line.to_owned()
                }
            }));
        }
        forms.push(each_line(text, |line| {
            if is_row(line) {
                format!("\"{line}\",")
            } else {
                line.to_owned()
            }
        }));
    }
    forms
}

#[test]
fn every_format_is_found_from_its_content_and_gives_its_judges_answer() {
    assert!(
        FORMATS
            .iter()
            .map(|format| format.name)
            .eq(SAMPLES.map(|sample| sample.0))
    );
    for (format, text, flags, answer) in SAMPLES {
        assert_eq!(
            Document::read(text.as_bytes(), &ReadOptions::default())
                .unwrap()
                .format
                .name,
            format
        );
        assert_eq!(
            Folder::new().pipe(&format!("solve {flags}"), text).ok(),
            answer,
            "{format}"
        );
    }
}

#[test]
fn a_messy_map_reads_as_the_clean_one() {
    for (format, text, _, answer) in SAMPLES {
        let read =
            |bytes: &[u8]| Document::read(bytes, &ReadOptions::default()).map(|found| found.draft);
        for form in messy_forms(format, text, answer) {
            assert_eq!(
                read(&form),
                read(text.as_bytes()),
                "{:?}",
                String::from_utf8_lossy(&form)
            );
        }
    }
}

#[test]
fn what_is_passed_over_is_reported() {
    let ran = Folder::new().pipe("solve", "Maze 3\n1 3\n0.1\nOutput\n2\n");
    assert_eq!(
        ran.err,
        "<stdin>: skipped line 1 (Maze 3)\n<stdin>: skipped lines 4-5 (Output ...)\n"
    );
    assert_eq!(ran.ok(), "2\n");
}

#[test]
fn a_map_without_a_header_takes_flags_and_names_those_it_lacks() {
    let folder = Folder::new();
    assert_eq!(folder.pipe("solve", "a0A1\n").ok(), "4\n");
    assert_eq!(
        folder.pipe("solve --left 1 --right 0", "020\n000\n").ok(),
        "4\n"
    );
    assert_eq!(folder.pipe("solve --seconds 3", "O...\n").ok(), "..OO\n");
    folder
        .pipe("solve", "020\n000\n")
        .refused("--left N and --right N");
    folder.pipe("solve", "O...\n").refused("--seconds N");
    folder
        .pipe("solve", SAMPLES[8].1)
        .refused("--from ROW,COL and --to ROW,COL");
}

#[test]
fn a_map_that_could_be_two_is_refused_until_its_format_is_named() {
    let folder = Folder::new();
    let text = "2 2\n10\n11\n";
    folder.pipe("solve", text).refused("--format");
    assert_eq!(
        ["boj1194", "boj2178"]
            .map(|name| folder.pipe(&format!("solve --format {name}"), text).ok()),
        ["1\n", "3\n"]
    );
}

#[test]
fn an_error_names_a_flag_on_the_command_line_but_not_in_the_library() {
    let cases = [
        (
            "1 3\n..1\n",
            "lacks a start; expected a '0' in it",
            ", or --from ROW,COL",
        ),
        (
            "1 3\n0..\n",
            "lacks an exit; expected a '1' in it",
            ", or --to ROW,COL",
        ),
        (
            "020\n",
            "the budget of right moves",
            "; expected --left N and --right N",
        ),
        (
            "O...\n",
            "lacks the number of seconds",
            "; expected --seconds N",
        ),
        (
            SAMPLES[8].1,
            "lacks a start and an exit",
            "; expected --from ROW,COL and --to ROW,COL",
        ),
        (
            "2 2\n10\n11\n",
            "(0 is a wall)",
            "; say which with --format",
        ),
    ];
    for (text, ending, advice) in cases {
        let error = gridscope::read(text).unwrap_err();
        assert!(error.message().ends_with(ending), "{error}");
        assert!(!format!("{error} {error:?}").contains("--"), "{error:?}");
        let for_the_user = format!("{}{advice}\n", error.message());
        Folder::new().pipe("solve", text).refused(&for_the_user);
    }
}

#[test]
fn an_error_is_a_plain_value() {
    fn is_plain<T: std::error::Error + Clone + Eq + Send + Sync + std::panic::UnwindSafe>(
        error: T,
    ) -> bool {
        error == error.clone()
    }
    let [start, exit] = ["1 2\n.1", "1 2\n0."].map(|text| gridscope::read(text).unwrap_err());
    assert_ne!(start, exit);
    assert!(is_plain(start));
}

#[test]
fn rows_without_a_header_go_to_the_format_with_the_best_evidence() {
    for (row, flags, format) in [
        ("0.1?", "", "boj1194"),
        ("a.@?", "", "collect"),
        ("['a.@?']", "", "leetcode864"),
        ("S.0?", "", "boj1194"),
        ("012?", "", "boj17267"),
        ("..O?", "", "boj16918"),
        ("....", "", "boj16918"),
        ("..*?", "--left 1", "cf1063b"),
        ("0.*?", "--left 1", "boj17267"),
        ("..*?", "--left 1 --seconds 1", "boj16918"),
    ] {
        let ran = Folder::new().pipe(&format!("solve {flags}"), row);
        ran.refused(&format!(" {format} map "));
    }
}

#[test]
fn a_header_of_an_unknown_length_is_told_the_known_ones() {
    Folder::new()
        .pipe("solve", "1 2 3 4 5\n0.\n")
        .refused("has 5 numbers; expected 2 (keys, breach, spread or terrain), 3 (bombs or breach), 4 (budget), 6 (budget)");
}

#[test]
fn each_kind_of_tile_that_a_format_cannot_hold_is_one_loss() {
    let draft = maps::read("2 4\n0aAb\nB..1\n").document.draft;
    let losses = Format::named("boj2178").unwrap().losses(&draft);
    let losses: Vec<&str> = losses.iter().map(|loss| loss.english()).collect();
    let expected =
        ["key", "door"].map(|tile| format!("The {tile} tiles do not fit boj2178 as they are."));
    assert_eq!(losses, expected);
}

#[test]
fn a_fault_has_its_place_and_its_cause() {
    let faults: [(&[u8], usize, usize, &str); 15] = [
        (b"", 1, 1, "empty"),
        (b"'", 1, 1, "empty"),
        (b"\"\"\"\n`\n", 1, 1, "not a map"),
        (b"2 3\n0.#\n.?1\n", 3, 2, "unknown tile '?'"),
        (b"2 3\n0.#\n.1\n", 3, 3, "has 2 cells; expected 3"),
        (b"1 3\n0.1.\n", 2, 4, "has 4 cells; expected 3"),
        (b"3 3\n0.#\n..1\n", 3, 4, "ends after 2 rows; expected 3"),
        (b"1 3\n0.1\n...\n", 3, 1, "one row too many"),
        (b"2 2\n0.\n10\n", 3, 2, "a second start"),
        (b"1 3\n..1\n", 2, 1, "lacks a start"),
        (b"99999999 5\n", 1, 1, "at most 4096"),
        (b"1 1\n-1 0\n2\n", 2, 1, "expected 0 to 10^18"),
        (b"1 1 1000000000000000001\n.\n", 1, 5, "expected 0 to 10^18"),
        (b"#@.@a#\n", 1, 4, "part 2"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", 1, 8, "binary"),
    ];
    for (text, line, column, cause) in faults {
        let error = gridscope::read(text).unwrap_err();
        assert!(
            (error.line(), error.column()) == (line, column) && error.message().contains(cause),
            "{error}"
        );
    }
}

/// Any map that the format can hold.
fn any_draft(format: &'static Format, random: &mut Random) -> Draft {
    let spec = format.spec;
    let size = Size::new(random.within(2..=6), random.within(2..=9));
    let mut draft = Draft {
        objective: format.objective,
        ..Draft::blank(spec, size)
    }
    .with_numbers(&[0, 1].map(|_| random.below(30) as u64));
    let tiles: Vec<u8> = (0..=u8::MAX)
        .filter(|&tile| format.written(tile).is_some() && Some(tile) != spec.start)
        // Later letters may be a maze's own walls, floor and marks.
        .filter(|tile| format.name != "maze" || b".#1abcdABCD".contains(tile))
        .collect();
    for _ in 0..size.rows * size.cols / 2 {
        draft.paint(
            random.pos(size),
            if random.chance(50) {
                spec.palette[1]
            } else {
                random.pick(&tiles)
            },
        );
    }
    let ends = [
        (Pos::default(), spec.start),
        (Pos::new(size.rows - 1, size.cols - 1), draft.exit_glyph()),
    ];
    for (corner, glyph) in ends.into_iter().filter(|_| format.name != "movingai") {
        if let Some(glyph) = glyph {
            draft.paint(corner, glyph);
        }
    }
    draft.open_corners();
    if format.name == "boj2206" {
        draft = draft.with_numbers(&[1]);
    }
    draft
}

/// Half of the time, one that means something to the reader.
fn any_byte() -> impl Strategy<Value = u8> {
    prop_oneof![any::<u8>(), select(&b"\n \"[],012.#@O"[..])]
}

/// The notes and the errors that reading the bytes gives.
fn all_that_is_said(bytes: &[u8], format: Option<&'static Format>) -> String {
    let options = ReadOptions {
        format,
        ..ReadOptions::default()
    };
    let document = match Document::read(bytes, &options) {
        Ok(document) => document,
        Err(error) => return error.to_string(),
    };
    let notes = document.notes.iter().map(|note| note.english().to_owned());
    let error = document.build().err().map(|error| error.to_string());
    notes.chain(error).collect()
}

proptest! {
    #![proptest_config(maps::seeded(3000))]

    #[test]
    fn writing_and_reading_back_gives_the_same_map(format in select(&FORMATS[..]), seed: u64) {
        let draft = any_draft(format, &mut Random::new(seed));
        let text = format.write(&draft);
        let options = ReadOptions { format: Some(format), ..ReadOptions::default() };
        let back = Document::read(text.as_bytes(), &options);
        // Many doors with no key could be a maze's floor.
        prop_assume!(!back.as_ref().is_ok_and(|read| read.doubt.is_some()));
        prop_assert_eq!(back.map(|read| read.draft), Ok(draft), "{}", text);
    }

    #[test]
    fn no_bytes_make_the_reader_panic_or_send_a_control_character(
        sample in select(&SAMPLES[..]),
        format in prop::option::weighted(0.3, select(&FORMATS[..])),
        form: Index,
        edits in prop::collection::vec((any::<Index>(), 0..4usize, any_byte()), 1..6),
    ) {
        let mut bytes = form.get(&messy_forms(sample.0, sample.1, sample.3)).clone();
        for (place, length, byte) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), [byte]);
        }
        let said = all_that_is_said(&bytes, format);
        prop_assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{:?}", said);
    }
}
