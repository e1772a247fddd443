//! Mazes as people keep them, a few of each kind.

use gridscope::Pos;
use gridscope::internal::{Document, ReadOptions};

use crate::shell::Folder;

/// Asserts the map, as rows of BOJ 1194's tiles parted by slashes, and words of its notes.
#[track_caller]
fn reads(text: &str, rows: &str, said: &str) {
    let document = Document::read(text.as_bytes(), &ReadOptions::default());
    let document = document.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(document.doubt, None, "{text}");
    let size = document.draft.size();
    let row = |row| {
        (0..size.cols)
            .map(|col| char::from(document.draft.glyph(Pos::new(row, col))))
            .collect::<String>()
    };
    let found: Vec<String> = (0..size.rows).map(row).collect();
    assert_eq!(found.join("/"), rows, "{text}");
    let notes: String = document.notes.iter().map(|note| note.english()).collect();
    assert!(
        notes.contains(said),
        "'{said}' is not in '{notes}', for:\n{text}"
    );
}

#[test]
fn the_tiles_are_inferred_and_named() {
    for (text, said) in [
        ("A #\n# B\n", "wall '#', floor ' ', start 'A', exit 'B'"),
        ("s.*\n*.t\n", "wall '*', floor '.', start 's', exit 't'"),
        ("SOX\nXOT\n", "wall 'X', floor 'O'"),
        ("S_#\n#_X\n", "exit 'X'"),
        ("P %\n% .\n", "start 'P', exit '.'"),
        ("S⬜⬛\u{fe0f}\n⬛⬜E\n", "wall '⬛', floor '⬜'"),
        ("S ┐\n└ G\n", "wall '┐' '└'"),
        ("S-#\n#-F\n", "floor '-'"),
        ("S.~\n~.E\n", "wall '~'"),
    ] {
        reads(text, "0.#/#.1", said);
    }
    reads("■■■■\n■S   ■\n■■E ■\n", "####/#0.#/##1#", "wall '■'");
    reads(
        "+-+-+\n|S| |\n+ + +\n|   E\n+---+\n",
        "#####/#0#.#/#.#.#/#...1/#####",
        "wall '+' '-' '|'",
    );
    reads(
        "11111\n12031\n11111\n",
        "#####/#0.1#/#####",
        "start '2', exit '3'",
    );
    reads("S.gG\n##.E\n", "0.gG/##.1", "keys and doors 'G' 'g'");
    reads("S.G\n#.E\n", "0.1/#.1", "exit 'E' 'G'");
    reads("S. #\n##.E\n", "0..#/##.1", "floor ' ' '.'");
}

#[test]
fn blanks_part_cells_or_are_floor() {
    reads("['---', 'S#E']", ".../0#1", "floor '-'");
    reads("S|-|#\n#|-|E\n", "0.#/#.1", "floor '-'");
    reads(
        "  0 1 2\n0 S # E\n1 NaN NaN NaN\n",
        "0#1/...",
        "floor 'NaN'",
    );
    reads("S . #\n# . E\n", "0.#/#.1", "");
    reads("S   .   #\n#   .   E\n", "0.#/#.1", "");
    reads(
        "# # # #\n# S   #\n# # E #\n",
        "####/#0.#/##1#",
        "only separating the cells",
    );
    reads(
        "S #\n# E\n",
        "0.#/#.1",
        "spaces between the cells were read as floor",
    );
    reads("#S#\n\n#E#\n", "#0#/.../#1#", "blank line 2");
    reads("#S#\n\n#.#\n\n#E#\n", "#0#/#.#/#1#", "");
    reads(" S#\n ##\n E\n", "0#/##/1.", "was not read as floor");
    reads("   \nS  // top\n #E\n", "0../.#1", "was not read as floor");
    reads("[' S#', ' ##', ' E#']", ".0#/.##/.1#", "");
}

