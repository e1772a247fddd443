//! What is said of files, and of the maps that come from them.

use std::fmt::Display;

use super::Message;

// Why a file cannot be read or written. Each follows the file's name.
messages! {
    NOT_FOUND = "no such file or built-in map; 'gridscope list' names those";
    IS_A_DIRECTORY = "this is a directory; expected a map file";
    NOT_A_MAP_FILE = "this is not a regular file; expected a map";
    NOT_REGULAR = "it is not a regular file";
    READ_ONLY = "the file is read-only";
    OVER_SIZE_LIMIT = "the file would be larger than the system allows (ulimit -f)";
    TOO_MANY_LINKS = "too many levels of symbolic links";
}

messages! {
    STDIN = "<stdin>";
    PASTED = "pasted";
    cannot_read_stdin(cause: &Message) = "cannot read standard input: {cause}";
    about_file(name: impl Display, message: &Message) = "{name}: {message}";
    /// The error begins with its line and its column.
    at_place_in_file(name: &Message, error: impl Display) = "{name}:{error}";
    never_sent(judge: &Message, objection: &Message) =
        "{judge} would never send this map: {objection}";
    order_misfits_puzzle(puzzle: &str) =
        "--order does not fit the {puzzle} puzzle, which tries no neighbours in turn";
}
