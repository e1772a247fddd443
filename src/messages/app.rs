//! The dialogs and the notices of the gallery, the viewer and the editor.

use std::fmt::Display;
use std::ops::Range;

use super::{Message, all_of, count, one_of};
use crate::grid::{Pos, Size};

/// Notes that each have a line of their own.
pub fn one_to_a_line(notes: &[Message]) -> Message {
    let lines: Vec<String> = notes.iter().map(Message::to_string).collect();
    Message::verbatim(lines.join("\n"))
}

// What a map that has no file is called.
messages! {
    NEW_MAP = "new map";
    edited(map: &Message) = "{map} (edited)";
}

// Opening a map.
messages! {
    GENERATE_TITLE = "Generate a map";
    generated_by(command: &str) = "To make this map again: gridscope {command}";
    NEW_MAP_TITLE = "Draw a new map";
    IS_A_FOLDER = "That is a folder; expected a map. Press o to browse.";
    cannot_list(folder: &str, cause: &Message) = "{folder}: {cause}";
    WALL_FLAG = "--wall CHARS";
    map_needs(map: &Message, flag: impl Display) = "{map} needs {flag}";
    map_lacks(format: &str, part: &Message) = "This map, read as {format}, lacks {part}.";
    point_at_a_cell(size: Size) = "Point at it, or type ROW,COL, counted from 0. The map is {size}.";
    tiles_are_unclear(doubt: &str) = "The walls are not known: {doubt}.";
    POINT_AT_A_WALL = "Point at a wall, or type every character that is a wall.";
    part_in_view(rows: &Range<usize>, cols: &Range<usize>, size: Size) =
        "rows {top}-{bottom} and columns {left}-{right} of {size}; the view follows the cursor",
        top = rows.start, bottom = rows.end.saturating_sub(1),
        left = cols.start, right = cols.end.saturating_sub(1);
    EXPECTED_WALLS = "expected what a wall is written as, such as #";
    TYPE_A_NUMBER = "Type a whole number.";
}

// Moving along the timeline.
messages! {
    go_to_title(unit: &Message) = "Go to {unit}";
    go_to_text(unit: &Message) = "Type a {unit}; or ROW,COL for the first that reaches that cell.";
    EXPECTED_PLACE = "expected a whole number, or ROW,COL such as 3,4";
    cell_is_outside(pos: Pos, last: Pos) =
        "{pos} is outside the map; expected a cell from (0, 0) to {last}";
    never_reached(pos: Pos) = "{pos} is never reached.";
    past_the_last_part(last: u64) = "That is past this step's last fine step, which is {last}.";
    past_the_end(unit: &Message, last: u64) = "That is past the end: the last {unit} is {last}.";
    NO_LATER_EVENT_YET = "No later event is recorded yet.";
    NO_LATER_EVENT = "There is no later event.";
    NO_EARLIER_EVENT = "There is no earlier event.";
}

// Breakpoints.
messages! {
    BREAKPOINT_NEEDS_A_CELL = "A breakpoint needs a cell: choose one with h, j, k, l or a click.";
    breakpoint_set(pos: Pos) = "Breakpoint set: play pauses at each visit to {pos}.";
    breakpoint_never_reached(pos: Pos) = "Breakpoint set, but {pos} is never reached.";
    breakpoint_cleared(pos: Pos) = "The breakpoint at {pos} is cleared.";
}

// Flags for what a viewer looks at.
messages! {
    NO_LAYERS = "--layer does not fit this map, which has no layers";
    no_such_layer(name: &str, examples: &[String]) =
        "this map has no layer '{name}'; expected one such as {examples}", examples = one_of(examples);
    cursor_is_outside(pos: Pos, last: Pos) =
        "--cursor {pos} is outside the map; expected a cell from (0, 0) to {last}";
}

