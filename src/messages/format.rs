//! What the reader says of a text: its formats, its faults, and what had to be decided.

use super::Message;
use super::phrases::{all_of, commas, count, either, one_of};

// The formats, and what is special to one of them.
messages! {
    BOJ1194 = "BOJ 1194" => same;
    BOJ17267 = "BOJ 17267" => same;
    BOJ16918 = "BOJ 16918 and 16919, HackerRank's Bomberman"
        => "BOJ 16918과 16919, HackerRank의 봄버맨";
    CF1063B = "Codeforces 1063B" => same;
    LEETCODE864 = "LeetCode 864: hold every key" => "LeetCode 864: 열쇠 모두 모으기";
    COLLECT = "bare rows: hold every key, of up to 26"
        => "머리글 없는 맵: 열쇠를 26개까지 모두 모으기";
    BOJ2178 = "BOJ 2178: 1 is open, corner to corner" => "BOJ 2178: 1이 길, 모서리에서 모서리까지";
    MAZE = "rows of any tiles, from a start to an exit"
        => "아무 문자로나 그린 미로, 시작 칸에서 출구까지";
    MOVINGAI = "Moving AI maps; give --from and --to" => "Moving AI 맵. --from과 --to가 필요";
    BOJ2206 = "BOJ 2206: one wall may be broken" => "BOJ 2206: 벽을 1개 부술 수 있음";
    BOJ14442 = "BOJ 14442: K walls may be broken" => "BOJ 14442: 벽을 K개 부술 수 있음";
    LEETCODE1293 = "LeetCode 1293: k walls may be broken" => "LeetCode 1293: 벽을 k개 부술 수 있음";
    BOJ7576 = "BOJ 7576: columns first; 1 is ripe, -1 empty"
        => "BOJ 7576: 열이 먼저. 1은 익음, -1은 빈칸";
    LEETCODE994 = "LeetCode 994: 2 is ripe, 0 empty" => "LeetCode 994: 2는 익음, 0은 빈칸";
    BOJ1261 = "BOJ 1261: columns first; a cell costs 0 or 1"
        => "BOJ 1261: 열이 먼저. 칸의 비용은 0 또는 1";
    DIGITS = "bare rows of digits, each the cost of its cell"
        => "머리글 없는 숫자 맵: 숫자가 그 칸의 비용";

    fits_another(first: &str, other: &str, puzzle: &str) =
        "read as {first}; if it is a {puzzle} map, give --format {other}"
        => "{first} 형식으로 읽었습니다. {puzzle} 맵이라면 --format {other} 옵션을 주세요";
    READ_AS_LEETCODE994 = "read as leetcode994, though no cell is 2; \
        if it is a maze, give --from and --to, and if walls may be broken, --breaks"
        => "2인 칸이 없지만 leetcode994 형식으로 읽었습니다. 미로라면 --from과 --to를, 벽을 부술 \
        수 있다면 --breaks를 주세요";
    READ_AS_DIGITS = "read as digits, each a cost; \
        if it is a maze, name its tiles with --wall, --start and --exit"
        => "숫자를 비용으로 보는 digits 형식으로 읽었습니다. 미로라면 --wall, --start, --exit로 \
        타일을 알려 주세요";
    may_rather_be(doubt: &Message, format: &str) = "{doubt}, which may instead be a {format} map"
        => "{doubt}. {format} 맵일 수도 있습니다";
    or_another(doubt: &Message, format: &str) = "{doubt} or a {format} one"
        => "{doubt}. {format} 맵일 수도 있습니다";
    BOJ1194_OR_BOJ2178 = "this could be a boj1194 map (0 starts) or a boj2178 one (0 is a wall)"
        => "boj1194 맵(0이 시작)인지 boj2178 맵(0이 벽)인지 알 수 없습니다";
    SEVERAL_ROBOTS = "Several '@', as in part 2 of that puzzle, are not supported"
        => "그 문제의 2부처럼 '@'가 여러 개인 맵은 지원하지 않습니다";
    READ_AS_BOJ1194 = "read as boj1194, where 0 starts; if 0 is a wall, give --format boj2178"
        => "0을 시작 칸으로 보는 boj1194 형식으로 읽었습니다. 0이 벽이라면 --format boj2178을 \
        주세요";
    READ_AS_BOJ17267 = "read as boj17267, where 2 starts; \
        if it is a maze, name its tiles with --wall, --start and --exit"
        => "2를 시작 칸으로 보는 boj17267 형식으로 읽었습니다. 미로라면 --wall, --start, --exit로 \
        타일을 알려 주세요";
    RING_READ_AS_FLOOR = "'1' runs around this map, and boj2178 reads it as floor; \
        if it is the wall, give --wall 1, --from and --to"
        => "'1'이 맵을 둘러싸고 있는데, boj2178에서는 길입니다. 벽이라면 --wall 1과 --from, \
        --to를 주세요";
    NO_KEYS_TO_COLLECT = "'@' starts a map whose goal is every key, and this one has none; \
        if it is a maze, name its exit with --exit"
        => "'@'는 열쇠를 모두 모으는 맵의 시작 칸인데, 열쇠가 없습니다. 미로라면 --exit로 출구를 \
        알려 주세요";
    MARKS_READ_AS_DOORS = "read as boj1194, where 0 starts and 'S' is a door; \
        if 'S' starts, give --format maze"
        => "0을 시작 칸, 'S'를 문으로 보는 boj1194 형식으로 읽었습니다. 'S'가 시작 칸이라면 \
        --format maze를 주세요";
    EXIT_READ_AS_DOOR = "'@' starts a map whose goal is every key, and a door here has no key; \
        if it is a maze's exit, name it with --exit"
        => "'@'는 열쇠를 모두 모으는 맵의 시작 칸인데, 열쇠가 없는 문이 있습니다. 그것이 미로의 \
        출구라면 --exit로 알려 주세요";
    no_such_format(known: &[&str]) = "expected {known}", known = one_of(known)
        => "{known} 중 하나여야 합니다", known = commas(known);
}