#[test]
fn one_row_without_blanks_does_not_make_floor_of_the_others() {
    reads(
        "#######\n# S . #\n# # E #\n#######\n",
        "####/#0.#/##1#/####",
        "only separating the cells",
    );
    Folder::new()
        .pipe("solve", "S . . .\n# # # #\nE . ..\n")
        .refused("this row has 3 cells; expected 4");
}

#[test]
fn a_banner_round_a_maze_is_no_row() {
    for banner in [
        "--- Level 1 ---",
        "----------Level 1----------",
        "---MAZE---",
        "Sample 1/2 ____________",
        "######## level 1 ########",
        "────── 미로 ──────",
        "*** Maze #1 ***",
        "[Level 1]",
        "************",
    ] {
        for (maze, rows) in [("S#E\n...", "0#1/..."), ("#S#\n# E", "#0#/#.1")] {
            reads(&format!("{banner}\n{maze}\n"), rows, "skipped line 1");
            reads(&format!("{maze}\n{banner}\n"), rows, "skipped line 3");
            reads(&format!("{banner}\n{maze}\n{banner}\n"), rows, "line 4");
        }
    }
    // These are rows: of keys and doors, and of walls.
    reads("## Abcd ##\n#S      E#\n", "##.Abcd.##/#0......1#", "");
    reads("#Abcd#\n#S E\n", "#Abcd#/#0.1..", "");
    reads("#####\nS E\n", "#####/0.1..", "");
}

#[test]
fn a_legend_that_quotes_the_tiles_is_no_row() {
    for legend in [
        "Legend: `#` wall, `.` floor",
        "'#' is a wall, '.' is floor, 'S' is the start, 'E' is the exit",
        "\"#\" = wall, \".\" = floor",
        "`#`: wall, `.`: floor",
        "- `#` wall\n- `.` floor",
        "'#'은 벽, '.'은 빈 칸",
    ] {
        for maze in ["S#E\n...", "```\nS#E\n...\n```"] {
            reads(&format!("{legend}\n\n{maze}\n"), "0#1/...", "skipped");
            reads(&format!("{maze}\n\n{legend}\n"), "0#1/...", "skipped");
        }
    }
    reads("\"S\",\"#\" // the top\n\".\",\"E\"\n", "0#/.1", "");
}

#[test]
fn a_size_above_a_maze_settles_its_margins() {
    reads("2 3\n___\nS#E\n", ".../0#1", "floor '_'");
    reads("2 3\nS\n #E\n", "0../.#1", "");
    reads("3 3\n\n S#\n #E\n", ".../.0#/.#1", "");
    reads("3 2\nS.#\n#.E\n", "0.#/#.1", "columns, then rows");
    reads("2x3\nS.#\n#.E\n", "0.#/#.1", "");
    reads("2\nS.\n#E\n", "0./#1", "skipped line 1");
    // The first three lines alone would be a map of bombs.
    reads(
        "1\n3 4\n....\n.xxE\n.Sx.\n",
        "..../.##1/.0#.",
        "skipped line 1",
    );
    Folder::new()
        .pipe("solve", "3 3\nS.#\n#.E\n")
        .refused("ends after 2 rows; expected 3");
}

#[test]
fn a_size_that_fits_tells_the_rows_from_what_stands_round_them() {
    reads("1\n3\nS#E\n.#.\n...\n", "0#1/.#./...", "skipped lines 1-2");
    reads("2 3\nS#E\n...\nNO\n", "0#1/...", "skipped line 4 (NO)");
    reads("2 3\nSFE\n.#.\n", "0F1/.#.", "keys and doors 'F'");
    let folder = Folder::new();
    for text in [
        "3 3\n0 0 0 2\n0 1 0\n0 1 0\n0 0 0\n",
        "3 3\n0 1 0\n0 1 0\n0 0 0\n0 0 0 2\n",
        "3 3\n010\n010\n000\n0 0 0 2\n",
    ] {
        let ran = folder.pipe("solve --from 0,0 --to 0,2", text);
        assert!(ran.err.contains("skipped"), "{ran:?}");
        assert_eq!(ran.ok(), "6\n");
    }
    folder
        .pipe("solve", "2 3\nS#E\n...\n.#.\n")
        .refused("one row too many");
}