// Algorithms, and comparing them.
messages! {
    FORMAT_TITLE = "Read this text as";
    ALGORITHM_TITLE = "Algorithm";
    rival_title(algorithm: &str) = "Compare {algorithm} with";
    NO_RIVAL = "none";
    STOP_COMPARING = "stop comparing";
    NOTHING_TO_COMPARE = "Nothing to compare with: press c to choose a second algorithm.";
    NEVER_DIFFER = "They never differ on this map.";
    would_differ_at(unit: &Message, step: u64) = "They would at {unit} {step}.";
    differ_on(map: &str) = "They do on '{map}': press enter to open it.";
}

// The user's own program.
messages! {
    YOUR_PROGRAM = "your program…";
    YOUR_PROGRAM_DETAIL = "a source file or a log";
    PROGRAM_TITLE = "Your program";
    PROGRAM_TEXT = "The path of a source file, such as main.py, or of a .log file. \
        A source is built and run, with your own rights.";
    EXPECTED_PROGRAM =
        "expected a name that ends in .py, .cpp, .java, .c, .kt, .js, .rs, .go or .log";
    following(activity: &Message, seconds: u64) = "{activity}… {seconds} s. Esc cancels.";
    WAS_CANCELLED = "Cancelled. Press c to choose it again.";
    has_run_again(program: &str) = "{program} has run again.";
    no_fault(conclusion: &Message) = "No fault on this map. {conclusion}";
}

// Exporting.
messages! {
    EXPORT_TITLE = "Export";
    EXPORT_TEXT =
        "End the name with .png or .txt for this screen, or with .gif or .cast for the run.";
    EXPECTED_ENDING = "add an ending: .png, .txt, .gif or .cast";
    exported(file: &str) = "Exported {file}.";
    reopen_with(command: &str) = "Reopen: {command}";
    SAVE_TO_REOPEN = "To reopen this map later, save it first: e, then ^S.";
}

// Editing.
messages! {
    SIZE_TITLE = "Size";
    SIZE_TEXT = "ROWSxCOLS";
    NUMBERS_TITLE = "Numbers";
    type_numbers(meanings: &[Message]) = "Type {meanings}.", meanings = all_of(meanings);
    expected_numbers(numbers: usize) =
        "expected {numbers}", numbers = count(numbers, "number", "numbers");
    no_such_tile(key: &str, keys: &[char]) =
        "'{key}' is not a tile here; try {keys}. Esc leaves.", keys = one_of(keys);
    judge_forbids(judge: &Message, tile: char) =
        "{judge} never sends a map with '{tile}'. ^Z undoes it.";
    NOTHING_TO_UNDO = "Nothing to undo.";
    UNDO_ENDS_HERE = "Undo goes back no further: older edits have made room for newer ones.";
    NOTHING_TO_REDO = "Nothing to redo.";
    cannot_play_yet(parts: &[Message]) =
        "The map cannot be played yet: it lacks {parts}.", parts = all_of(parts);
}

// Saving.
messages! {
    CANCEL = "Cancel";

    UNSAVED_TITLE = "Unsaved changes";
    has_unsaved_changes(map: &Message) = "{map} has unsaved changes. Save them, or discard them?";
    SAVE = "Save";
    DISCARD = "Discard";

    SAVE_AS_TITLE = "Save as";
    type_a_file_name(format: &str) = "Type a name for the file. Its format will be {format}.";
    EXPECTED_FILE_NAME = "expected a file name";

    LOSSES_TITLE = "Before you save";
    if_it_is_saved(file: &str, format: &str, losses: &[Message]) =
        "If {file} is saved as {format}:\n{losses}", losses = one_to_a_line(losses);
    save_elsewhere_as(format: &str) = "Save under another name, as {format}";
    SAVE_ANYWAY = "Save anyway";

    REPLACE_TITLE = "Replace the file?";
    already_exists(file: &str) = "{file} already exists.";
    has_changed_on_disk(file: &str) = "{file} has changed on disk since it was opened.";
    REPLACE_IT = "Replace it";
    SAVE_ELSEWHERE = "Save under another name";

    saved(file: &str) = "Saved {file}.";
    saved_but_needs_flags(file: &str, flags: &str) = "Saved {file}. Open it with {flags}.";
    cannot_save(file: &str, cause: &Message) =
        "Cannot save {file}: {cause}. The edits are still here; ^A saves under another name.";
}
