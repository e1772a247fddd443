//! What is said of a search across ground of different costs.

use super::count;
use super::grid::direction;
use crate::grid::Direction;

messages! {
    TITLE = "the cheapest way across costly ground";
    QUESTION = "Least total cost to the far corner?";
    RULES = "From the top left to the bottom right, move up, down, left or right. \
        Entering a cell costs its digit, and the start costs nothing. The answer is the least total.";
    HAS_DEAR_CELLS = "a cell costs more than 1; expected only 0 and 1";
}

// The mistakes.
messages! {
    FEWEST_MOVES = "plain BFS, which adds up the costs of its route";
    FEWEST_MOVES_WHY = "The first route to a cell is the shortest, which may not be the cheapest.";
    FEWEST_MOVES_FIX = "Pop the least cost: use a heap.";

    RIGHT_AND_DOWN = "dijkstra that never moves up or left";
    RIGHT_AND_DOWN_WHY = "The cheap way may turn back, away from the exit.";
    RIGHT_AND_DOWN_FIX = "Try all four moves.";
}

// The picture, the narration and the inspector.
messages! {
    NUMBERS_ARE_COSTS = "numbers: cost so far, +N to enter";
    total(cost: u32) = "cost {cost}";
    exit_reached(cost: u64, moves: u64) =
        "The exit is reached at cost {cost}, in {moves}.", moves = count(moves, "move", "moves");
    taken(toll: u8, total: u32) = "taken: +{toll} makes {total}";
    never_that_way(way: Direction) = "it never moves {way}", way = direction(way);
}

// The pseudocode.
messages! {
    CODE_POP_OLDEST = "pop the OLDEST; for each next:";
    CODE_NEVER_BACK = "  UP or LEFT? skip";
    CODE_PAY = "  cost = its cost + digit[next]";
    CODE_EXIT = "  exit? return the cost";
}
