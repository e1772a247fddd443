//! What is said of the run of a user's own program, and of its faults.

use std::num::NonZeroU16;

use super::grid::direction;
use super::{Message, count};
use crate::grid::{Direction, Pos, SignedPos};

type Line = NonZeroU16;

// How it has ended, in a few words.
messages! {
    rightly_printed(answer: i64) = "printed {answer}: right";
    printed_instead(expected: &Message, printed: &str) = "expected {expected}, printed {printed}";
    printed_nothing(expected: &Message) = "expected {expected}, printed nothing";
    expected(expected: &Message) = "expected {expected}";
    CRASHED = "crashed";
    TOO_SLOW = "too slow";
    OUT_OF_MEMORY = "out of memory";
    ENDLESS_OUTPUT = "endless output";
}

// The same in sentences.
messages! {
    prints_the_answer(answer: i64) = "It prints {answer}, which is right.";
    prints_another(printed: &str, answer: i64) = "It prints {printed}, but the answer is {answer}.";
    prints_several_lines(lines: usize, last: &str, answer: i64) =
        "It prints {lines} lines, of which the last is {last}; the judge expects {answer} alone.";
    prints_nothing(answer: i64) = "It prints nothing, but the answer is {answer}.";
    crashes(status: &str) = "It crashes with {status}.";
    crashes_saying(status: &str, error: &str) = "It crashes with {status}: {error}.";
    is_stopped_after(seconds: f64) = "It had not ended after {seconds} s, so it was stopped.";
    is_stopped_at(mib: u64) = "It wanted more than {mib} MiB of memory, so it was stopped.";
    PRINTS_WITHOUT_END = "Its output did not end, so it was stopped.";
    LOG_HAS_NO_ANSWER = "A log does not say what the program printed.";
    NO_FAULT_IN_THE_LOG = "Its search gives the right answer.";
    STOPS_IN_SIGHT_OF_THE_GOAL = "It stops next to an exit, and never pushes it. \
        That is right if it answers as soon as it sees one.";
    only_the_beginning(pushes: usize) =
        "The record ends sooner, after {pushes}.", pushes = count(pushes, "push", "pushes");
    WORKS_UNSEEN = "Part of its work is not done through its queue, and is not shown.";
    NEVER_PUSHES_THE_START = "It pushes nothing on this map, not even the start.";
    NO_MOVE_TO_BLAME = "No single move of its search causes that.";
    never_sent(judge: &Message, objection: &Message) =
        "Note that {judge} would never send this map: {objection}.";
}

// A fault.
messages! {
    FIRST_FAULTY_MOVE = "The first faulty move";
    THE_FAULT = "The fault";
    popped(text: &str, state: &Message, moves: u32) =
        "Your program popped {text}: that is {state}, after {moves}.",
        moves = count(moves, "move", "moves");

    rules_forbid(to: SignedPos, reason: &Message) = "The rules forbid going on to {to}: {reason}.";
    line_pushed_anyway(line: Line, text: &str) = "Line {line} pushed {text} anyway.";
    pushed_anyway(text: &str) = "It pushed {text} anyway.";
    begins_elsewhere(text: &str, cell: SignedPos, start: Pos) =
        "Your program begins with {text}, which is {cell}, but the map's start is {start}.";
    OFF_THE_MAP = "off the map";
    A_WALL = "a wall";
    NO_MOVE_LEADS_THERE = "no move leads there";

    rules_allow(way: Direction, arrival: &Message) =
        "The rules allow the move {way}, to {arrival}.", way = direction(way);
    rules_allow_onto(way: Direction, tile: &Message, arrival: &Message) =
        "The rules allow the move {way}, onto {tile}, to {arrival}.", way = direction(way);
    line_turned_it_down(line: Line) =
        "Line {line} rejected that move, and no route as good ever gets there.";
    NEVER_PUSHED = "It never pushed that move, and no route as good ever gets there.";
    never_starts_from(start: Pos) =
        "Your program never pushes {start} as a start, and its other waves get there too late or never.";
    PUSH_EVERY_START = "Push every start before the first pop.";
    line_left_the_loop(line: Line) = "Line {line} left the loop, which ended that entry's moves.";
    last_test_for_the_entry(line: Line) = "Its last test for that entry was on line {line}.";

    still_waited(text: &str, state: &Message) =
        "The search ended while {text} still waited: that is {state}, \
        which leads to the right answer.";
    thrown_away(text: &str, state: &Message) =
        "Your program threw {text} away without trying its moves: that is {state}, \
        which leads to the right answer.";
    popped_out_of_turn(early: &str, waiting: &str) =
        "Look at the order of its pops too: {early} came before {waiting}, whose route is better.";
    line_ended_the_search(line: Line) = "Line {line} ended it.";
    line_threw_it_away(line: Line) = "Line {line} did that.";
    line_crashed(line: Line) = "That happens on line {line}.";

    too_slow_because(state: &Message, times: u32) =
        "Your program is too slow because it pushes the same state again and again: \
        {state} at least {times} times.";
    line_pushes_again(line: Line) =
        "Line {line} pushes it; mark a state as visited when you push it, and test that mark first.";
    PUSH_A_STATE_ONCE = "Mark a state as visited when you push it, and test that mark first.";

    never_pops(line: Line, text: &str) =
        "Your program is too slow because it expands {text} again and again: \
        line {line} reads that entry, and nothing ever takes it out of the queue.";

    SEARCH_IS_RIGHT = "What your program pushes is enough for the right answer.";
    LOOK_FOR_CELLS_LEFT = "Once the queue is empty, look for cells that were never reached.";
    LOOK_AT_THE_REPORT = "Look at how it reads what it pops, how it counts, and when it prints.";
}

