//! What is said of any search.

use super::grid::{direction, directions};
use super::{Message, all_of, count};
use crate::grid::{Direction, Pos};

messages! {
    out_of_memory(mib: usize) = "the search needs more than {mib} MiB of memory";
    out_of_bytes(bytes: usize) =
        "the search needs more than {bytes} of memory", bytes = count(bytes, "byte", "bytes");
}

// The strategies.
messages! {
    BFS = "breadth-first search: the shortest route";
    DFS = "depth-first search: some route, not always the best";
    DFS_CAVEAT = "dfs takes its first route, which may not be the shortest or the best.";
    GREEDY = "the least estimate first: some route, not always the best";
    GREEDY_CAVEAT = "greedy takes its first route, which may not be the shortest or the best.";
    DIJKSTRA = "the least cost first: the best route";
    ASTAR = "A*, the least cost plus estimate first: the best route";
}

// The legend and the status line.
messages! {
    FRONTIER = "frontier";
    OPEN = "open";
    CLOSED = "closed";
    closed_with(holds: &Message) = "closed, {holds}";
    POPPED = "popped";
    REACHED = "reached";
    ENTERED_AGAIN = "entering again";
    ROUTE = "route";
    OTHER_WAVES = "other waves";
    WAVES = "waves, by newest pick-up";
    NOT_REACHED = "not reached";
    ENTERED_ONCE = "entered once";
    ENTERED_TWICE = "twice";
    entered_times(times: usize) = "{times} times";
    entered_at_least(times: usize) = "{times} or more";
    ONLY_HERE = "only here";
    MISSING_HERE = "missing here";
    BREAKPOINT = "breakpoint";
    NONE_TO_ALL = "none to all remaining";
    LOW_TO_HIGH_COST = "low to high cost";
    MISSED = "missed";
    CUT_OFF = "cut off";
    NUMBERS_ARE_MOVES = "numbers: moves so far";
    NUMBERS_ARE_ENTRIES = "numbers: times entered";
    numbers_are(gauge: &Message) = "numbers: {gauge}";
    THE_ROUTE = "the route";
    TIMES_ENTERED = "times entered";
    wave_of_the_route(holds: &Message) = "the route's wave: {holds}";
    wave_to_the_last_state(holds: &Message) = "one wave of many: {holds}";
    states(states: u64) = "{states}", states = count(states, "state", "states");
    expanded_so_far(states: u64) = "{states} expanded";
    pops_done(done: u64, all: u64) = "pop {done}/{all}";
    parts_done(done: u64, all: u64) = "{done}/{all} of next";
    WHOLE_STEP = "whole";
    DONE = "done";
}

