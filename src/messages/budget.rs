//! What is said of a search on a budget of sideways moves.

messages! {
    TITLE = "a budget of sideways moves";
    LEFT_BUDGET = "the budget of left moves";
    LEFT_BUDGET_HELP = "The budget of left moves";
    RIGHT_BUDGET = "the budget of right moves";
    RIGHT_BUDGET_HELP = "The budget of right moves";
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

    COLUMN_WINDOW = "flood fill within the columns in range";
    COLUMN_WINDOW_WHY = "It counts only the net change of column, so a zigzag costs nothing.";
    COLUMN_WINDOW_FIX = "Count the lefts and the rights along each route.";

    SWAP_SIDES = "mixes up the two budgets";
    SWAP_SIDES_WHY = "Left moves are paid from the right budget, and the reverse.";
    SWAP_SIDES_FIX = "The first number is left: the column falls.";
}
