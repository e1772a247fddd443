//! Titles, labels and the status line.

use std::fmt::Display;

use super::{Message, all_of, count};
use crate::grid::{Order, Pos, Size};

// The header.
messages! {
    PROGRAM = "gridscope";
    TAGLINE = "watch a search spread, forwards and backwards";
    size(size: Size) = "{rows}×{cols}", rows = size.rows, cols = size.cols;
    order(order: Order) = "order {order}";
    UNSAVED = "unsaved";
}

// The gallery.
messages! {
    judge_asks(judge: &Message, question: &Message) = "{judge}: {question}";
    MAPS = "Maps";
    gone_wrong(puzzle: &str) = "{puzzle}, mistakes";
    strategies(puzzle: &str) = "{puzzle}, strategies";
}

// The boxes of the viewer.
messages! {
    CAVEAT_LABEL = "(any route)";
    WRONG_LABEL = "(wrong)";
    answer(answer: &Message) = "answer {answer}";
    FOLLOWING = "following";
    /// It is written in the exit's cell, where that is wide enough.
    EXIT_IN_A_CELL = "exit";
    NOT_YET = "not yet";
    NONE_WAITING = "none waiting";
    waiting(states: u32) = "{states} waiting";
    YOUR_PROGRAM = "your program";
    OLD_RUN = "old run";
    before_the_last_save(summary: &Message) = "old run: {summary}";
    last_run_stays(program: &str) = "{program} · the last run stays; Esc shows it";
    PSEUDOCODE = "Pseudocode";
    NO_SUCH_LINE = "(no such line)";
    top_left_of(whole: Size) = "top left of {whole}", whole = size(whole);
    dense_to_sparse(things: &str) = "{things}: dense to sparse";
    page(first: usize, last: usize, all: usize) = "{first}-{last} of {all}";
}

// What the viewer says under its maps.
messages! {
    steps_differ(first: &Message, second: &Message) =
        "Steps mean different things here ({first}, {second}), \
        so only the cells reached in the end are compared.";
    stopped_for_memory(reason: &dyn Display) =
        "Stopped here: {reason}; allow more with --max-memory MIB. \
        You can still look at the steps so far.";
    still_recording(states: u64) =
        "Recording: {states} so far. Esc stops here.", states = count(states, "state", "states");
    breakpoints(cells: &[Pos]) = "Breakpoint: {cells}.", cells = all_of(cells);
    narration_of_both(text: &Message) = "Both: {text}";
    narration_of(algorithm: &str, narration: &Message) = "{algorithm}: {narration}";
    map_asks_for(unit: &Message, step: u64) = "(The map asks for {unit} {step}.)";
}

// The status line.
messages! {
    position(unit: &Message, step: u64, last: u64) = "{unit} {step}/{last}";
    position_in_unknown(unit: &Message, step: u64) = "{unit} {step}/?";
    speed(steps: &str) = "{steps}/s";
    recording(states: &str) = "recording {states:>5}";
    OUT_OF_MEMORY = "out of memory";
}

// The editor.
messages! {
    EDITOR = "Editor";
    tile_at(pos: Pos, tile: &Message) = "{pos} {tile}";
    ZOOMED_IN = "zoomed in";
    map_lacks(parts: &[Message]) = "The map lacks {parts}.", parts = all_of(parts);
    ANSWER_TO_COME = "answer …";
    ANSWER_TOO_LARGE = "answer ? out of memory";
    NO_ANSWER = "answer ?";
    ROWS = "rows";
    COLUMNS = "columns";
}

// Overlays.
messages! {
    HELP_TITLE = "Help";
    HELP_TITLE_WITH_MORE = "Help · ↑↓ for more";
    rules_of(judge: &Message) = "The rules · {judge}";
    input(format: &str, text: &Message) = "Input ({format}): {text}";
    PREVIEW = "Preview";
    CHOOSE_A_FILE = "Choose a file to see its map.";
    map_in_brief(puzzle: &str, map: Size, format: &str) = "{puzzle} · {map} · {format}", map = size(map);
    BROWSER_TITLE = "Open a map: type a path, or choose";
    /// It stands before the summary of a classic mistake.
    WRONG_IN_A_MENU = "wrong:";
}
