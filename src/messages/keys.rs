//! What is said of a maze of keys and doors.

messages! {
    TITLE = "keys and doors";
    KEY = "key";
    DOOR = "door";
    GOAL_EVERY_KEY = "to hold every key";
    GOAL_COUNTING_CELLS = "to count the cells on the way to an exit";
}

// The algorithms.
messages! {
    BFS = "breadth-first search over (cell, key set)";

    FORGET_KEYS = "marks cells visited whatever keys are held";
    FORGET_KEYS_WHY =
        "A cell seen without a key is never entered with it, so there is no walking back.";
    FORGET_KEYS_FIX = "Mark (cell, key set), not the cell.";

    RESTART_ON_KEY = "starts afresh from each new key";
    RESTART_ON_KEY_WHY =
        "The nearest key may be a detour, and the routes that skip it are thrown away.";
    RESTART_ON_KEY_FIX = "Keep one queue, with marks for each key set.";

    COUNT_KEYS = "marks cells visited by the number of keys held";
    COUNT_KEYS_WHY =
        "Key a and key b both count as one key, so whoever passes first shuts the other out.";
    COUNT_KEYS_FIX = "Mark by which keys are held: a bit mask.";

    SHARED_KEYS = "opens a door if any state has its key";
    SHARED_KEYS_WHY = "A key taken on one route opens doors on routes that never fetched it.";
    SHARED_KEYS_FIX = "Test the mask of the state at the door.";
}
