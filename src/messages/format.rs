//! What the reader says of a text: its formats, its faults, and what had to be decided.

use super::{Message, all_of, count, one_of};

// The formats, and what is special to one of them.
messages! {
    BOJ1194 = "BOJ 1194";
    BOJ17267 = "BOJ 17267";
    BOJ16918 = "BOJ 16918 and 16919, HackerRank's Bomberman";
    CF1063B = "Codeforces 1063B";
    LEETCODE864 = "LeetCode 864: hold every key";
    COLLECT = "bare rows: hold every key, of up to 26";
    BOJ2178 = "BOJ 2178: 1 is open, corner to corner";
    MAZE = "rows of any tiles, from a start to an exit";
    MOVINGAI = "Moving AI maps; give --from and --to";
    BOJ2206 = "BOJ 2206: one wall may be broken";
    BOJ14442 = "BOJ 14442: K walls may be broken";
    LEETCODE1293 = "LeetCode 1293: k walls may be broken";
    BOJ7576 = "BOJ 7576: columns first; 1 is ripe, -1 empty";
    LEETCODE994 = "LeetCode 994: 2 is ripe, 0 empty";
    BOJ1261 = "BOJ 1261: columns first; a cell costs 0 or 1";
    DIGITS = "bare rows of digits, each the cost of its cell";

    fits_another(first: &str, other: &str, puzzle: &str) =
        "read as {first}; if it is a {puzzle} map, give --format {other}";
    READ_AS_LEETCODE994 = "read as leetcode994, though no cell is 2; \
        if it is a maze, give --from and --to, and if walls may be broken, --breaks";
    READ_AS_DIGITS = "read as digits, each a cost; \
        if it is a maze, name its tiles with --wall, --start and --exit";
    may_rather_be(doubt: &Message, format: &str) = "{doubt}, which may instead be a {format} map";
    or_another(doubt: &Message, format: &str) = "{doubt} or a {format} one";
    BOJ1194_OR_BOJ2178 = "this could be a boj1194 map (0 starts) or a boj2178 one (0 is a wall)";
    SEVERAL_ROBOTS = "Several '@', as in part 2 of that puzzle, are not supported";
    READ_AS_BOJ1194 = "read as boj1194, where 0 starts; if 0 is a wall, give --format boj2178";
    READ_AS_BOJ17267 = "read as boj17267, where 2 starts; \
        if it is a maze, name its tiles with --wall, --start and --exit";
    RING_READ_AS_FLOOR = "'1' runs around this map, and boj2178 reads it as floor; \
        if it is the wall, give --wall 1, --from and --to";
    NO_KEYS_TO_COLLECT = "'@' starts a map whose goal is every key, and this one has none; \
        if it is a maze, name its exit with --exit";
    MARKS_READ_AS_DOORS = "read as boj1194, where 0 starts and 'S' is a door; \
        if 'S' starts, give --format maze";
    EXIT_READ_AS_DOOR = "'@' starts a map whose goal is every key, and a door here has no key; \
        if it is a maze's exit, name it with --exit";
    no_such_format(known: &[&str]) = "expected {known}", known = one_of(known);
}

// Whose problem a format is.
messages! {
    COLLECT_JUDGE = "Advent of Code 2019/18";
    MOVINGAI_JUDGE = "Moving AI";
    NO_JUDGE = "no judge";
}

// What a format's text holds.
messages! {
    BOJ1194_INPUT = "a line 'ROWS COLS', then the rows: \
        . floor, # wall, 0 start, 1 exit, a-z keys, A-Z doors.";
    BOJ17267_INPUT = "a line 'ROWS COLS', a line 'L R', then the rows: 0 floor, 1 wall, 2 start.";
    BOJ16918_INPUT = "a line 'ROWS COLS SECONDS', then the rows: . empty, O bomb.";
    CF1063B_INPUT = "a line 'ROWS COLS', the start's row and column counted from 1, \
        a line 'L R', then the rows: . floor, * wall.";
    LEETCODE864_INPUT = "a list of quoted rows: . floor, # wall, @ start, a-z keys, A-Z doors.";
    COLLECT_INPUT = "bare rows: . floor, # wall, @ start, a-z keys, A-Z doors.";
    BOJ2178_INPUT = "a line 'ROWS COLS', then the rows: 1 floor, 0 wall. \
        The way leads from the top left to the bottom right.";
    MAZE_INPUT = "rows of any tiles, such as . or a blank for floor, # wall, S start, E exit. \
        --wall, --start and --exit name the tiles.";
    MOVINGAI_INPUT = "four lines of header, then the rows: . G and S are open, @ O T and W are \
        walls. --from and --to give the start and the exit.";
    BOJ2206_INPUT = "a line 'ROWS COLS', then the rows: 0 floor, 1 wall.";
    BOJ14442_INPUT = "a line 'ROWS COLS K', then the rows: 0 floor, 1 wall.";
    LEETCODE1293_INPUT = "a list of lists of cells, 0 floor and 1 wall; then k.";
    BOJ7576_INPUT = "a line 'COLS ROWS', then the rows, with blanks between the cells: \
        1 ripe, 0 unripe, -1 empty.";
    LEETCODE994_INPUT = "a list of lists of cells: 2 ripe (rotten), 1 unripe (fresh), 0 empty.";
    BOJ1261_INPUT = "a line 'COLS ROWS', then the rows: 0 costs nothing to enter, and 1 costs 1.";
    DIGITS_INPUT = "bare rows of digits: each is the cost of entering its cell.";
}