// Whose problem a format is.
messages! {
    COLLECT_JUDGE = "Advent of Code 2019/18" => same;
    MOVINGAI_JUDGE = "Moving AI" => same;
    NO_JUDGE = "no judge" => "출처 없음";
}

// What a format's text holds.
messages! {
    BOJ1194_INPUT = "a line 'ROWS COLS', then the rows: \
        . floor, # wall, 0 start, 1 exit, a-z keys, A-Z doors."
        => "첫 줄에 '행 열', 이어서 맵: . 빈칸, # 벽, 0 시작, 1 출구, a-z 열쇠, A-Z 문.";
    BOJ17267_INPUT = "a line 'ROWS COLS', a line 'L R', then the rows: 0 floor, 1 wall, 2 start."
        => "첫 줄에 '행 열', 둘째 줄에 'L R', 이어서 맵: 0 빈칸, 1 벽, 2 시작.";
    BOJ16918_INPUT = "a line 'ROWS COLS SECONDS', then the rows: . empty, O bomb."
        => "첫 줄에 '행 열 초', 이어서 맵: . 빈칸, O 폭탄.";
    CF1063B_INPUT = "a line 'ROWS COLS', the start's row and column counted from 1, \
        a line 'L R', then the rows: . floor, * wall."
        => "첫 줄에 '행 열', 둘째 줄에 1부터 센 시작 칸의 행과 열, 셋째 줄에 'L R', 이어서 맵: . \
        빈칸, * 벽.";
    LEETCODE864_INPUT = "a list of quoted rows: . floor, # wall, @ start, a-z keys, A-Z doors."
        => "따옴표로 감싼 행의 리스트: . 빈칸, # 벽, @ 시작, a-z 열쇠, A-Z 문.";
    COLLECT_INPUT = "bare rows: . floor, # wall, @ start, a-z keys, A-Z doors."
        => "머리글 없이 맵만: . 빈칸, # 벽, @ 시작, a-z 열쇠, A-Z 문.";
    BOJ2178_INPUT = "a line 'ROWS COLS', then the rows: 1 floor, 0 wall. \
        The way leads from the top left to the bottom right."
        => "첫 줄에 '행 열', 이어서 맵: 1 빈칸, 0 벽. 왼쪽 위에서 오른쪽 아래로 갑니다.";
    MAZE_INPUT = "rows of any tiles, such as . or a blank for floor, # wall, S start, E exit. \
        --wall, --start and --exit name the tiles."
        => "아무 문자로나 그린 맵. 예를 들어 .이나 공백은 빈칸, #은 벽, S는 시작, E는 출구. \
        --wall, --start, --exit로 타일을 지정합니다.";
    MOVINGAI_INPUT = "four lines of header, then the rows: . G and S are open, @ O T and W are \
        walls. --from and --to give the start and the exit."
        => "머리글 네 줄, 이어서 맵: . G S는 길, @ O T W는 벽. --from과 --to로 시작 칸과 출구를 \
        지정합니다.";
    BOJ2206_INPUT = "a line 'ROWS COLS', then the rows: 0 floor, 1 wall."
        => "첫 줄에 '행 열', 이어서 맵: 0 빈칸, 1 벽.";
    BOJ14442_INPUT = "a line 'ROWS COLS K', then the rows: 0 floor, 1 wall."
        => "첫 줄에 '행 열 K', 이어서 맵: 0 빈칸, 1 벽.";
    LEETCODE1293_INPUT = "a list of lists of cells, 0 floor and 1 wall; then k."
        => "2차원 리스트(0 빈칸, 1 벽), 이어서 k.";
    BOJ7576_INPUT = "a line 'COLS ROWS', then the rows, with blanks between the cells: \
        1 ripe, 0 unripe, -1 empty."
        => "첫 줄에 '열 행', 이어서 공백으로 칸을 나눈 맵: 1 익음, 0 안 익음, -1 빈칸.";
    LEETCODE994_INPUT = "a list of lists of cells: 2 ripe (rotten), 1 unripe (fresh), 0 empty."
        => "2차원 리스트: 2 익음(썩은 오렌지), 1 안 익음(싱싱한 오렌지), 0 빈칸.";
    BOJ1261_INPUT = "a line 'COLS ROWS', then the rows: 0 costs nothing to enter, and 1 costs 1."
        => "첫 줄에 '열 행', 이어서 맵: 0인 칸은 공짜, 1인 칸은 비용 1.";
    DIGITS_INPUT = "bare rows of digits: each is the cost of entering its cell."
        => "머리글 없이 숫자로 된 맵: 숫자는 그 칸에 들어가는 비용.";
}

