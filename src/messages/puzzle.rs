//! What is said of any puzzle: its tiles, its algorithms, and what a map lacks or breaks.

use super::{Message, one_of};
use crate::grid::{Pos, Size};

// Tiles.
messages! {
    FLOOR = "floor";
    WALL = "wall";
    START = "start";
    EXIT = "exit";
    cost(cost: u8) = "costs {cost}";
}

// What a step stands for.
messages! {
    STEP = "step";
    SECOND = "second";
    A_MOVE = "a move";
    A_SIDEWAYS_MOVE = "a sideways move";
    AN_EXPANSION = "an expanded state";
    A_SECOND = "a second";
}

// Algorithms and generators.
messages! {
    is_wrong(algorithm: &str, why: &Message, fix: &Message) = "{algorithm} is wrong. {why} {fix}";
    no_such_algorithm(puzzle: &str, name: &str, known: &[&str]) =
        "the {puzzle} puzzle has no algorithm '{name}'; expected {known}; \
        or a source file such as main.py, or a .log file", known = one_of(known);
    no_such_generator(puzzle: &str, name: &str, known: &[&str]) =
        "the {puzzle} puzzle has no style '{name}'; expected {known}", known = one_of(known);
    no_such_judge(known: &[String]) = "expected {known}", known = one_of(known);
}

// What a map lacks, and flags that cannot supply it.
messages! {
    A_START = "a start";
    AN_EXIT = "an exit";
    OPEN_CORNERS = "two open corners";
    EXPECTED_NUMBER = "expected a whole number from 0 to 10^18";
    flag_misfits_puzzle(flag: &str, puzzle: &str) =
        "--{flag} does not fit this map, which is a {puzzle} puzzle";
    flag_misfits_goal(flag: &str, goal: &Message) =
        "--{flag} does not fit this map, whose goal is {goal}";
    cell_is_outside(flag: &str, pos: Pos, last: Pos) =
        "--{flag} {pos} is outside the map; expected a cell from (0, 0) to {last}";
    cell_is_closed(flag: &str, pos: Pos, tile: &Message) =
        "--{flag} {pos} is a {tile}; expected an open cell";
}

// Why a judge would never send a map.
messages! {
    other_puzzle(found: &str, expected: &str) = "this is a {found} map; expected a {expected} map";
    other_goal(found: &Message, expected: &Message) =
        "its goal is {found}; expected a map whose goal is {expected}";
    GOAL_EXIT = "to reach an exit";
    too_small(size: Size, side: usize) = "it is {size}; expected at least {side}x{side}";
    ENDS_NOT_IN_CORNERS =
        "its start or its exit lies elsewhere; expected the top left and the bottom right corner";
    too_large(size: Size, side: usize) = "it is {size}; expected at most {side}x{side}";
    incomplete(part: &Message, flag: &str) = "it lacks {part}; expected {flag}";
    CORNER_IS_FILLED = "a corner is not 0; expected 0 at the top left and the bottom right";
    foreign_tile(glyph: char, allowed: &str) = "it has the tile '{glyph}'; expected only {allowed}";
    START_ON_A_TILE = "its start lies on another tile; expected a cell of its own";
    not_the_number(number: &Message, value: u64, only: u64) = "{number} is {value}; expected {only}";
    out_of_range(number: &Message, value: u64, least: u64, most: u64) =
        "{number} is {value}; expected {least} to {most}";
}

// The names of judges.
messages! {
    boj(number: &str) = "BOJ {number}";
    codeforces(number: &str) = "Codeforces {number}";
    leetcode(number: &str) = "LeetCode {number}";
}