// The narration. A `state` is a cell with what is held there, and a `wave` is one of `wave_with`
// and `THE_WAVE`.
messages! {
    state(pos: Pos, holds: &Message) = "{pos} with {holds}";
    THE_WAVE = "The wave";
    wave_with(holds: &Message) = "The wave with {holds}";

    starts_at(state: &Message) = "The search starts at {state}.";
    starts_from(cells: u64) = "The search starts from {cells} cells at once.";
    layer_opens(state: &Message) = "A new wave starts at {state}.";
    layers_open(layers: usize) = "{layers} new waves start.";
    picture_follows(state: &Message) = "The picture now follows the wave through {state}.";
    entered_again(pos: Pos, has: &Message, had: &Message) =
        "{pos} is entered again with {has}, up from {had}.";
    others_entered_again(others: usize) =
        "{others} entered again too.", others = count(others, "more cell is", "more cells are");
    blocked(pos: Pos, refusal: &Message) = "Blocked at {pos}: {refusal}.";
    wave_ends(wave: &Message) = "{wave} cannot go any further.";
    dead_end(pos: Pos) = "{pos} is a dead end.";
    moves_to(wave: &Message, way: Direction, pos: Pos) =
        "{wave} moves {way} to {pos}.", way = direction(way);
    forks(wave: &Message, pos: Pos, ways: usize) = "{wave} splits {ways} ways at {pos}.";
    narrows_to(wave: &Message, pos: Pos) = "{wave} goes on only at {pos}.";
    widens(wave: &Message, before: usize, now: usize) =
        "{wave} widens from {before} to {now} cells.";
    narrows(wave: &Message, before: usize, now: usize) =
        "{wave} narrows from {before} to {now} cells.";
    moves_on_to(wave: &Message, cells: &[Pos]) =
        "{wave} moves on to {cells}.", cells = all_of(cells);
    moves_on(wave: &Message, cells: usize) = "{wave} moves on, {cells} cells wide.";
    REACHED_BEFORE = "It enters cells that another wave has visited.";
    in_all(states: usize, waves: usize) = "In all, {states} in {waves}.",
        states = count(states, "state", "states"), waves = count(waves, "wave", "waves");

    popped(state: &Message, pushed: &Message, ways: &[Direction]) =
        "Popped {state}: pushes {pushed} ({ways}).", ways = directions(ways);
    popped_with_free_moves(state: &Message, pushed: &Message, ways: &[Direction]) =
        "Popped {state}: pushes {pushed} ({ways}, and on by free moves).", ways = directions(ways);
    popped_in_vain(state: &Message) = "Popped {state}: nothing to push.";
    popped_to_expand(state: &Message, moves: u64) =
        "Popped {state}, {moves} along its route.", moves = count(moves, "move", "moves");
    popped_at_cost(state: &Message, cost: u32) = "Popped {state}: {cost} is the least cost.";
    popped_at_estimate(state: &Message, estimate: u32) =
        "Popped {state}: {estimate} is the least estimate.";
    popped_at_sum(state: &Message, cost: u32, estimate: u32) =
        "Popped {state}: cost {cost} + estimate {estimate} is the least sum.";
    popped_stale(state: &Message, step: u64) =
        "Popped {state}: stale, since step {step} expanded it.";
    pushed(state: &Message, from: Pos) = "Pushed {state}, from {from}.";

    exit_reached(pos: Pos, moves: u64) =
        "The exit at {pos} is reached in {moves}.", moves = count(moves, "move", "moves");
    no_exit_reached(moves: u64) = "The queue is empty after {moves}, and no exit was reached.",
        moves = count(moves, "move", "moves");
    queue_is_empty(states: u64) = "The queue is empty after {states}, and none was the goal.",
        states = count(states, "state", "states");
    heap_is_empty(states: u64) = "The heap is empty after {states}, and none was the goal.",
        states = count(states, "state", "states");
    with_work(ending: &Message, states: u64) = "{ending} {states} expanded.",
        states = count(states, "state", "states");
    stack_is_empty(states: u64) = "The stack is empty after {states}, and none was the goal.",
        states = count(states, "state", "states");
}

// The legs of a route, and the moves of a pop.
messages! {
    legs_title(moves: u64) = "Parts · {moves}", moves = count(moves, "move", "moves");
    THE_EXIT = "the exit";
    leg(moves: u64, end: &Message) = "{moves} to {end}";
    leg_through(moves: u64, gates: &[char], end: &Message) =
        "{moves} through {gates}, to {end}", gates = all_of(gates);
    legs_in_a_sentence(legs: &[Message]) = "Its parts: {legs}.", legs = all_of(legs);
    moves_title(state: &Message) = "Popped {state}";
    MOVES_TITLE = "Moves";
    NOTHING_POPPED_YET = "Nothing is popped yet.";
    move_to(arrow: char, pos: Pos, verdict: &Message) = "{arrow} {pos} {verdict}";
}