// Faults of the text as a whole.
messages! {
    input_too_large(mib: usize) = "the input is too large; expected at most {mib} MiB";
    BINARY = "this is binary data; expected a map as text";
    EMPTY = "the input is empty; expected a map";
    too_many_lines(most: usize) = "too many rows; expected at most {most}";
    ONLY_PROSE = "this is text, not a map; expected rows of tiles";
    PROGRAM = "this is a program's source, not a map";
    flag_misfits_format(flag: &str, format: &str) =
        "--{flag} does not fit {format}, whose tiles are fixed; expected --format maze";
    maze_lacks(parts: &[Message]) = "this maze lacks {parts}", parts = all_of(parts);
    two_formats(first: &str, second: &str) = "this could be a {first} map or a {second} one";
    lacks(format: &str, parts: &[Message]) =
        "this {format} map lacks {parts}", parts = all_of(parts);
    lacks_tile(format: &str, parts: &[Message], glyph: char) =
        "this {format} map lacks {parts}; expected a '{glyph}' in it", parts = all_of(parts);
    with_hint(fault: &Message, hint: &Message) = "{fault}. {hint}";
}

// The same, for someone who can give flags.
messages! {
    say_which_format(doubt: &Message) = "{doubt}; say which with --format";
    did_you_mean_check(fault: &Message) = "{fault}; did you mean `gridscope check`?";
    name_the_tiles(doubt: &Message) = "{doubt}; name all the walls with --wall CHARS, \
        and if needed the other tiles with --start CHAR and --exit CHAR";
    maze_lacks_flags(parts: &[Message], flags: &[String]) =
        "this maze lacks {parts}; expected {flags}, \
        or its tiles named with --wall CHARS, --start CHAR and --exit CHAR",
        parts = all_of(parts), flags = all_of(flags);
    lacks_flags(format: &str, parts: &[Message], flags: &[String]) =
        "this {format} map lacks {parts}; expected {flags}",
        parts = all_of(parts), flags = all_of(flags);
    lacks_tile_or_flags(format: &str, parts: &[Message], glyph: char, flags: &[String]) =
        "this {format} map lacks {parts}; expected a '{glyph}' in it, or {flags}",
        parts = all_of(parts), flags = all_of(flags);
}

// Faults of a header.
messages! {
    odd_header(numbers: usize, known: &[Message]) =
        "this header has {numbers}; expected {known}",
        numbers = count(numbers, "number", "numbers"),
        known = known.iter().map(Message::to_string).collect::<Vec<_>>().join(", ");
    header_length(length: usize, puzzles: &[&str]) = "{length} ({puzzles})", puzzles = one_of(puzzles);
    odd_header_for(numbers: usize, expected: usize, format: &str) =
        "this header has {numbers}; expected {expected} for {format}",
        numbers = count(numbers, "number", "numbers");

    no_keyword(keyword: &str) = "this header is incomplete; expected a line '{keyword}' below";
    no_rows_keyword(keyword: &str) =
        "this header is incomplete; expected a line '{keyword} ROWS' below";
    no_columns_keyword(keyword: &str) =
        "this header is incomplete; expected a line '{keyword} COLUMNS' below";

    not_rows(word: &str, most: usize) = "'{word}' is not a number of rows; expected 1 to {most}";
    not_columns(word: &str, most: usize) =
        "'{word}' is not a number of columns; expected 1 to {most}";
    too_many_rows(rows: &str, most: usize) = "{rows} rows are too many; expected at most {most}";
    too_many_columns(columns: &str, most: usize) =
        "{columns} columns are too many; expected at most {most}";

    out_of_range(quantity: &Message, word: &str, least: u64, most: &Message) =
        "{quantity} cannot be {word}; expected {least} to {most}";
    START_ROW = "the start's row";
    START_COLUMN = "the start's column";
    LARGEST_NUMBER = "10^18";
    START_ON_WALL = "the start is on a wall; expected an open cell, counted from 1";
}