// Faults of the text as a whole.
messages! {
    input_too_large(mib: usize) = "the input is too large; expected at most {mib} MiB"
        => "입력이 너무 큽니다. {mib} MiB 이하여야 합니다";
    BINARY = "this is binary data; expected a map as text"
        => "바이너리 데이터입니다. 맵은 텍스트여야 합니다";
    EMPTY = "the input is empty; expected a map" => "입력이 비어 있습니다. 맵이 필요합니다";
    too_many_lines(most: usize) = "too many rows; expected at most {most}"
        => "행이 너무 많습니다. {most}개 이하여야 합니다";
    ONLY_PROSE = "this is text, not a map; expected rows of tiles"
        => "맵이 아니라 글입니다. 타일로 된 행이 필요합니다";
    PROGRAM = "this is a program's source, not a map" => "맵이 아니라 프로그램 소스입니다";
    flag_misfits_format(flag: &str, format: &str) =
        "--{flag} does not fit {format}, whose tiles are fixed; expected --format maze"
        => "{format} 형식은 타일이 정해져 있어 --{flag} 옵션을 쓸 수 없습니다. --format maze를 \
        주세요";
    maze_lacks(parts: &[Message]) = "this maze lacks {parts}", parts = all_of(parts)
        => "이 미로에는 {parts}{이} 없습니다", parts = commas(parts);
    two_formats(first: &str, second: &str) = "this could be a {first} map or a {second} one"
        => "{first} 맵인지 {second} 맵인지 알 수 없습니다";
    lacks(format: &str, parts: &[Message]) =
        "this {format} map lacks {parts}", parts = all_of(parts)
        => "이 {format} 맵에는 {parts}{이} 없습니다", parts = commas(parts);
    lacks_tile(format: &str, parts: &[Message], glyph: char) =
        "this {format} map lacks {parts}; expected a '{glyph}' in it", parts = all_of(parts)
        => "이 {format} 맵에는 {parts}{이} 없습니다. '{glyph}' 칸이 있어야 합니다",
        parts = commas(parts);
    with_hint(fault: &Message, hint: &Message) = "{fault}. {hint}" => same;
}

