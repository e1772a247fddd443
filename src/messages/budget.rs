//! What is said of a search on a budget of sideways moves.

use super::grid::direction;
use super::{Message, count};
use crate::grid::{Direction, Pos};

messages! {
    TITLE = "a budget of sideways moves";
    LEFT_BUDGET = "the budget of left moves";
    LEFT_BUDGET_HELP = "The budget of left moves";
    RIGHT_BUDGET = "the budget of right moves";
    RIGHT_BUDGET_HELP = "The budget of right moves";
}

// The question and the rules.
messages! {
    question(left: u64, right: u64) = "How many cells can be reached with L{left} R{right}?";
    rules(left: u64, right: u64) =
        "From the start, move up, down, left or right, but never into a wall. Up and down are free. \
        L{left} R{right} means that one route may move left {lefts} and right {rights}. \
        The answer is the number of cells that some route reaches, the start included.",
        lefts = count(left, "time", "times"), rights = count(right, "time", "times");
}

// The algorithms.
messages! {
    DOMINANCE = "enters a cell again when it brings more budget";
    ZERO_ONE = "0-1 BFS: the fewest sideways moves first";

    VISIT_ONCE = "plain BFS: a cell is never entered again";
    VISIT_ONCE_WHY = "A cell first reached by a short, costly route is never entered again.";
    VISIT_ONCE_FIX = "Enter it again with more budget, or use 0-1 BFS.";

    COLUMN_SWEEP = "visit-once, but pushes whole runs up and down";
    COLUMN_SWEEP_WHY =
        "Free moves wait at the back of the queue, so a costly route can still mark a cell first.";
    COLUMN_SWEEP_FIX = "Push free moves to the front: 0-1 BFS.";

    COLUMN_LEAP = "column-sweep, but runs pass over marked cells";
    COLUMN_LEAP_WHY =
        "A costly route's run jumps over marked cells, and marks those beyond them first.";

    COLUMN_WINDOW = "flood fill within the columns in range";
    COLUMN_WINDOW_WHY = "It counts only the net change of column, so a zigzag costs nothing.";
    COLUMN_WINDOW_FIX = "Count the lefts and the rights along each route.";

    SWAP_SIDES = "mixes up the two budgets";
    SWAP_SIDES_WHY = "Left moves are paid from the right budget, and the reverse.";
    SWAP_SIDES_FIX = "The first number is left: the column falls.";
}

// The picture and the queue.
messages! {
    HEAT_MAPS = "Heat maps";
    CELLS_REACHED = "cells reached";
    LEFT_REMAINING = "L remaining";
    RIGHT_REMAINING = "R remaining";
    OUT_OF_BUDGET = "out of budget";
    NUMBERS_ARE_BUDGETS = "L, R: moves remaining";
    LEFT_COLUMN = "L";
    RIGHT_COLUMN = "R";
    remaining(left: u64, right: u64) = "L{left} R{right}";
    entries(entries: u64) = "{entries}", entries = count(entries, "entry", "entries");
}

// The narration.
messages! {
    starts_at(pos: Pos, left: u64, right: u64) =
        "The search starts at {pos} with L{left} R{right}: its moves to the left and right.";
    cheapest_routes(cells: u64, moves: u64) = "The cheapest route to {cells} makes {moves}.",
        cells = count(cells, "cell", "cells"),
        moves = count(moves, "sideways move", "sideways moves");
    all_reached(cells: u64, again: u64) = "Nothing waits: {cells} reached, with {again}.",
        cells = count(cells, "cell", "cells"), again = count(again, "re-entry", "re-entries");
}

// The inspector.
messages! {
    taken_with(remaining: &Message) = "taken, with {remaining}";
    seen_with(remaining: &Message) = "seen with {remaining}";
    seen_though_better(remaining: &Message) = "seen with {remaining}, though this is better";
    no_moves_remaining(way: Direction) = "no {way} moves remaining", way = direction(way);
    OUTSIDE_THE_WINDOW = "outside the window of columns";
    missed(left: u64, right: u64, algorithm: &str) =
        "Never reached: its cheapest route needs L{left} R{right}, \
        within the budget, but {algorithm} misses it.";
    beyond_the_budget(left: u64, right: u64, left_budget: u64, right_budget: u64) =
        "Never reached: its cheapest route needs L{left} R{right}, \
        and the budget is L{left_budget} R{right_budget}.";
}

// The pseudocode.
messages! {
    CODE_START = "push (start, L, R)";
    CODE_START_ON_DEQUE = "put the start's column in a deque";
    CODE_START_SWAPPED = "push (start, R, L): SWAPPED";
    CODE_POP = "pop (cell, L, R); for each next:";
    CODE_NO_MOVES = "  no moves that way? skip";
    CODE_OUT_OF_RANGE = "  COLUMN out of range? skip";
    CODE_PAY = "  sideways? pay one move";
    CODE_CHANGE_COLUMN = "  sideways? only change column";
    CODE_NO_BETTER = "  L + R <= best[next]? skip";
    CODE_SEEN = "  seen[next]? skip";
    CODE_PUSH_BACK = "  sideways? pay; push to the back,";
    CODE_PUSH_FREE = "  with its column, which is free";
    CODE_PUSH_AND_SWEEP = "  push it, AND ITS COLUMN, behind";
    CODE_PUSH_AND_LEAP = "  push its column, PAST SEEN CELLS";
    CODE_PUSH_BEST = "  best[next] = L + R; push it";
    CODE_EMPTY = "nothing waits? count the cells";
}
