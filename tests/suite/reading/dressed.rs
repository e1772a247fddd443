//! Random maps, dressed as people keep them, must read as the same map or be refused.

use gridscope::internal::{Document, Map, Origin, Random, ReadOptions};
use gridscope::{Pos, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::maps;

/// The wall, the floor, the start and the exit.
const TILE_SETS: [&str; 15] = [
    "#.SE", "# SE", "#.SG", "# AB", "#.sg", "*.ST", "* SE", "% P.", "XOAB", "X.SE", "█ SE",
    "⬛⬜SE", "#_SX", "#-SE", "#.01",
];
const SEPARATORS: [&str; 6] = ["", "", " ", ",", "\t", ", "];

/// Rows of `#`, `.`, `0` and `1`.
type Plan = Vec<Vec<u8>>;

fn plan(random: &mut Random) -> Plan {
    let (rows, cols) = (random.within(2..=7), random.within(3..=9));
    let is_walled = rows > 3 && cols > 3 && random.chance(40);
    let mut plan = vec![vec![b'.'; cols]; rows];
    let mut inner = Vec::new();
    for (row, cells) in plan.iter_mut().enumerate() {
        for (col, cell) in cells.iter_mut().enumerate() {
            let is_edge = row % (rows - 1) == 0 || col % (cols - 1) == 0;
            if (is_walled && is_edge) || random.chance(35) {
                *cell = b'#';
            }
            inner.extend((!is_walled || !is_edge).then_some((row, col)));
        }
    }
    random.shuffle(&mut inner);
    for (&(row, col), tile) in inner.iter().zip(*b"01#.") {
        plan[row][col] = tile;
    }
    plan
}

struct Dressed {
    plan: Plan,
    text: String,
    /// Whether blank space leaves it open where the map ends, or what its cells are.
    is_ambiguous: bool,
}

fn dressed(random: &mut Random) -> Dressed {
    let plan = plan(random);
    let glyphs: Vec<char> = random.pick(&TILE_SETS).chars().collect();
    let glyph = |tile: &u8| glyphs[b"#.01".iter().position(|known| known == tile).unwrap()];
    let cells: Vec<Vec<String>> = plan
        .iter()
        .map(|row| row.iter().map(|tile| glyph(tile).to_string()).collect())
        .collect();
    let mut is_ambiguous = false;
    let mut lines = match random.below(10) {
        0..=3 => literal(&cells, random),
        4 => markdown(&cells, glyphs[1]),
        _ => {
            let separator = random.pick(&SEPARATORS);
            is_ambiguous = glyphs[1] == ' ' && matches!(separator, "" | " ");
            plain(&cells, separator, random)
        }
    };
    lines = wrapped(lines, random);
    let ending = random.pick(&["\n", "\n", "\r\n"]);
    let text = lines.join(ending) + random.pick(&[ending, ""]);
    Dressed {
        plan,
        text,
        is_ambiguous,
    }
}

fn plain(cells: &[Vec<String>], separator: &str, random: &mut Random) -> Vec<String> {
    let is_sheet = matches!(separator, "," | "\t");
    let row = |cells: &Vec<String>| {
        let cells: Vec<&str> = cells
            .iter()
            .map(|cell| if is_sheet { cell.trim() } else { cell })
            .collect();
        cells.join(separator)
    };
    let mut lines: Vec<String> = cells.iter().map(row).collect();
    let cols = cells[0].len();
    let numbered = |lines: &[String], first: usize, gap: &str| -> Vec<String> {
        (first..)
            .zip(lines)
            .map(|(number, line)| format!("{number}{gap}{line}"))
            .collect()
    };
    let letters: Vec<String> = ('A'..).take(cols).map(String::from).collect();
    match random.below(9) {
        0 => lines.insert(
            0,
            format!(
                "{} {cols}{}",
                cells.len(),
                random.pick(&["", " # N M", " // size"])
            ),
        ),
        1 if is_sheet => {
            let labels: Vec<String> = (0..cols).map(|col| col.to_string()).collect();
            lines = numbered(&lines, 0, separator);
            lines.insert(0, format!("{separator}{}", labels.join(separator)));
        }
        2 if is_sheet => lines.insert(0, letters.join(separator)),
        3 => lines = numbered(&lines, random.below(2), ": "),
        4 => {
            let row = random.below(lines.len());
            // After nothing but blanks, a comment has its line to itself.
            if lines[row].contains(|c| c != ' ') {
                lines[row] += random.pick(&[" // a row", " /* here */", "  <- look"]);
            }
        }
        5 => {
            let numbers = (1..=lines.len()).rev();
            lines = numbers
                .zip(lines)
                .map(|(number, line)| format!("{number}: {line}"))
                .collect();
        }
        6 if !is_sheet => {
            for (row, line) in lines.iter_mut().enumerate() {
                line.insert_str(0, if row == 0 { "Input: " } else { "       " });
            }
        }
        _ => {}
    }
    lines
}

fn markdown(cells: &[Vec<String>], floor: char) -> Vec<String> {
    let mut lines: Vec<String> = cells
        .iter()
        .map(|row| format!("| {} |", row.join(" | ")))
        .collect();
    let rule = format!("|{}", "---|".repeat(cells[0].len()));
    if floor == ' ' {
        lines.insert(0, format!("|{}", "   |".repeat(cells[0].len())));
    }
    lines.insert(1, rule);
    lines
}

fn literal(cells: &[Vec<String>], random: &mut Random) -> Vec<String> {
    let (opening, brackets, closing, comment) = random.pick(&[
        ("maze = [", ["[", "]"], "]", "  # a row"),
        ("grid = np.array([", ["[", "]"], "], dtype=str)", " # 한 줄"),
        ("MAZE = (", ["(", ")"], ")", " # it's [1]"),
        (
            "char[][] m = new char[][] {",
            ["{", "}"],
            "};",
            " // \"first\"",
        ),
        ("const char m[7][9] = {", ["{", "}"], "};", " /* row */"),
        ("const maze = [", ["[", "]"], "];", " // (0, 0)"),
        ("let maze = vec![", ["vec![", "]"], "];", " // top"),
        ("{\"maze\": [", ["[", "]"], "], \"name\": \"mine\"}", ""),
    ]);
    let quote = random.pick(&['"', '\'']);
    let lists_cells = random.chance(50);
    let row = |row: &Vec<String>| {
        if !lists_cells {
            return format!("{quote}{}{quote}", row.concat());
        }
        let quoted: Vec<String> = row
            .iter()
            .map(|cell| format!("{quote}{cell}{quote}"))
            .collect();
        format!("{}{}{}", brackets[0], quoted.join(", "), brackets[1])
    };
    let rows: Vec<String> = cells.iter().map(row).collect();
    if random.chance(30) {
        return vec![format!("{opening}{}{closing}", rows.join(", "))];
    }
    let mut lines = vec![opening.to_owned()];
    for row in rows {
        lines.push(format!(
            "    {row},{}",
            if random.chance(20) { comment } else { "" }
        ));
    }
    lines.push(closing.to_owned());
    if comment.contains('#') && random.chance(50) {
        lines.insert(0, random.pick(&["# Q1", "#######", "# S to E"]).to_owned());
    }
    if random.chance(30) {
        lines.insert(0, "moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]".to_owned());
        lines.push("start = (0, 0)".to_owned());
    }
    lines
}

fn wrapped(mut lines: Vec<String>, random: &mut Random) -> Vec<String> {
    let has_quotes = lines.concat().contains(['"', '\'', '*']);
    let (opening, closing) = match random.below(10) {
        0 => ("```text", "```"),
        1 if !has_quotes => ("maze = \"\"\"", "\"\"\".splitlines()"),
        2 if !has_quotes => ("const m = `", "`;"),
        3 if !has_quotes => ("/*", "*/"),
        4 => ("예제 입력 1", "예제 출력 1"),
        5 => {
            return lines
                .iter()
                .map(|line| format!("//{line}"))
                .chain(["//".to_owned()])
                .collect();
        }
        6 => ("----- Level 1 -----", "*** The End ***"),
        7 => ("<pre>", "</pre>"),
        _ => return lines,
    };
    let may_share_a_line = opening.ends_with(['"', '`', '*', '>']);
    if may_share_a_line && random.chance(40) {
        lines[0].insert_str(0, opening);
    } else {
        lines.insert(0, opening.to_owned());
    }
    match lines.last_mut() {
        Some(last) if may_share_a_line && random.chance(40) => *last += closing,
        _ => lines.push(closing.to_owned()),
    }
    lines
}

/// The map that the text reads as, and whether the reader said that it had to decide its extent.
fn read(text: &str) -> Option<(Plan, bool)> {
    let document = Document::read(text.as_bytes(), &ReadOptions::default()).ok()?;
    document.build().ok()?;
    let size = document.draft.size();
    let row = |row| {
        (0..size.cols)
            .map(|col| document.draft.glyph(Pos::new(row, col)))
            .collect()
    };
    let notes: String = document.notes.iter().map(|note| note.english()).collect();
    let has_decided = notes.contains("blank") || notes.contains("spaces");
    Some(((0..size.rows).map(row).collect(), has_decided))
}

proptest! {
    #![proptest_config(maps::seeded(6000))]

    #[test]
    fn a_dressed_map_reads_as_itself_or_is_refused(seed: u64) {
        let dressed = dressed(&mut Random::new(seed));
        if let Some((plan, has_decided)) = read(&dressed.text) {
            let is_excused = dressed.is_ambiguous && has_decided;
            prop_assert!(plan == dressed.plan || is_excused, "{}", dressed.text);
        }
    }
}

proptest! {
    #![proptest_config(maps::seeded(4000))]

    #[test]
    fn a_damaged_text_that_opens_can_be_edited_and_saved(
        seed: u64,
        damage in prop::collection::vec((any::<Index>(), select(&b"\n \t,|\"'`[]{}()=:#/*.01SE"[..])), 0..6),
    ) {
        let mut random = Random::new(seed);
        let mut bytes = dressed(&mut random).text.into_bytes();
        for (place, byte) in damage {
            bytes.insert(place.index(bytes.len()), byte);
        }
        let Ok(map) = Map::read(Origin::Stdin, &bytes, ReadOptions::default()) else {
            return Ok(());
        };
        let mut draft = map.document.draft.clone();
        let Size { rows, cols } = draft.size();
        draft.resize(Size::new(rows + random.below(2), cols + random.below(2)));
        draft.paint(random.pos(draft.size()), draft.spec.palette[1]);
        let saved = map.text_of(&draft, map.document.format);
        if saved.losses.is_empty() && draft.spec.parameters.is_empty() {
            let back = Map::read(Origin::Stdin, saved.text.as_bytes(), saved.options).unwrap();
            prop_assert!(back.document.draft == draft, "{}", saved.text);
        }
    }
}

#[test]
fn nearly_every_dressed_map_opens() {
    let texts = (0..2000).map(|seed| dressed(&mut Random::new(seed)).text);
    let refused: Vec<String> = texts.filter(|text| read(text).is_none()).collect();
    assert!(
        refused.len() <= 10,
        "{} are refused, such as {:#?}",
        refused.len(),
        &refused[..8]
    );
}