// The same, for someone who can give flags.
messages! {
    say_which_format(doubt: &Message) = "{doubt}; say which with --format"
        => "{doubt}. --format으로 알려 주세요";
    did_you_mean_check(fault: &Message) = "{fault}; did you mean `gridscope check`?"
        => "{fault}. `gridscope check`를 쓰려던 것인가요?";
    name_the_tiles(doubt: &Message) = "{doubt}; name all the walls with --wall CHARS, \
        and if needed the other tiles with --start CHAR and --exit CHAR"
        => "{doubt}. --wall CHARS로 벽을 모두 알려 주고, 필요하면 --start CHAR와 --exit CHAR도 \
        주세요";
    maze_lacks_flags(parts: &[Message], flags: &[String]) =
        "this maze lacks {parts}; expected {flags}, \
        or its tiles named with --wall CHARS, --start CHAR and --exit CHAR",
        parts = all_of(parts), flags = all_of(flags)
        => "이 미로에는 {parts}{이} 없습니다. {flags} 옵션을 주거나, --wall CHARS, --start CHAR, \
        --exit CHAR로 타일을 알려 주세요", parts = commas(parts), flags = commas(flags);
    lacks_flags(format: &str, parts: &[Message], flags: &[String]) =
        "this {format} map lacks {parts}; expected {flags}",
        parts = all_of(parts), flags = all_of(flags)
        => "이 {format} 맵에는 {parts}{이} 없습니다. {flags} 옵션을 주세요",
        parts = commas(parts), flags = commas(flags);
    lacks_tile_or_flags(format: &str, parts: &[Message], glyph: char, flags: &[String]) =
        "this {format} map lacks {parts}; expected a '{glyph}' in it, or {flags}",
        parts = all_of(parts), flags = all_of(flags)
        => "이 {format} 맵에는 {parts}{이} 없습니다. '{glyph}' 칸을 넣거나 {flags} 옵션을 주세요",
        parts = commas(parts), flags = commas(flags);
}

