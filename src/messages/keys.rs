//! What is said of a maze of keys and doors.

use super::{Message, all_of, count};
use crate::grid::Pos;

messages! {
    TITLE = "keys and doors";
    KEY = "key";
    DOOR = "door";
    GOAL_EVERY_KEY = "to hold every key";
    GOAL_COUNTING_CELLS = "to count the cells on the way to an exit";
}

// The question and the rules.
messages! {
    QUESTION = "Fewest moves to an exit?";
    QUESTION_WITH_DOORS = "Fewest moves to an exit? Doors need keys.";
    QUESTION_OF_CELLS = "Fewest cells on a way to the exit?";
    QUESTION_OF_EVERY_KEY = "Fewest moves to collect every key?";
    RULE_OF_MOVES = "From the start, move up, down, left or right, but never into a wall.";
    RULE_OF_KEYS = "Stepping on a key (a small letter) takes it, and it is never used up. \
        A door (a capital letter) opens only with its key.";
    ANSWER_IS_MOVES = "The answer is the fewest moves to any exit, or -1.";
    ANSWER_IS_CELLS = "The answer is the fewest cells on a way to the exit, both ends counted.";
    ANSWER_IS_EVERY_KEY = "The answer is the fewest moves after which every key is held, or -1.";
}

// The algorithms.
messages! {
    FORGET_KEYS = "marks cells visited whatever keys are held";
    FORGET_KEYS_WHY =
        "A cell seen without a key is never entered with it, so there is no walking back.";
    FORGET_KEYS_FIX = "Mark (cell, key set), not the cell.";

    RESTART_ON_KEY = "starts again from each new key";
    RESTART_ON_KEY_WHY =
        "The nearest key may be a detour, and the routes that skip it are thrown away.";
    RESTART_ON_KEY_FIX = "Keep one queue, with marks for each key set.";

    COUNT_KEYS = "marks cells visited by the number of keys held";
    COUNT_KEYS_WHY =
        "Key a and key b both count as one key, so the first route blocks the other.";
    COUNT_KEYS_FIX = "Mark by which keys are held: a bit mask.";

    SHARED_KEYS = "opens a door if any state has its key";
    SHARED_KEYS_WHY = "A key taken on one route opens doors on routes that never took it.";
    SHARED_KEYS_FIX = "Test the mask of the state at the door.";
}

// What a state holds.
messages! {
    KEY_SETS = "Key sets";
    ALL_KEY_SETS = "all key sets";
    KEYS = "keys";
    NO_KEYS = "no keys";
    one_key(letter: &str) = "key {letter}";
    several_keys(letters: &str) = "keys {letters}";
}

// The narration.
messages! {
    key_taken(key: char, pos: Pos) = "Key {key} is taken at {pos}: a new wave starts.";
    keys_taken(keys: &[char]) = "Keys {keys} are taken: new waves start.", keys = all_of(keys);
    key_restarts(key: char, pos: Pos) = "Key {key} is taken at {pos}: all other states are dropped.";
    door_passed(door: char, pos: Pos, keys: &Message) = "Door {door} is passed at {pos} with {keys}.";
    blocked(door: char, pos: Pos, keys: &Message) = "Blocked at door {door}, {pos}, with {keys}.";
    blocked_for_good(door: char, pos: Pos) = "Blocked at door {door}, {pos}, which has no key.";
    exit_reached_counting_cells(moves: u64) =
        "The exit is reached in {moves}; this judge counts the start's cell too.",
        moves = count(moves, "move", "moves");
    every_key_held(moves: u64) =
        "Every key is held after {moves}.", moves = count(moves, "move", "moves");
    not_every_key_held(moves: u64) =
        "The queue is empty after {moves}, and no state holds every key.",
        moves = count(moves, "move", "moves");
}

// The inspector.
messages! {
    locked(door: char) = "door {door} without its key";
    test_gives_zero(keys: &str, bit: &str, result: &str) = "{keys} & {bit} = {result}: zero";
    test_gives_one(keys: &str, bit: &str, result: &str) = "{keys} & {bit} = {result}: not zero";
    test_gives_another_bit(keys: &str, bit: &str, result: &str) =
        "{keys} & {bit} = {result}: not zero, and not 1 either";
    test_of_shared_keys(test: &Message) = "ALL_KEYS, not its own: {test}";
    key_never_brought(algorithm: &str, key: char, door: Pos) =
        "Never reached: {algorithm} never brings key {key} to the door at {door}, \
        and finds no way around it.";
    BEHIND_LOCKED_DOORS =
        "Never reached: every way to it passes a door whose key no route can bring.";
}

// The pseudocode.
messages! {
    CODE_START = "push (start, no keys)";
    CODE_POP = "pop (cell, keys); for each next:";
    CODE_DOOR = "  door, (keys & bit) == 0? skip";
    CODE_DOOR_SHARED = "  door, (ALL_KEYS & bit) == 0? skip";
    CODE_DOOR_WITHOUT_KEYS = "  door? skip: it has no key";
    CODE_KEY = "  key? keys |= bit";
    CODE_KEY_RESTARTS = "  new key? take it, CLEAR QUEUE";
    CODE_SEEN = "  seen[next][keys]? skip";
    CODE_SEEN_CELL = "  seen[next]? skip";
    CODE_SEEN_COUNT = "  seen[next][COUNT(keys)]? skip";
    CODE_MARK_AND_PUSH = "  mark it; push (next, keys)";
    CODE_PUSH = "  push (next, keys), unmarked";
    CODE_EXIT = "  exit? return the moves";
    CODE_EXIT_COUNTING_CELLS = "  exit? return the moves + 1";
    CODE_EVERY_KEY = "  all keys? return the moves";
}

// Which promise of a judge a map breaks.
messages! {
    HAS_LOCKS = "it has a key or a door; expected only walls and floor";
    HAS_NO_ROUTE = "no route leads to its exit; expected one";
    HAS_NO_KEY = "it has no key; expected one to six";
    HAS_UNPAIRED_LOCKS = "its keys and doors do not pair up; \
        expected one key and one door for each letter, from a on with no gap";
}