#[test]
fn a_spreadsheet_keeps_its_empty_cells_and_loses_its_labels() {
    reads(",,,\n,S,#,\n,#,E,\n", "..../.0#./.#1.", "");
    reads(
        "S,.,\n#,E,\n",
        "0../#1.",
        "empty cells at the edge were read as floor",
    );
    reads("S,⬜,\n⬛,E,\n", "0../#1.", "empty cells at the edge");
    reads("S, .,\n#, E,\n", "0./#1", "");
    reads("S,.,\n#,E\n", "0./#1", "");
    reads("S\t#\n\t\n#\tE\n", "0#/../#1", "");
    reads("A,B,C\nS,,#\n#,,E\n", "0.#/#.1", "skipped line 1 (A,B,C)");
    reads(",A,B,C\n1,S,,#\n2,#,,E\n", "0.#/#.1", "label");
    reads(
        "\"\",\"V1\",\"V2\"\n\"1\",\"S\",\"#\"\n\"2\",\".\",\"E\"\n",
        "0#/.1",
        "label",
    );
    reads("     1\tS.#\n     2\t#.E\n", "0.#/#.1", "label");
    reads("  012\n0 S.#\n1 #.E\n", "0.#/#.1", "label");
    reads(
        "|   | 0 | 1 |\n|:-:|:-:|:-:|\n| 0 | S | # |\n| 1 |   | E |\n",
        "0#/.1",
        "label",
    );
    reads(
        "\"V1\",\"V2\"\n\"S\",\"#\"\n\".\",\"E\"\n",
        "0#/.1",
        "skipped line 1",
    );
    reads(
        "     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    0    1    1\n",
        "0.#/#.1",
        "label",
    );
    reads(
        "| | 0 | 1 |\n|-|-|-|\n| **0** | S | # |\n| **1** | . | E |\n",
        "0#/.1",
        "label",
    );
    reads(
        "| | c0 | c1 |\n|-|-|-|\n| r0 | S | # |\n| r1 | . | E |\n",
        "0#/.1",
        "label",
    );
    reads("Row 1: S#\nRow 2: .E\n", "0#/.1", "label");
    reads("  0 1 (columns)\n0 S #\n1 . E\n", "0#/.1", "label");
    reads(
        "3 S . .\n2 # # .\n1 E . .\n  a b c\n",
        "0../##./1..",
        "line 4 (a b c)",
    );
    reads("2 S#\n1 .#\n0 .E\n", "0#/.#/.1", "label");
    reads("A S#\nB .#\nC .E\n", "0#/.#/.1", "label");
    reads("a b c\nS . #\n# . E\n", "0.#/#.1", "skipped line 1");
    // Two of these rows begin with 0 and 1, and are no numbered rows for that.
    for labels in ["A,B,C", "0,1,2"] {
        reads(
            &format!("{labels}\n1,1,0\n0,1,0\n1,1,1\n"),
            "0.#/#.#/..1",
            "skipped line 1",
        );
    }
    reads(
        "\"V1\",\"V2\",\"V3\"\n1,1,0\n0,1,1\n",
        "0.#/#.1",
        "skipped line 1",
    );
    reads(
        "     [,1] [,2]\n[1,] \"S\"  \"#\"\n[2,] \" \"  \"E\"\n",
        "0#/.1",
        "label",
    );
    // These numbers and letters are tiles.
    reads("0,.,#\n1,.,.\n", "0.#/1..", "");
    reads("A,B\n.,.\n", "01/..", "");
    reads("0,1,2\n0,0,0\n", "012/000", "");
    reads("0,#,1\n,,\n", "0#1", "skipped line 2 (,,)");
    reads(
        "1,0,\n1,1,\n1,0,\n1,1,\n",
        "0#/../.#/.1",
        "not read as a column",
    );
    Folder::new()
        .pipe("solve", "NaN,0,1\n1,0,1\n1,1,1\n")
        .refused(":1:1:");
    Folder::new()
        .pipe("solve", ",0,1\n1,0,1\n1,1,1\n")
        .refused("maze");
}

