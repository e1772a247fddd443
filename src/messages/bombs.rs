//! What is said of Bomberman's grid.

use super::{Message, all_of, count};
use crate::grid::{Pos, Size};

messages! {
    TITLE = "Bomberman's ticking grid";
    EMPTY = "empty";
    BOMB = "bomb";
    SECONDS = "the number of seconds";
    SECONDS_HELP = "The second whose grid is the answer";
}

// The question and the rules.
messages! {
    question(second: u64) = "Which bombs remain after second {second}?";
    rules(second: u64) =
        "The map's bombs are planted at second 0, and nothing happens at second 1. \
        From second 2 on, every empty cell gets a bomb; then the bombs planted three seconds \
        before explode together. Each clears its own cell and its four neighbours, and a bomb \
        that is cleared does not explode. The answer is the grid after second {second}.";
}

// The algorithms.
messages! {
    SIMULATE = "plant, then explode all that are due together";

    RESTART_CYCLE = "treats second 5 as second 1";
    RESTART_CYCLE_WHY =
        "The cycle begins at second 3, so second 5 may differ from the first map.";
    RESTART_CYCLE_FIX = "Work out two blasts, then alternate them.";

    ONE_BY_ONE = "explodes bombs one by one, in reading order";
    ONE_BY_ONE_WHY = "A due bomb that its neighbour clears first never goes off.";
    ONE_BY_ONE_FIX = "List the due bombs, then clear around them all.";

    STOP_WHEN_EMPTY = "stays empty once no bomb is left";
    STOP_WHEN_EMPTY_WHY = "An empty grid is not the end: the next second fills it.";
    STOP_WHEN_EMPTY_FIX = "Keep planting, whatever is left.";

    CHAIN_REACTION = "a bomb caught in a blast explodes too";
    CHAIN_REACTION_WHY = "The grid is full at every blast, so one bomb would set off all.";
    CHAIN_REACTION_FIX = "A bomb in a blast is only cleared.";
}

// The legend and the status line.
messages! {
    NEW_BOMB = "new bomb";
    OLDER_BOMB = "bomb";
    DUE_BOMB = "bomb about to explode";
    EXPLODED = "exploded";
    BLAST = "blast";
    NUMBERS_ARE_FUSES = "numbers: seconds to go";
    WHOLE_SECOND = "whole";
    planted_for(second: u64) = "planted for {second}";
    answer(bombs: usize) = "{bombs}", bombs = count(bombs, "bomb", "bombs");
}

// The narration.
messages! {
    first_bombs(bombs: usize) =
        "The map has {bombs}, planted at second 0.", bombs = count(bombs, "bomb", "bombs");
    NOTHING_HAPPENS = "Second 1 passes: nothing is planted, and nothing explodes.";
    first_map_returns(second: u64) =
        "Second {second} is treated as second 1: the first map comes back.";
    plants_nothing(second: u64, due: usize) =
        "Second {second} plants nothing: the grid is full. Due now: {due}.",
        due = count(due, "bomb", "bombs");
    explodes_nothing(second: u64) =
        "Second {second} explodes nothing: no bomb is three seconds old.";
    fills_the_grid(second: u64, planted: usize) =
        "Second {second} plants {planted}, which fills the grid.",
        planted = count(planted, "bomb", "bombs");
    is_full_already(second: u64) = "Second {second} plants nothing: the grid is full.";
    none_left_to_explode(planted_at: u64) =
        "No bomb from second {planted_at} is left to explode, so the grid stays full.";
    blast(fired: usize, cleared: usize, left: usize) =
        "The blast of {fired} clears {cleared}, and leaves {left}.",
        fired = count(fired, "bomb", "bombs"), cleared = count(cleared, "cell", "cells");
    HAS_STOPPED = "No bomb was left, so the simulation has stopped.";
}

// The turns of `one-by-one`.
messages! {
    turn(number: u64, due: u64) = "bomb {number}/{due}";
    turn_explodes(number: u64, pos: Pos) = "Bomb {number} in reading order, at {pos}, explodes.";
    turn_is_lost(number: u64, pos: Pos, bomb: Pos) =
        "Bomb {number}, at {pos}, never explodes: the one at {bomb} has cleared it.";
}

