//! What is said of a search that may break through walls.

use super::{Message, count};
use crate::grid::Pos;

messages! {
    TITLE = "breaking through walls";
    BREAKS = "the number of breaks";
    BREAKS_HELP = "How many walls a route may break";
    GOAL_COUNTING_MOVES = "to count the moves to the far corner";
}

// The question and the rules.
messages! {
    question_of_cells(breaks: u64) =
        "Fewest cells on a way, breaking up to {walls}?", walls = count(breaks, "wall", "walls");
    question_of_moves(breaks: u64) =
        "Fewest moves, breaking up to {walls}?", walls = count(breaks, "wall", "walls");
    rules(breaks: u64, answer: &Message) =
        "From the top left to the bottom right, move up, down, left or right. \
        One route may pass through at most {walls}. {answer}", walls = count(breaks, "wall", "walls");
    ANSWER_IS_CELLS = "The answer is the fewest cells on the way, both ends counted, or -1.";
    ANSWER_IS_MOVES = "The answer is the fewest moves, or -1.";
}

// The mistake.
messages! {
    FORGET_WALLS = "marks cells visited however many walls were broken";
    FORGET_WALLS_WHY = "A route that has spent a break gets there first, and blocks one that has not.";
    FORGET_WALLS_FIX = "Mark (cell, walls broken), not the cell.";
}

// The picture and the queue.
messages! {
    WALLS_BROKEN = "Walls broken";
    ALL_LAYERS = "all layers";
    BROKEN_WALL = "wall entered";
    BREAK = "break";
    BROKEN_COLUMN = "broken";
    layer(walls: u32) = "{walls} broken";
    broken(walls: u32) = "{walls} broken", walls = count(walls, "wall", "walls");
}

// The narration and the inspector.
messages! {
    wall_broken(pos: Pos, number: u32, breaks: u64) =
        "The wall at {pos} takes break {number} of {breaks}: a new wave starts.";
    exit_reached(moves: u64, walls: u32) = "Through {walls} to the exit: {moves}.",
        moves = count(moves, "move", "moves"), walls = count(walls, "wall", "walls");
    exit_reached_counting_cells(moves: u64, walls: u32) =
        "Through {walls} to the exit: {moves}, {cells}.",
        cells = count(moves + 1, "cell", "cells"),
        moves = count(moves, "move", "moves"), walls = count(walls, "wall", "walls");
    NO_BREAKS_LEFT = "a wall, and no break left";
    taken_through_a_wall(number: u32, breaks: u64) = "taken: a wall, break {number} of {breaks}";
}

// The pseudocode.
messages! {
    CODE_START = "push (start, 0 broken)";
    CODE_POP = "pop (cell, broken); for each next:";
    CODE_NO_BREAKS = "  wall, and broken == K? skip";
    CODE_BREAK = "  wall? broken + 1";
    CODE_SEEN = "  seen[next][broken]? skip";
    CODE_EXIT_COUNTING_CELLS = "  exit? return the moves + 1";
}