// Faults of a header.
messages! {
    odd_header(numbers: usize, known: &[Message]) =
        "this header has {numbers}; expected {known}",
        numbers = count(numbers, "number", "numbers"),
        known = commas(known)
        => "머리글에 숫자가 {numbers}개 있습니다. 가능한 개수는 {known}입니다",
        known = commas(known);
    header_length(length: usize, puzzles: &[&str]) = "{length} ({puzzles})", puzzles = one_of(puzzles)
        => "{length}개({puzzles})", puzzles = either(puzzles);
    odd_header_for(numbers: usize, expected: usize, format: &str) =
        "this header has {numbers}; expected {expected} for {format}",
        numbers = count(numbers, "number", "numbers")
        => "머리글에 숫자가 {numbers}개 있습니다. {format} 형식에서는 {expected}개여야 합니다";

    no_keyword(keyword: &str) = "this header is incomplete; expected a line '{keyword}' below"
        => "머리글이 완전하지 않습니다. 아래에 '{keyword}' 줄이 있어야 합니다";
    no_rows_keyword(keyword: &str) =
        "this header is incomplete; expected a line '{keyword} ROWS' below"
        => "머리글이 완전하지 않습니다. 아래에 '{keyword} 행 수' 줄이 있어야 합니다";
    no_columns_keyword(keyword: &str) =
        "this header is incomplete; expected a line '{keyword} COLUMNS' below"
        => "머리글이 완전하지 않습니다. 아래에 '{keyword} 열 수' 줄이 있어야 합니다";

    not_rows(word: &str, most: usize) = "'{word}' is not a number of rows; expected 1 to {most}"
        => "'{word}'{은} 행의 수가 될 수 없습니다. 1부터 {most}까지여야 합니다";
    not_columns(word: &str, most: usize) =
        "'{word}' is not a number of columns; expected 1 to {most}"
        => "'{word}'{은} 열의 수가 될 수 없습니다. 1부터 {most}까지여야 합니다";
    too_many_rows(rows: &str, most: usize) = "{rows} rows are too many; expected at most {most}"
        => "{rows}행은 너무 많습니다. {most}행 이하여야 합니다";
    too_many_columns(columns: &str, most: usize) =
        "{columns} columns are too many; expected at most {most}"
        => "{columns}열은 너무 많습니다. {most}열 이하여야 합니다";

    out_of_range(quantity: &Message, word: &str, least: u64, most: &Message) =
        "{quantity} cannot be {word}; expected {least} to {most}"
        => "{quantity}{은} {word}일 수 없습니다. {least}부터 {most}까지여야 합니다";
    START_ROW = "the start's row" => "시작 칸의 행";
    START_COLUMN = "the start's column" => "시작 칸의 열";
    LARGEST_NUMBER = "10^18" => same;
    START_ON_WALL = "the start is on a wall; expected an open cell, counted from 1"
        => "시작 칸이 벽입니다. 1부터 센 위치가 빈칸이어야 합니다";
}

// Faults of the rows.
messages! {
    too_few_rows(found: usize, expected: usize) =
        "the map ends after {found}; expected {expected}, as the header says",
        found = count(found, "row", "rows")
        => "맵이 {found}행에서 끝납니다. 첫 줄에 적힌 대로 {expected}행이어야 합니다";
    extra_row(expected: usize) =
        "one row too many; expected {expected}, as the header says",
        expected = count(expected, "row", "rows")
        => "행이 더 있습니다. 첫 줄에 적힌 대로 {expected}행이어야 합니다";
    PROSE_BETWEEN_ROWS = "text between two rows; expected a row, or a label such as 'Output'"
        => "행 사이에 글이 있습니다. 맵의 행이거나 '출력' 같은 제목이어야 합니다";
    COMPUTED_ROW = "this row is worked out by code, which is not run; expected each cell written out"
        => "코드로 계산하는 행인데, 코드는 실행하지 않습니다. 칸을 하나하나 적어 주세요";
    NO_TILES = "these cells are text or numbers; expected a few kinds of tile"
        => "칸마다 글이나 숫자가 들어 있습니다. 몇 가지 타일로 된 맵이어야 합니다";
    unclear_tile(glyph: &str) = "it is unclear what '{glyph}' stands for in this maze"
        => "이 미로에서 '{glyph}' 문자가 무슨 뜻인지 알 수 없습니다";
    control_character(glyph: &str) =
        "'{glyph}' stands among the cells, and has no known width; expected a tile, or blanks"
        => "칸 사이에 너비를 알 수 없는 '{glyph}' 문자가 있습니다. 타일이나 공백이어야 합니다";
    width_unlike_header(found: usize, expected: usize) =
        "this row has {found}; expected {expected}, as the header says",
        found = count(found, "cell", "cells")
        => "이 행은 {found}칸입니다. 첫 줄에 적힌 대로 {expected}칸이어야 합니다";
    width_unlike_first_row(found: usize, expected: usize) =
        "this row has {found}; expected {expected}, as the first row has",
        found = count(found, "cell", "cells")
        => "이 행은 {found}칸입니다. 첫 행처럼 {expected}칸이어야 합니다";
    second_start(first_line: usize) =
        "a second start, after the one on line {first_line}; expected exactly one"
        => "시작 칸이 {first_line}번째 줄에 이어 또 나옵니다. 하나만 있어야 합니다";
    corner_is_not_open(floor: char) = "this corner is not open; expected '{floor}' at both ends"
        => "이 모서리가 막혀 있습니다. 양 끝은 '{floor}' 칸이어야 합니다";
}