#[test]
fn a_dash_or_a_plus_in_a_table_is_a_cell() {
    for rule in ["|---|---|", "| - | - |", "|:-:|:-:|"] {
        let text = format!("| S | # |\n{rule}\n| - | - |\n| # | E |\n");
        reads(&text, "0#/../#1", "floor '-'");
    }
    reads(
        "| S | + |\n|---|---|\n| . | . |\n| + | E |\n",
        "0#/../#1",
        "wall '+'",
    );
}

#[test]
fn a_cell_in_a_table_may_be_marked_up() {
    for wall in ["`#`", "\\#", "**#**", "\\*", "`*`"] {
        for bar in ["|", ""] {
            let rows = [&format!("S | {wall} | E"), "--- | --- | ---", ". | . | ."];
            let text = rows.map(|row| format!("{bar} {row} {bar}\n")).concat();
            reads(&text, "0#1/...", "");
        }
    }
}

#[test]
fn a_row_may_share_its_line_with_a_caption_a_comment_or_a_fence() {
    for text in [
        "m = '''S.#\n#.E'''.split()\n",
        "```\nS.#\n#.E```\n",
        "/* S.#\n   #.E */\n",
        "<pre>S.#\n#.E</pre>\n",
        "<pre><code>S.#\n#.E\n</code></pre>\n",
        "Input: S.#\n       #.E\nOutput: 3\n",
        "Maze: S #\n      # E\n",
        "입력: S.#\n#.E\n",
        "Map: #12\nS.#\n#.E\n",
        "/**\n * S.#\n * #.E\n */\n",
        "auto m = R\"(S.#\n#.E)\";\n",
        "let m = \"\\\nS.#\n#.E\";\n",
        "S.#  # top\n#.E  // bottom\n",
        "S.#\n# the second row\n#.E\n",
        "# 2 3\n# S.#\n# #.E\n",
        "m = [\n  'S.#',  # it's first\n  # '...',\n  '#.E']  # last\n",
    ] {
        reads(text, "0.#/#.1", "");
    }
    reads("Input:  S#\n        #E\n       #  \n", ".0#/.#1/#..", "");
    reads(
        "S.#\n#.E # the way out\n",
        "0.#/#.1",
        "a part of line 2 (# the way out)",
    );
}

#[test]
fn a_literal_of_any_language_gives_its_rows() {
    for text in [
        "m = ((1, 1, 0), (0, 1, 1))",
        "1.00e+00 1.00e+00 0.00e+00\n0.00e+00 1.00e+00 1.00e+00\n",
        "[[1 1 0]\n [0 1 1]]",
        "array([[1., 1., 0.],\n       [0., 1.,\n        1.]], dtype=float32)",
        "int m[2][3] = {\n\t1, 1, 0,\n\t0, 1, 1,\n};",
        "static int[][] m = new int[][] { {1,1,0}, {0,1,1} };",
        "vector<vector<int>> m{{1,1,0},{0,1,1}};",
        "m.append([1, 1, 0])\nm.append([0, 1, 1])",
        "N = 2\ndx = [0, 1, 0, -1]\nm = [[1,1,0],[0,1,1]]\nstart = (0, 0)",
    ] {
        reads(text, "0.#/#.1", "read as boj2178");
    }
    for text in [
        "char[][] m = {\"S.#\".toCharArray(), \"#.E\".toCharArray()};",
        "String m = \"S.#\\n\" +\n  \"#.E\\n\";",
        "String m = \"S.#\" + \"\\n\" +\n  \"#.E\" + \"\\n\";",
        "m = [list('S.#'), list('#.E')]",
        "[['S' ' ' '#']\n ['#' ' ' 'E']]",
        "maze:\n  - \"S.#\"\n  - \"#.E\"\n",
        "maze:\n  - S.#\n  - #.E\n",
        r#"[["S", "\u2b1c", "\u2588"], ["\u2588", "\u2b1c", "E"]]"#,
        "[[S, ., #], [#, ., E]]",
        "WALL = '#'\nm = ['S.#', '#.E']",
    ] {
        reads(text, "0.#/#.1", "");
    }
}

