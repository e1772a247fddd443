//! The command line's help, notes and errors.

use std::fmt::Display;

use super::{Message, one_of};
use crate::grid::Size;

// The top and the end of `--help`.
messages! {
    ABOUT = "Watch, replay and debug grid puzzles: \
        keys and doors, a budget of sideways moves, Bomberman, and more";
    EXAMPLES = "\
Examples:
  gridscope                                 the gallery
  gridscope detour --play                   watch a built-in map
  gridscope map.txt --vs visit-once         a mistake beside the right search
  gridscope solve < map.txt                 the judge's answer
  gridscope edit map.txt --puzzle budget    draw a map
  gridscope check 17267 main.cpp            find a map that breaks a solution
  gridscope export detour -o detour.gif     share a run

Exit status: 0 done, 1 check found a counterexample, 2 a fault in the call or the input.";
}

// The commands.
messages! {
    SOLVE = "Print the judge's answer, and nothing else";
    TRACE = "Print every step, as JSON Lines";
    EDIT = "Edit a map, new or existing";
    GEN = "Print a random map";
    CHECK = "Find a small map on which your program is wrong";
    EXPORT = "Write a screen as .txt or .png, or a run as .gif or .cast";
    LIST = "List the puzzles, algorithms, mistakes, formats and built-in maps";
    COMPLETIONS = "Print a completion script for a shell";
}

// The flags of several commands.
messages! {
    MAP = "A file, - for standard input, or a built-in map";
    VS = "Put another algorithm beside it, or your own source file or log";
    FINE = "Turn fine steps on, with that many done beyond the step";
    LAYER = "Show one layer: a key set such as ab or none; or left, right or entries";
    CURSOR = "Put the inspector on this cell";
    THEME = "The colours; light is best for a projector or for print";
    ASCII = "Draw with ASCII characters only";
    puzzle(names: &[&str], judges: &[&str]) =
        "{names}, or a judge's number: {judges}", names = commas(names), judges = commas(judges);

    ALGORITHM_HEADING = "The algorithm";
    ALGORITHM = "One that 'gridscope list' names, or your own source file or log";
    ORDER = "The order in which a search tries the neighbours";
    MAX_MEMORY = "The most memory that a search may take";

    MAP_HEADING = "The map";
    FORMAT = "Its format, if the content does not tell";
    FROM = "The start, counted from 0";
    TO = "The exit, counted from 0";
    WALL = "What a maze's walls are written as; other characters are then floor";
    START = "What a maze's start is written as";
    EXIT = "What a maze's exits are written as";
}

// The viewer's flags.
messages! {
    MAP_OR_GALLERY = "A file, - for standard input, or a built-in map. \
        Without it, or with a puzzle or a judge's number, the gallery";
    OPEN_AT = "Open at this step";
    PLAY = "Start playing at once";
    WATCH = "Reload the map, and run your program again, when its file changes";
}

// The flags of `edit` and `gen`.
messages! {
    FILE_TO_EDIT = "The file to edit or to make; or a built-in map, or - for standard input";
    new_puzzle(default: &str, others: &[&str]) =
        "For a new file: {default} (the default), {others}, or a judge's number",
        others = commas(others);
    EDIT_SIZE = "For a new file, its size; an existing map is resized to it";
    gen_size(default: Size) = "[default: {default}]";
    GEN_SEED = "The same seed gives the same map";
    STYLE = "One of the puzzle's styles; 'gridscope list' names them";
}

// The flags of `check`.
messages! {
    SOURCE = "A .cpp, .c, .py, .java, .kt, .js, .rs or .go file";
    PYPY = "Run a Python source with PyPy";
    COMMAND = "Or, after --, any command; no shell comes between";
    OWN_MAP = "A map of your own to try first; may be repeated";
    SAVE = "Where to save the counterexample";
    JSON = "Print the report as one JSON object";
    CHECK_SEED = "The same seed gives the same tests";
    tests(native: usize, usual: usize) =
        "How many maps to try [default: {native} for C, C++, Rust and Go, else {usual}]";
    TIME_LIMIT = "How long one run may take, by the clock \
        [default: 5 to 15 s of processor time, by language]";
    MEMORY_LIMIT = "How much memory one run may take";
    SHRINK_TIME = "How long shrinking may take";
    NO_SANDBOX = "Your program runs with your own rights, in no sandbox.";
}

// The flags of `export`.
messages! {
    OUTPUT = "Its ending picks the format: .txt, .png, .gif or .cast";
    EXPORT_AT = "The step of a screen [default: 0]; where an animation ends";
    STEPS = "The steps of an animation, both ends included";
    SCREEN = "The size of the screen, in characters";
    TITLE = "A title, in place of the header";
    HINTS = "Keep the footer of key hints";
    MAP_ONLY = "The map alone, with no panes, for a blog";
}

// What a flag's value should have been.
messages! {
    EXPECTED_STEP_OR_END = "expected a whole number from 0 to 10^18, or 'end'";
    EXPECTED_RANGE = "expected A..B, such as 3..10 or 3..end";
    EXPECTED_RISING_RANGE = "expected A..B with A no later than B";
    expected_screen(cols: u16, rows: u16) =
        "expected COLSxROWS, from 1x1 to {cols}x{rows}, such as 100x30";
    expected_seconds(most: f64) = "expected seconds above 0 and up to {most}, such as 2 or 0.5";
}

// Notes and errors.
messages! {
    TYPE_A_MAP = "Type or paste a map, then press Ctrl-D.";
    solving(unit: &Message, step: u64) = "solving: {unit} {step}";
    error(error: impl Display) = "gridscope: {error}";
    allow_more_memory(error: impl Display) = "{error}; allow more with --max-memory MIB";
    no_room_for_exit(puzzle: &str) =
        "a {puzzle} map needs room for a start and an exit; expected a --size of 1x2 or more";
}

// The output of `list`.
messages! {
    PUZZLES = "Puzzles";
    ALGORITHMS = "Algorithms";
    MISTAKES = "Mistakes (wrong on purpose)";
    FORMATS = "Formats";
    BUILTIN_MAPS = "Built-in maps";
    about_puzzle(title: &Message, judges: &[Message], styles: &[&str]) =
        "{title} ({judges}); gen --style {styles}",
        judges = commas(judges), styles = one_of(styles);
    about_mistake(summary: &Message) = "wrong: {summary}";
    lesson_with_rival(lesson: &Message, rival: &str) = "{lesson} (--vs {rival})";
}

/// `a, b, c`.
fn commas(items: &[impl Display]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    items.join(", ")
}