// A cell that holds no tile.
messages! {
    bad_cell(found: &Message, format: &str, tiles: &[Message]) =
        "{found}; a {format} map has {tiles}", tiles = one_of(tiles)
        => "{found}. {format} 맵에는 {tiles}만 올 수 있습니다", tiles = either(tiles);
    EMPTY_CELL = "an empty cell" => "내용이 없는 칸입니다";
    stray_separator(separator: char) = "'{separator}' between cells, which not every row has"
        => "일부 행에만 칸 사이에 '{separator}' 문자가 있습니다";
    unknown_tile(glyph: char) = "unknown tile '{glyph}'" => "'{glyph}' 타일을 알 수 없습니다";
    SEVERAL_TILES = "several tiles between two separators"
        => "구분자 사이에 타일이 여러 개 있습니다";
    glyph(glyph: char) = "'{glyph}'" => same;
    word(word: &str) = "'{word}'" => same;
    A_LETTER = "a letter" => "알파벳";
}

// Notes on a map that was read.
messages! {
    passed_over_part(lines: &Message) = "skipped a part of {lines}"
        => "{lines}의 일부를 건너뛰었습니다";
    passed_over(lines: &Message) = "skipped {lines}" => "건너뛴 부분: {lines}";
    line(number: usize, text: &str) = "line {number} ({text})" => "{number}번째 줄({text})";
    long_line(number: usize, opening: &str) = "line {number} ({opening} ...)"
        => "{number}번째 줄({opening} ...)";
    lines(first: usize, last: usize, opening: &str) = "lines {first}-{last} ({opening} ...)"
        => "{first}-{last}번째 줄({opening} ...)";

    title_read_as_row(line: usize) =
        "line {line} may be a title, but fits as a row and was read as one"
        => "{line}번째 줄은 제목일 수도 있지만, 행으로도 맞아서 행으로 읽었습니다";
    gap_ignored(line: usize) = "the rows on both sides of blank line {line} were read as one map"
        => "비어 있는 {line}번째 줄의 위아래를 하나의 맵으로 읽었습니다";
    SPACES_READ_AS_FLOOR = "the spaces between the cells were read as floor, since the maze has no other; \
        take them out if they only separate cells"
        => "미로에 다른 빈칸이 없어 칸 사이의 공백을 빈칸으로 읽었습니다. 구분용 공백이라면 지워 \
        주세요";
    SPACES_PART_CELLS = "every second column is blank, and was read as only separating the cells"
        => "한 열 건너 한 열이 공백이어서 칸을 나누는 구분자로 읽었습니다";
    short_line_filled(line: usize) =
        "line {line} is shorter than the widest row; the rest of it was read as floor"
        => "{line}번째 줄이 가장 긴 행보다 짧아서 나머지를 빈칸으로 읽었습니다";
    blank_line_read_as_row(line: usize) = "blank line {line} was read as a row of floor"
        => "비어 있는 {line}번째 줄을 빈칸으로 된 행으로 읽었습니다";
    MARGINS_DROPPED = "the blank space around the maze was not read as floor"
        => "미로 바깥의 여백은 빈칸으로 읽지 않았습니다";
    EMPTY_EDGE_DROPPED = "the empty cells at the ends of the rows were not read as a column"
        => "행 끝의 내용 없는 칸은 열로 읽지 않았습니다";
    EMPTY_EDGE_READ_AS_FLOOR = "the empty cells at the edge were read as floor; \
        if they are not cells, take out their separators"
        => "가장자리의 내용 없는 칸을 빈칸으로 읽었습니다. 칸이 아니라면 그 구분자를 지워 주세요";
    COLUMNS_FIRST = "the size was read as columns, then rows" => "크기를 열, 행 순서로 읽었습니다";
    ROW_LABELS_DROPPED = "what begins each row was read as its label"
        => "각 행의 맨 앞은 행 번호로 읽었습니다";
    FIRST_SAMPLE_TAKEN = "only the first map was read" => "첫 번째 맵만 읽었습니다";
    MAP_IN_A_PROGRAM = "this is a program, and the map was found in it; \
        to test the program, use `gridscope check`"
        => "프로그램 안에서 맵을 찾아 읽었습니다. 프로그램을 검사하려면 `gridscope check`를 쓰세요";
    read_from_corners(format: &str, floor: char) =
        "read as {format}, from corner to corner over '{floor}'; \
        for another floor or other ends, give --from and --to"
        => "{format} 형식으로 읽어, '{floor}' 칸을 따라 모서리에서 모서리까지 갑니다. 길이나 양 \
        끝이 다르다면 --from과 --to를 주세요";
    read_as_maze(tiles: &[Message]) = "read as a maze: {tiles}",
        tiles = commas(tiles)
        => "미로로 읽었습니다: {tiles}", tiles = commas(tiles);
    glyphs_for(tile: &Message, glyphs: &[String]) = "{tile} '{glyphs}'", glyphs = glyphs.join("' '")
        => same;
    KEYS_AND_DOORS = "keys and doors" => "열쇠와 문";
    no_such_wall(name: &str) = "no cell is '{name}', so this maze has no walls"
        => "'{name}' 칸이 없어서 이 미로에는 벽이 없습니다";
    MARGINS_READ_AS_FLOOR =
        "the blank space around the maze was read as floor, and the answer depends on it"
        => "미로 바깥의 여백을 빈칸으로 읽었고, 이에 따라 답이 달라집니다";
}