// Faults of the rows.
messages! {
    too_few_rows(found: usize, expected: usize) =
        "the map ends after {found}; expected {expected}, as the header says",
        found = count(found, "row", "rows");
    extra_row(expected: usize) =
        "one row too many; expected {expected}, as the header says",
        expected = count(expected, "row", "rows");
    PROSE_BETWEEN_ROWS = "text between two rows; expected a row, or a label such as 'Output'";
    COMPUTED_ROW = "this row is worked out by code, which is not run; expected each cell written out";
    NO_TILES = "these cells are text or numbers; expected a few kinds of tile";
    unclear_tile(glyph: &str) = "it is unclear what '{glyph}' stands for in this maze";
    control_character(glyph: &str) =
        "'{glyph}' stands among the cells, and has no known width; expected a tile, or blanks";
    width_unlike_header(found: usize, expected: usize) =
        "this row has {found}; expected {expected}, as the header says",
        found = count(found, "cell", "cells");
    width_unlike_first_row(found: usize, expected: usize) =
        "this row has {found}; expected {expected}, as the first row has",
        found = count(found, "cell", "cells");
    second_start(first_line: usize) =
        "a second start, after the one on line {first_line}; expected exactly one";
    corner_is_not_open(floor: char) = "this corner is not open; expected '{floor}' at both ends";
}

// A cell that holds no tile.
messages! {
    bad_cell(found: &Message, format: &str, tiles: &[Message]) =
        "{found}; a {format} map has {tiles}", tiles = one_of(tiles);
    EMPTY_CELL = "an empty cell";
    stray_separator(separator: char) = "'{separator}' between cells, which not every row has";
    unknown_tile(glyph: char) = "unknown tile '{glyph}'";
    SEVERAL_TILES = "several tiles between two separators";
    glyph(glyph: char) = "'{glyph}'";
    word(word: &str) = "'{word}'";
    A_LETTER = "a letter";
}

// Notes on a map that was read.
messages! {
    passed_over_part(lines: &Message) = "skipped a part of {lines}";
    passed_over(lines: &Message) = "skipped {lines}";
    line(number: usize, text: &str) = "line {number} ({text})";
    long_line(number: usize, opening: &str) = "line {number} ({opening} ...)";
    lines(first: usize, last: usize, opening: &str) = "lines {first}-{last} ({opening} ...)";

    title_read_as_row(line: usize) =
        "line {line} may be a title, but fits as a row and was read as one";
    gap_ignored(line: usize) = "the rows on both sides of blank line {line} were read as one map";
    SPACES_READ_AS_FLOOR = "the spaces between the cells were read as floor, since the maze has no other; \
        take them out if they only separate cells";
    SPACES_PART_CELLS = "every second column is blank, and was read as only separating the cells";
    short_line_filled(line: usize) =
        "line {line} is shorter than the widest row; the rest of it was read as floor";
    blank_line_read_as_row(line: usize) = "blank line {line} was read as a row of floor";
    MARGINS_DROPPED = "the blank space around the maze was not read as floor";
    EMPTY_EDGE_DROPPED = "the empty cells at the ends of the rows were not read as a column";
    EMPTY_EDGE_READ_AS_FLOOR = "the empty cells at the edge were read as floor; \
        if they are not cells, take out their separators";
    COLUMNS_FIRST = "the size was read as columns, then rows";
    ROW_LABELS_DROPPED = "what begins each row was read as its label";
    FIRST_SAMPLE_TAKEN = "only the first map was read";
    MAP_IN_A_PROGRAM = "this is a program, and the map was found in it; \
        to test the program, use `gridscope check`";
    read_from_corners(format: &str, floor: char) =
        "read as {format}, from corner to corner over '{floor}'; \
        for another floor or other ends, give --from and --to";
    read_as_maze(tiles: &[Message]) = "read as a maze: {tiles}",
        tiles = tiles.iter().map(Message::to_string).collect::<Vec<_>>().join(", ");
    glyphs_for(tile: &Message, glyphs: &[String]) = "{tile} '{glyphs}'", glyphs = glyphs.join("' '");
    KEYS_AND_DOORS = "keys and doors";
    no_such_wall(name: &str) = "no cell is '{name}', so this maze has no walls";
    MARGINS_READ_AS_FLOOR =
        "the blank space around the maze was read as floor, and the answer depends on it";
}

// What a save would do besides the edits. Each is a sentence.
messages! {
    LOST_ENCODING = "Its encoding and its special characters become plain UTF-8.";
    LOST_LAYOUT = "Its own tiles and layout, and any text around the map, are dropped.";
    STALE_SIZE = "The text around the map stays as it is, and may still give the old size.";
    NEW_DOTS = "New floor is written as '.', since blanks at the edge would not be read again.";
    LOST_ROWS = "Some rows would read as text.";
    lost_everything(error: &str) = "It would not open again: {error}.";
    lost_number(number: &Message, value: u64, format: &str) =
        "In {format}, {number} is always {value}.";
    lost_costs(format: &str, floor: char) = "Each cost that {format} lacks is written as {floor}.";
    lost_tiles(tile: &Message, format: &str) = "The {tile} tiles do not fit {format} as they are.";
}
