//! What is said while a user's program is being followed, and when it cannot be.

use super::Message;
use crate::grid::{Pos, SignedPos, Size};

// Progress.
messages! {
    building(program: &str) = "Building {program}";
    calibrating(program: &str) = "Trying {program} on small maps, to find its queue";
    running(program: &str) = "Running {program}";
    running_steps(program: &str, done: usize, total: usize) =
        "Running {program} for each second: {done}/{total}";
    auditing(program: &str) = "Checking the moves of {program} against the rules";
    CANCELLED = "cancelled";
}

messages! {
    other_question(objection: &Message) =
        "a judge's program cannot be run on this map: {objection}";
    fails_before_searching(program: &str, ending: &Message) =
        "{program} fails even on a small map in the judge's format, before any pop is seen. {ending}";
    cannot_follow(program: &str, reason: &Message, lines: &Message) =
        "cannot follow {program}: {reason}.\n\
        Add one line where it pushes an entry, and one where it pops one, \
        with the row and the column counted from 0:\n{lines}";
    NO_LOG_OF_STEPS = "this puzzle has no pushes and pops to log; expected a source file";
}

// Why it cannot be followed.
messages! {
    NO_PROBE = "only Python, C++ and Java are followed unchanged";
    PROBE_DOES_NOT_BUILD = "a copy of it does not build with our probe in it";
    NO_QUEUE = "it pops no queue, deque, heap, stack or list that we know, on a small map. \
        See first whether it finds the start; if it searches by recursion, give it a stack or a queue first";
    no_cell(entry: &str, start: Pos) =
        "no two numbers in its entries behave as a row and a column do. \
        On a small map whose start is {start}, it begins with {entry}; \
        see first whether it finds the start";
    pops_unseen_entry(line: u16, cell: SignedPos) =
        "line {line} pops {cell}, which was never seen to be pushed";
    begins_another_search(line: u16) =
        "line {line} begins a second search, and only one can be shown";
    UNSEEN_WORK = "it reaches cells that it never puts in its queue";
    BEHAVES_OTHERWISE = "it behaves differently while it is watched. \
        It may read outside an array, or use a variable that was never set";
}

// The lines to add.
messages! {
    LINES_IN_C = "  fprintf(stderr, \"@push %d %d\\n\", row, col);\n  \
        fprintf(stderr, \"@pop %d %d\\n\", row, col);";
    LINES_IN_JAVA = "  System.err.println(\"@push \" + row + \" \" + col);\n  \
        System.err.println(\"@pop \" + row + \" \" + col);";
    LINES_IN_PYTHON = "  print(\"@push\", row, col, file=sys.stderr)  # import sys\n  \
        print(\"@pop\", row, col, file=sys.stderr)";
    LINES_IN_RUST = "  eprintln!(\"@push {row} {col}\");\n  eprintln!(\"@pop {row} {col}\");";
    LINES_IN_GO = "  fmt.Fprintln(os.Stderr, \"@push\", row, col)\n  \
        fmt.Fprintln(os.Stderr, \"@pop\", row, col)";
    LINES_IN_KOTLIN = "  System.err.println(\"@push $row $col\")\n  \
        System.err.println(\"@pop $row $col\")";
    LINES_IN_JAVASCRIPT = "  console.error(`@push ${row} ${col}`);\n  \
        console.error(`@pop ${row} ${col}`);";
    LINES_IN_ANY_LANGUAGE = "  @push ROW COL\n  @pop ROW COL\nPrint them to standard error.";
}

// A bad log.
messages! {
    errors_of(program: &str) = "<standard error of {program}>";
    at_place(name: &Message, line: usize, column: usize, problem: &Message, excerpt: &str) =
        "{name}:{line}:{column}: {problem}{excerpt}";
    LOG_IS_NOT_TEXT = "this is not text; expected a log";
    LOG_IS_EMPTY = "no line reports anything; expected '@push ROW COL' and '@pop ROW COL'";
    LOG_HAS_NO_POPS = "nothing is ever popped; expected '@pop ROW COL' before the pushes of each entry";
    EXPECTED_ROW_AND_COLUMN = "expected a row and a column, as whole numbers";
    not_the_start(cell: SignedPos, start: Pos) =
        "the search begins at {cell}; expected the map's start, {start}, \
        as a row and then a column, counted from 0";
    far_outside(cell: SignedPos, size: Size) =
        "{cell} is far outside the map; expected the log of a run on this {size} map";
    never_pushed(cell: SignedPos) =
        "{cell} is popped, but does not wait in the queue; expected an '@push' of it first";
    LOG_OF_RECURSION = "this goes on from an earlier entry, as a recursive search does; \
        expected each '@push' to follow the '@pop' of the entry that it comes from";
}
