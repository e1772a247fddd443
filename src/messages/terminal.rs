//! What the event loop reports.

use super::Message;

// Why the interface cannot run.
messages! {
    NEEDS_A_TERMINAL =
        "the viewer needs a terminal; for the answer alone use 'gridscope solve MAP'";
    TERMINAL_IS_DUMB = "this terminal cannot draw the viewer (TERM=dumb); \
        use 'gridscope solve MAP' for the answer, or 'gridscope export MAP -o view.png' for a picture";
    cannot_listen(cause: &Message) = "cannot listen for signals: {cause}";
    cannot_use(cause: &Message) =
        "cannot use the terminal; for the answer alone use 'gridscope solve MAP': {cause}";
    cannot_measure(cause: &Message) = "cannot measure the terminal: {cause}";
    cannot_read(cause: &Message) = "cannot read from the terminal: {cause}";
    CANNOT_DECODE = "cannot read from the terminal: the input could not be decoded";
    INPUT_HAS_CLOSED = "the terminal's input has closed";
    cannot_write(cause: &Message) = "cannot write to the terminal: {cause}";
    /// The report begins with the word `panicked`.
    bug(report: &str) = "this is a bug in gridscope: it {report}";
}

// Unsaved edits, when the program is ended from outside.
messages! {
    recovered_in(file: &str) = "gridscope: unsaved edits are in {file}";
    not_recovered(map: &str) =
        "gridscope: no recovery file could be written; here is the unsaved map:\n{map}";
}

// Flags that do not fit the viewer or the editor.
messages! {
    PROGRAM_IN_EDITOR = "the editor's live answer needs a built-in algorithm; \
        open the map with --vs and your program, and press e";
    FLAGS_NEED_A_MAP =
        "these flags need a map; expected 'gridscope MAP FLAGS', or no flags for the gallery";
    watch_needs_a_file(map: &Message) = "--watch needs a file; {map} is not one";
    puzzle_misfits_file(file: &str, puzzle: &str) =
        "--puzzle does not fit {file}, which is a {puzzle} map";
    format_misfits_puzzle(format: &str, puzzle: &str) =
        "--format {format} does not fit the {puzzle} puzzle";
}

// Why the file browser shows no picture.
messages! {
    NO_PREVIEW = "This is not a regular file.";
    TOO_LARGE_TO_PREVIEW = "Too large for a preview; Enter opens it.";
}