// What a save would do besides the edits. Each is a sentence.
messages! {
    LOST_ENCODING = "Its encoding and its special characters become plain UTF-8."
        => "인코딩과 특수 문자가 일반 UTF-8로 바뀝니다.";
    LOST_LAYOUT = "Its own tiles and layout, and any text around the map, are dropped."
        => "원래의 타일과 배치, 맵 주변의 글이 사라집니다.";
    STALE_SIZE = "The text around the map stays as it is, and may still give the old size."
        => "맵 주변의 글은 그대로 남으므로, 예전 크기가 적혀 있을 수 있습니다.";
    NEW_DOTS = "New floor is written as '.', since blanks at the edge would not be read again."
        => "가장자리의 공백은 다시 읽을 수 없어, 새 빈칸은 '.'으로 씁니다.";
    LOST_ROWS = "Some rows would read as text." => "일부 행이 맵이 아닌 글로 읽히게 됩니다.";
    lost_everything(error: &Message) = "It would not open again: {error}."
        => "다시 열 수 없게 됩니다: {error}.";
    lost_number(number: &Message, value: u64, format: &str) =
        "In {format}, {number} is always {value}."
        => "{format} 형식에서 {number}{은} 항상 {value}입니다.";
    lost_costs(format: &str, floor: char) = "Each cost that {format} lacks is written as {floor}."
        => "{format} 형식에 없는 비용은 모두 {floor}{으로} 씁니다.";
    lost_tiles(tile: &Message, format: &str) = "The {tile} tiles do not fit {format} as they are."
        => "{tile} 타일은 {format} 형식에 그대로 담을 수 없습니다.";
}