// The list of what waits.
messages! {
    queue_title(waiting: u32) = "Queue · {waiting} waiting";
    deque_title(waiting: u32) = "Deque · {waiting} waiting, front first";
    stack_title(waiting: u32) = "Stack · {waiting} waiting, top first";
    heap_title(waiting: u32) = "Heap · {waiting} waiting, next first";
    COST = "cost";
    ESTIMATE = "estimate";
    SUM = "sum";
    ROW = "row";
    COLUMN = "col";
    HOLDS = "holds";
    AGAIN = "again";
    NEW = "new";
    STALE = "stale";
}

// The pseudocode.
messages! {
    CODE_START = "push the start";
    CODE_START_ON_DEQUE = "put the start in a deque";
    CODE_POP = "pop a cell; for each next:";
    CODE_POP_FRONT = "pop the front; for each next:";
    CODE_POP_NEWEST = "pop the newest; seen? pop again";
    CODE_POP_CHEAPEST = "pop the least cost";
    CODE_POP_NEAREST = "pop the least estimate";
    CODE_POP_LEAST_SUM = "pop least cost + estimate, if open";
    CODE_CLOSE = "goal? stop; else close; each next:";
    CODE_NO_CHEAPER = "  cost >= best[next]? skip";
    CODE_PUSH_CHEAPER = "  best[next] = cost; push it";
    CODE_TAKE = "mark it; goal? stop; else each next:";
    CODE_WALL = "  wall? skip";
    CODE_EDGE = "  off the map? skip";
    CODE_REFUSE = "  against the rules? skip";
    CODE_CHANGE = "  work out what it holds";
    CODE_SEEN = "  seen[next]? skip";
    CODE_SEEN_OR_MARK = "  seen[next]? skip; else mark it";
    CODE_MARK_AND_PUSH = "  mark it; push it";
    CODE_PUSH = "  push it, unmarked";
    CODE_PUSH_BACK = "  paid? push it to the back,";
    CODE_PUSH_FREE = "  with all that is free from it";
    CODE_AS_IF_IN_FRONT = "  # as if those went to the front";
    CODE_FINISH = "  goal? return the moves";
    CODE_EMPTY = "nothing waits? return -1";
}

// The inspector: a cell and its visits.
messages! {
    cell_heading(cell: &Message, visits: usize) =
        "{cell} · {visits}", visits = count(visits, "visit", "visits");
    cell_heading_of_entries(cell: &Message, entries: usize) =
        "{cell} · {entries}", entries = count(entries, "entry", "entries");
    cell_with(pos: Pos, tile: &Message) = "{pos} {tile}";
    lettered(tile: &Message, letter: char) = "{tile} {letter}";
    visit(when: &Message, from: Pos) = "{when} · from {from}";
    visit_at_start(when: &Message) = "{when} · the start";
    when_and_what(when: &Message, holds: &Message) = "{when} · {holds}";
    at_step(step: u64) = "step {step}";
    pushed_at_step(step: u64) = "pushed at step {step}";
    popped_at_step(step: u64) = "popped at step {step}";
    WAITING = "waiting";
    DROPPED = "dropped";

    WAITS_IN_QUEUE = "It waits in the queue.";
    WAITS_ON_STACK = "It waits on the stack.";
    WAITS_IN_HEAP = "It waits in the heap.";
    WHEN_POPPED_FROM_HEAP = "It waits in the heap. When popped:";
    cost_and_estimate(cost: u32, estimate: u32) = "cost {cost}, estimate {estimate}";
    WHEN_POPPED_FROM_QUEUE = "It waits in the queue. When popped:";
    WHEN_POPPED_FROM_STACK = "It waits on the stack. When popped:";
    NEVER_POPPED = "The search ends before popping it.";
    PASSED_OVER = "A newer entry for this state is popped first, so this one is skipped.";
    DROPPED_UNPOPPED = "The restart drops it before it is popped.";
    IS_THE_GOAL = "It is the goal, so popping it ends the search.";
}