pub fn fault_title(is_a_move: bool) -> Message {
    if is_a_move {
        FIRST_FAULTY_MOVE
    } else {
        THE_FAULT
    }
}

// The narration. `text` is an entry as the program holds it, and `state` what it truly is.
messages! {
    PUSHES_NOTHING = "It pushes nothing on this map.";
    begins_with(text: &str, state: &Message) = "It begins with {text}: {state}.";
    begins_with_several(entries: u32) = "It begins with {entries} entries.";
    pops_and_pushes(pops: usize, pushes: u32) =
        "It pops {pops} and pushes {pushes}.", pops = count(pops, "entry", "entries");
    expands(text: &str, state: &Message, pushes: usize) =
        "It pops {text}, which is {state}, and pushes {pushes}.",
        pushes = count(pushes, "entry", "entries");
    it_pops(text: &str, state: &Message) = "It pops {text}: {state}.";
    it_pushes(text: &str, state: &Message) = "It pushes {text}: {state}.";
    line_pops(line: Line, text: &str, state: &Message) = "Line {line} pops {text}: {state}.";
    line_pushes(line: Line, text: &str, state: &Message) = "Line {line} pushes {text}: {state}.";
    line_discards(line: Line) = "Line {line} throws away what waited.";
    line_jumps(line: Line) = "Line {line} leaves the loop.";
    line_tests(line: Line, outcome: &Message) = "The condition on line {line} gives {outcome}.";
    line_tests_move(line: Line, way: Direction, from: SignedPos, outcome: &Message) =
        "For the move {way} from {from}, the condition on line {line} gives {outcome}.",
        way = direction(way);
    YES = "yes";
    NO = "no";
    pushes(pushes: u32) = "{pushes}", pushes = count(pushes, "push", "pushes");
}

pub fn outcome(holds: bool) -> Message {
    if holds { YES } else { NO }
}

// The legend and the panes.
messages! {
    MISSED_MOVE = "missed by your program";
    ILLEGAL_MOVE = "entered against the rules";
    PUSHED_OVER_AND_OVER = "pushed again and again";
    at_pop(pop: usize) = "pop {pop}";
    at_pop_and_move(pop: usize, way: Direction) = "pop {pop}, the move {way}", way = direction(way);

    queue_title(waiting: u32) = "Its queue · {waiting} waiting";
    AS_IT_HOLDS_IT = "it holds";
    MOVES = "moves";
    ROUTE_HOLDS = "its route gives";
    by_an_illegal_route(cell: SignedPos) = "{cell}, against the rules";

    moves_title(text: &str) = "Moves from {text}";
    move_verdict(arrow: char, to: SignedPos, verdict: &Message) = "{arrow} {to} {verdict}";
    PUSHED = "pushed";
    pushed_though(reason: &Message) = "pushed, against the rules: {reason}";
    NOT_PUSHED = "not pushed";
    WRONGLY_NOT_PUSHED = "not pushed, wrongly";
    RIGHTLY_NOT_PUSHED = "not pushed: a route as good gets there";
    IS_OFF_THE_MAP = "This entry lies off the map.";

    visit(text: &str, state: &Message, moves: u32) =
        "{text}: {state}, after {moves}", moves = count(moves, "move", "moves");
    NOT_PUSHED_YET = "The program pushes this cell later.";
    NEVER_PUSHES_THIS_CELL = "The program never pushes this cell.";
    NEVER_EXPANDED = "The program never tries its moves.";
}