#[test]
fn a_row_that_code_works_out_is_refused() {
    let folder = Folder::new();
    for (text, place) in [
        ("m = [\n '#' * 5,\n '#S#E#',\n '#' * 5,\n]", "2:6"),
        ("m = [\n 5 * '#',\n '#S#E#',\n]", "2:4"),
        ("m = [\n '#S E#',\n '#'.repeat(5),\n];", "3:5"),
        ("m = [\n '#S#E#',\n '#' + '   ' + '#',\n]", "3:6"),
        ("m = [['S','#','E'],\n ['.']*3]", "2:7"),
        ("m = [[1,1,1],\n [1] + [0,1]]", "2:6"),
        ("m.append('#' * 5)\nm.append('#S#E#')", "1:14"),
    ] {
        folder
            .pipe("solve", text)
            .refused(&format!(":{place}: this row is worked out by code"));
    }
    for text in [
        "m = ['S.#', '#.E']\nseen = [[0] * 3, [0] * 3]",
        "m = \"S.#\\n\" + \"#.E\\n\";",
        "m = \"S.#\"\n  + \"#.E\";",
        "[['S' '.' '*']\n ['*' '.' 'E']]",
        "/*\n * ['S.#',\n * '#.E'] */",
    ] {
        reads(text, "0.#/#.1", "");
    }
}

#[test]
fn a_comment_beside_a_list_is_never_the_map() {
    let list = "m = ['S.#',\n'#.E']\n";
    for comment in [
        "#########\n# BFS   #\n#########\n",
        "# hi\n",
        "#Q1\n",
        "# 1\n",
        "# 3x4\n\n",
        "# ----\nimport sys\n",
        "# S to E\n",
    ] {
        reads(&format!("{comment}{list}"), "0.#/#.1", "skipped line");
        reads(&format!("{list}{comment}"), "0.#/#.1", "skipped line");
    }
    // A drawing keeps all its rows, whatever list follows it.
    reads(&format!("S..\n###\n..E\n\n{list}"), "0../###/..1", "");
    reads(
        &format!("# # # #\n# S E #\n# # # #\n\n{list}"),
        "####/#01#/####",
        "",
    );
}

#[test]
fn a_list_among_the_rows_of_another_keeps_its_place() {
    reads(
        "m = ['S.#', '#.E']\nn = {1, name: '.', 0}",
        "0.#/#.1",
        "skipped line 2 (.)",
    );
    reads(
        "['S.#',\n'#.E',\n['...', '...']]",
        "0.#/#.1",
        "skipped line 3",
    );
}

#[test]
fn zero_and_one_are_told_apart_by_the_start_or_the_corners() {
    let folder = Folder::new();
    let list = "[[1,1,1],[1,1,0],[1,1,1]]";
    assert_eq!(folder.pipe("solve", list).ok(), "5\n");
    assert_eq!(folder.pipe("solve --from 0,2 --to 2,2", list).ok(), "4\n");
    assert_eq!(
        folder
            .pipe("solve --from 0,0 --to 0,2", "2 3\n010\n000\n")
            .ok(),
        "4\n"
    );
    assert_eq!(
        folder
            .pipe("solve --from 0,0 --to 1,1", "[[true,false],[true,true]]")
            .ok(),
        "2\n"
    );
    assert_eq!(
        folder
            .pipe("solve --from 0,0 --to 1,1", "3 3\n000\n100\n111\n0 0\n")
            .ok(),
        "2\n"
    );
    let with_places = "2 3\n1 1 0\n0 1 1\n0 0\n1 1\n";
    folder.pipe("solve", with_places).refused("--from ROW,COL");
    assert_eq!(
        folder.pipe("solve --from 0,0 --to 1,1", with_places).ok(),
        "2\n"
    );
    // BOJ 2178 would have a wall at the start.
    assert_eq!(
        folder
            .pipe("solve --from 0,1 --to 0,2", "2 3\n100\n111\n")
            .ok(),
        "1\n"
    );
    let bare = folder.pipe("solve", "111\n110\n111\n");
    assert!(bare.err.contains("--format boj2178"), "{bare:?}");
}

