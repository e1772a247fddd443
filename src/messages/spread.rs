//! What is said of ripeness that spreads from many cells at once.

use super::{Message, count};
use crate::grid::Pos;

messages! {
    TITLE = "many waves at once";
    RIPE = "ripe";
    UNRIPE = "unripe";
    EMPTY = "empty";
    QUESTION = "How many days until every cell is ripe?";
    RULES = "Each day, every ripe cell ripens the unripe cells above, below and beside it. \
        Nothing spreads through an empty cell. \
        The answer is the days until none is unripe, or -1 if one never ripens.";
    ALL_EMPTY = "every cell is empty; expected at least one that is not";
}

// The algorithms.
messages! {
    BFS = "breadth-first search from every ripe cell at once";
    ONE_SOURCE = "spreads from the first ripe cell alone";
    ONE_SOURCE_WHY = "The other ripe cells never spread, so cells ripen late or not at all.";
    SOURCE_BY_SOURCE = "floods from each ripe cell in turn";
    SOURCE_BY_SOURCE_WHY = "The first flood takes cells that a later source would ripen sooner.";
    PUSH_THEM_ALL = "Push every ripe cell before the first pop.";
}

// The picture.
messages! {
    NEVER_RIPENS = "never ripens";
    NUMBERS_ARE_DAYS = "numbers: days";
    WAVES = "ripened, by source";
    wave_from(source: Pos) = "from {source}";
    cells(cells: u64) = "{cells}", cells = count(cells, "cell", "cells");
}

// The narration.
messages! {
    starts_from(cells: u64) =
        "Day 0: the queue begins with {cells}.", cells = count(cells, "ripe cell", "ripe cells");
    ripen_on(day: u64, cells: u64) =
        "Day {day}: {cells}.", cells = count(cells, "cell ripens", "cells ripen");
    all_ripe(days: u64) = "The queue is empty: every cell is ripe after {days}.", days = count(days, "day", "days");
    NONE_IS_UNRIPE = "The queue is empty, and no cell was ever unripe.";
    one_never_ripens(pos: Pos) = "The queue is empty, and {pos} never ripens.";
    some_never_ripen(cells: u64, first: Pos) =
        "The queue is empty, and {cells} cells never ripen, the first at {first}.";
}

// The inspector.
messages! {
    ripened(wave: &Message) = "ripened, {wave}";
    RIPE_FROM_THE_START = "it leads to a cell that began ripe";
    blocked(pos: Pos) = "Blocked at {pos}: it was ripe before this flood began.";
    flooded_before(source: Pos) = "the flood from {source} had its turn first";
    IS_EMPTY = "Nothing lies here, and nothing spreads through it.";
    CUT_OFF = "It never ripens: no chain of unripe cells leads here from a ripe one.";
    CUT_OFF_FROM_THE_FIRST =
        "It never ripens: no chain of unripe cells leads here from the first ripe one.";
    NEVER_PUSHED = "It is ripe, but it is never pushed, so nothing spreads from it.";
}

// The pseudocode.
messages! {
    CODE_START = "push every ripe cell, at day 0";
    CODE_START_FIRST = "push the FIRST ripe cell alone";
    CODE_START_EACH = "for each ripe cell IN TURN: push it";
    CODE_EMPTY_CELL = "  empty? skip";
    CODE_RIPE_BEFORE = "  ripe before this flood? skip";
    CODE_RIPE = "  ripe by now? skip";
    CODE_RIPEN = "  ripen it, a day later; push it";
    CODE_END = "nothing waits? last day, or -1";
}