// The inspector: what became of a move.
messages! {
    move_verdict(arrow: char, verdict: &Message) = "{arrow} {verdict}";
    attempt_from(pos: Pos, verdict: &Message) = "From {pos}: {verdict}";
    indented(working: &Message) = "  {working}";
    EDGE = "edge of the map";
    TAKEN = "taken";
    TAKEN_AT_ONCE = "free, so pushed at once, before this pop";

    taken_again(holds: &Message) = "taken again, with {holds}";
    taken_with_item(item: &Message) = "taken, and {item} with it";
    taken_through_gate(gate: &Message) = "taken: {gate} opens";
    seen_with(holds: &Message, when: &Message) = "seen with {holds} ({when})";
    seen(when: &Message) = "seen ({when})";
    no_better(had: &Message) = "no better than before ({had})";
    no_cheaper(cost: u32, earlier: u32) = "cost {cost} is no lower than its {earlier}";
    taken_cheaper(cost: u32, earlier: u32) = "taken: cost {cost}, down from {earlier}";
    DROPPED_BY_RESTART = "dropped by the restart";
    NOT_TRIED = "not tried: the restart comes first";
}

// The inspector: why a cell has no visit.
messages! {
    IS_A_WALL = "No route enters a wall.";
    NOT_IN_THIS_LAYER = "Reached, but not in this layer so far.";
    reached_later(step: u64) = "Not reached yet: it will be at step {step}.";
    pushed_later(step: u64) = "Not reached yet: it will be pushed at step {step}.";
    NOT_REACHED_SO_FAR = "Not reached in the steps recorded.";
    NEVER_REACHED = "Never reached.";
    CUT_OFF_BY_WALLS = "Never reached: walls cut it off from the start.";
    too_far(moves: u32, last_step: u64) =
        "Never reached: it is at least {moves} away, and the search ends at step {last_step}.",
        moves = count(moves, "move", "moves");
    way_is_refused(pos: Pos, refusal: &Message, algorithm: &str) =
        "Never reached: the most direct way stops at {pos}: {refusal}. \
        {algorithm} finds no other.";
    way_is_refused_until_the_end(pos: Pos, refusal: &Message, last_step: u64) =
        "Never reached: the search ends at step {last_step}, and the most direct way \
        stops at {pos}: {refusal}.";
    way_is_dropped(pos: Pos) =
        "Never reached: the most direct way leads on from {pos}, and a restart drops it.";
    way_is_unfinished(pos: Pos, last_step: u64) =
        "Never reached: the most direct way leads on from {pos}, \
        and the search ends first, at step {last_step}.";
}

// The first difference between two searches.
messages! {
    reaches_earlier(leader: &str, pos: Pos, other: &str, step: u64) =
        "First difference: {leader} reaches {pos}; {other} only at step {step}.";
    reaches_alone(leader: &str, pos: Pos, other: &str) =
        "First difference: {leader} reaches {pos}; {other} never.";
    reaches_so_far_alone(leader: &str, pos: Pos, other: &str) =
        "First difference: {leader} reaches {pos}; {other} not yet.";
    the_cause(leader: &str, state: &Message) = "The cause: only {leader} has the state {state}.";
    that_move_in(other: &str, verdict: &Message) = "That move in {other}: {verdict}.";
    pushes_alone(leader: &str, state: &Message) = "First difference: only {leader} pushes {state}.";
    expands_alone(leader: &str, state: &Message) =
        "First difference: only {leader} expands {state}.";
    CELLS_NEVER_DIFFER = "The cells reached never differ.";
    SAME_CELLS = "same cells reached";
    cells_differ(cells: u64) = "{cells}", cells = count(cells, "cell differs", "cells differ");
    SAME_ANSWER = "the same answer";
    ANSWERS_DIFFER = "the answers differ";
    answers_and_cells_differ(cells: u64) =
        "the answers and {cells} differ", cells = count(cells, "cell", "cells");
    END_THE_SAME = "In the end, both reach the same cells.";
    end_differently(cells: u32) =
        "In the end, they differ in {cells}.", cells = count(cells, "cell", "cells");
}