#[test]
fn a_ring_of_ones_that_may_be_the_wall_is_pointed_out() {
    let folder = Folder::new();
    for text in [
        "3 3\n111\n000\n111\n",
        "3 3\n1 1 1\n0 0 0\n1 1 1\n",
        "111\n000\n111\n",
    ] {
        let ran = folder.pipe("solve", text);
        assert!(ran.err.contains("--wall 1, --from and --to"), "{ran:?}");
        assert_eq!(ran.ok(), "-1\n");
        let advised = folder.pipe("solve --wall 1 --from 1,0 --to 1,2", text);
        assert_eq!(advised.ok(), "2\n");
        assert_eq!(folder.pipe("solve --format boj2178", text).err, "");
    }
    assert_eq!(folder.pipe("solve", "3 3\n110\n010\n011\n").err, "");
}

#[test]
fn a_door_with_no_key_that_may_be_a_mark_is_pointed_out() {
    let folder = Folder::new();
    for (text, answer, advice, flags, other) in [
        (
            "11111\n1S0E1\n11111\n",
            "1\n",
            "--format maze",
            "--format maze",
            "2\n",
        ),
        ("@.a.E\n#####\n", "2\n", "--exit", "--exit E", "4\n"),
    ] {
        let ran = folder.pipe("solve", text);
        assert!(ran.err.contains(advice), "{ran:?}");
        assert_eq!(ran.ok(), answer);
        assert_eq!(folder.pipe(&format!("solve {flags}"), text).ok(), other);
    }
    assert_eq!(folder.pipe("solve", "@.e.E\n#####\n").err, "");
}

#[test]
fn of_several_samples_the_first_is_taken() {
    let first = "only the first map";
    reads("S\t#\n\tE\n\t\n\nS\tE\n#\t#\n", "0#/.1/..", first);
    reads(
        "XXXX\nXSGX\nXXXX\n\nXXXX\nXGSX\nXXXX\n",
        "####/#01#/####",
        first,
    );
    reads(
        &",A,B,C\n1,S,█,E\n2,,,\n\n".repeat(2),
        "0#1/...",
        "skipped lines 5-7",
    );
    reads(
        &"A,B,C\ns,#,e\n.,.,.\n\n".repeat(2),
        "0#1/...",
        "skipped lines 5-7",
    );
    reads(&"| | |\n|-|-|\n|S|#|\n|.|E|\n\n".repeat(2), "0#/.1", first);
    reads("1|1|0\n0|1|1\n\n1|0|0\n1|1|1\n", "0.#/#.1", first);
    reads(
        "dirs = [[1,0],[0,1]]\nm = [[1,1,0],[0,1,1]]\n",
        "0.#/#.1",
        "skipped line 1",
    );
    reads("2 2\n0.\n.1\n1 2\n01\n", "0./.1", first);
    reads("2\n2 2\n0.\n.1\n1 2\n01\n", "0./.1", first);
    reads(
        "2\n3\nS#E\n.#.\n...\n3\nS.E\n...\n...\n",
        "0#1/.#./...",
        first,
    );
    reads("S#\n.E\n\nSE\n..\n", "0#/.1", first);
    reads("Maze one\nS#\n.E\nMaze two\nSE\n..\n", "0#/.1", first);
    reads(
        "0#\n..\n\n.1\n..\n",
        "0#/../.1/..",
        "both sides of blank line 3",
    );
    let ran = Folder::new().pipe("solve --seconds 1", "O.\n..\n\n..\n.O\n\nOO\n..\n");
    assert!(ran.err.contains(first) && ran.ok() == "O.\n..\n");
}