// The cycle, and the judge's output.
messages! {
    CYCLE_TITLE = "The cycle";
    second(second: u64) = "second {second}";
    second_equals(second: u64, other: u64) = "second {second} = {other}";
    second_differs(second: u64, other: u64) = "second {second} ≠ {other}";
    equals(second: u64, other: u64) = "{second} = {other}";
    differs(second: u64, other: u64) = "{second} ≠ {other}";
    is_second(second: u64, other: u64) = "Second {second} is second {other}.";
    REPEATS = "From second 3 on, it repeats every 4 seconds.";
    asks_for(second: u64, other: u64) = "The map asks for {second}, which is second {other}.";
    expected_output(second: u64) = "The judge's output · second {second}";
    own_output(algorithm: &str, second: u64) = "Output of {algorithm} · second {second}";
}

// The inspector.
messages! {
    bomb_heading(pos: Pos, fuse: u8) = "{pos} bomb · fuse {fuse}";
    empty_heading(pos: Pos) = "{pos} empty";
    lifetime(planted: u64, due: u64) = "Planted at second {planted}, due at {due}.";
    ITS_OWN_BLAST = "its own blast";
    the_bomb_at(pos: Pos) = "the bomb at {pos}";
    the_bombs_at(cells: &[Pos]) = "the bombs at {cells}", cells = all_of(cells);
    will_be_cleared(second: u64, cause: &Message) =
        "At second {second} it will be cleared by {cause}.";
    was_cleared(second: u64, cause: &Message) =
        "Its bomb was cleared at second {second} by {cause}.";
    NOTHING_IS_PLANTED = "Nothing is planted any more.";
    NO_BOMB_HERE = "The map has no bomb here.";
}

// The pseudocode.
messages! {
    CODE_STAMP = "stamp the map's bombs 0";
    CODE_WAIT = "second 1: wait";
    CODE_EACH_SECOND = "each second s from 2:";
    CODE_RESTART = "  s % 4 == 1? THE MAP AGAIN";
    CODE_STOP = "  no bombs? STOP";
    CODE_PLANT = "  plant empty cells, stamped s";
    CODE_DUE = "  due = bombs stamped s - 3";
    CODE_CLEAR = "  clear them and their neighbours";
    CODE_CLEAR_ONE_BY_ONE = "  each STILL THERE clears its +";
    CODE_CLEAR_IN_A_CHAIN = "  clear each +; SET OFF those hit";
}

// The first difference between two simulations.
messages! {
    SAME_BOMBS = "same bombs";
    bombs_differ(bombs: u64) = "{bombs}", bombs = count(bombs, "bomb differs", "bombs differ");
    first_difference(holder: &str, pos: Pos) = "First difference: only {holder} has a bomb at {pos}.";
    explodes_only_in(bomb: Pos, exploder: &str) = "The bomb at {bomb} explodes only in {exploder}.";
    has_stopped_planting(stopped: &str) = "That is because {stopped} has stopped planting.";
    has_restarted(restarted: &str) = "That is because {restarted} has gone back to the first map.";
}

// The grids that a user's program prints.
messages! {
    wrong_at(second: u64) = "wrong at second {second}";
    right_at(second: u64) = "right at second {second}";
    IS_GIVEN = "This is the map as the program is given it.";
    prints_the_right_grid(second: u64) = "For second {second} it prints the right grid.";
    prints_wrong_cells(second: u64, cells: usize, first: &Message) =
        "For second {second} it prints {cells}. {first}",
        cells = count(cells, "wrong cell", "wrong cells");
    should_hold_a_bomb(pos: Pos) = "By the rules {pos} holds a bomb, but it prints none there.";
    should_be_cleared(pos: Pos, bomb: Pos) =
        "By the rules the bomb at {bomb} clears {pos}, but it prints a bomb there.";
    should_be_empty(pos: Pos) = "By the rules {pos} is empty, but it prints a bomb there.";
    prints_no_grid(second: u64, size: Size) =
        "For second {second} it prints something other than a {size} grid of . and O.";
    asked_for(second: u64, ending: &Message) = "It was asked for second {second}. {ending}";
    was_not_run_for(second: u64) = "It was not run for second {second}.";
    CELL_IS_RIGHT = "It prints this cell correctly.";
    NO_GRID = "no grid";
    BOMB_TOO_MANY = "a bomb too many";
    BOMB_MISSING = "a bomb missing";
}