#[test]
fn a_header_may_have_a_comment_or_a_power_and_a_map_a_footer() {
    let folder = Folder::new();
    assert_eq!(
        folder.pipe("solve", "1 2 # R C\n1 0 # L R\n02\n").ok(),
        "2\n"
    );
    assert_eq!(folder.pipe("solve", "1 2 10^9\nO.\n=> 0\n").ok(), "OO\n");
    reads("1 3\n0e1\n", "0e1", "");
    assert_eq!(
        folder.pipe("solve", "1 5 1\nO....\nDone.\nFine.\n").ok(),
        "O....\n"
    );
    let text = "type octile\nheight 1\nwidth 2\nmap\n..\n*****\n(c) 2012\n";
    assert_eq!(folder.pipe("solve --from 0,0 --to 0,1", text).ok(), "1\n");
}

#[test]
fn unclear_tiles_are_refused_with_advice_that_works() {
    let folder = Folder::new();
    for (text, flags, answer) in [
        ("m=c\n:::\n", "--wall = --start m --exit c", "4\n"),
        ("SFFH\nFHFH\nHFFG\n", "--wall H", "5\n"),
        ("S10\n00E\n", "--wall 1", "3\n"),
        ("2\n3\n312\n010\n000\n3\n302\n111\n000\n", "--wall 1", "6\n"),
        (
            "3 3\n010\n000\n001\n2 3\n001\n000\n",
            "--from 0,0 --to 0,2",
            "4\n",
        ),
        ("11111\n0S0E1\n11011\n", "--wall 0", "4\n"),
        ("2 3\nS#*\n**E\n", "--wall #", "3\n"),
        ("2,1,3\n0,0,0\n", "--wall 1", "4\n"),
        ("S.0.\n#?.G\n", "--wall #", "4\n"),
        ("~~~\n~>~\n~$~\n", "--wall ~ --start > --exit $", "1\n"),
        ("🐭⬛🧀\n⬜⬜⬜\n", "--from 0,0 --to 0,2", "4\n"),
        ("M#C\n...\n", "--from 0,0 --to 0,2", "4\n"),
        (
            "{{ME, WALL, END}, {GO, GO, GO}}",
            "--wall WALL --start ME --exit END",
            "4\n",
        ),
        ("9 -1 7\n0 0 0\n", "--wall -1 --start 9 --exit 7", "4\n"),
    ] {
        let ran = folder.pipe("solve", text);
        assert!(
            !ran.err.contains("boj") && ran.err.contains("--start CHAR"),
            "{ran:?}"
        );
        ran.refused("--wall CHARS");
        assert_eq!(
            folder.pipe(&format!("solve {flags}"), text).ok(),
            answer,
            "{text}"
        );
    }
    folder
        .pipe("solve --format boj1194 --wall x", "1 2\n01\n")
        .refused("--wall does not fit boj1194");
    let ran = folder.pipe("solve", "#########\n#S\t#\n####### #\n#E\t#\n");
    assert!(!ran.err.contains("--wall"), "{ran:?}");
    ran.refused(":2:3: '\\t' stands among the cells");
    folder
        .pipe("solve --left 1", "S.E\n")
        .refused("--left does not fit this map");
}

#[test]
fn a_program_is_sent_to_check_unless_it_holds_a_map() {
    let folder = Folder::new();
    let cpp = "#include <queue>\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint main() {\n  if (c == '0') puts(\"1\");\n}\n";
    for program in [
        cpp,
        "n, m = map(int, input().split())\nseen = [[0] * m for _ in range(n)]\n",
        "import a.*;\nclass A {\n  public A(int i, int s) {}\n  public B(A o) {}\n  public C(int x, int y) {}\n}\n",
        "import a.*;\nclass A {\n  void f(int a, int b, int c) {}\n  void g(int a, int b, int c) {}\n  public h(int a, int b, int c) {}\n}\n",
        "public class Main {\n  public static void main(String[] a) {\n    System.out.println(\"@\");\n  }\n}\n",
    ] {
        folder
            .pipe("solve", program)
            .refused("did you mean `gridscope check`?");
    }
    reads(
        &format!("{cpp}/*\n1 3\n0.1\n*/\n"),
        "0.1",
        "gridscope check",
    );
}
