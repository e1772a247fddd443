//! What each built-in map teaches.

// The keys puzzle.
messages! {
    DETOUR = "Each key opens a new layer, and the search fills the same rooms again.";
    WALK_BACK = "The key lies the other way, so the route crosses its own start.";
    DECOY = "The nearest key opens a door, but the shortest route ignores it.";
    NO_WAY_OUT = "Each key is locked behind the other's door: the answer is -1.";
    SIX_KEYS = "Six keys in one room make all 64 key sets.";
    LABYRINTH = "A long maze, with one wave for every key.";
    DEAD_END = "If visited marks ignore the keys, there is no way back from the key.";
    LURE = "Starting again from a useless key makes the route longer.";
    TWO_KEYS = "The wrong key gets to the corridor first, and blocks the right one.";
    BORROWED_KEY = "One route takes the key, and another walks through the door.";
    WANDER = "The exit is three moves away, and depth-first search walks all over first.";
    TRAP = "Greedy search goes straight toward the exit, and into a long corridor.";
    BEELINE = "A* finds as short a route as BFS, and expands a fraction of the states.";
}

// The budget puzzle.
messages! {
    TWO_WAYS = "Two ways around a wall: the longer one leaves more budget.";
    THREE_FATES = "A cell is reached, out of budget, or cut off by walls.";
    SWITCHBACKS = "Up and down are free, but every zigzag is paid for on both sides.";
    REFILL = "Each cheaper route arrives later, and fills the room again.";
    CORAL = "A wave spreads between walls, until the budget is spent.";
    SHORT_CUT = "The short route spends more, and its mark blocks the cheaper one.";
    LATE_SWEEP = "Even with whole columns pushed at once, a costly route gets there first.";
    LEAPFROG = "A costly run jumps over a marked cell, and takes the cells beyond it.";
    ZIGZAG = "Every cell is within range, but the way there is not.";
    LOPSIDED = "With unequal budgets, it matters which is which.";
}

// The bombs puzzle.
messages! {
    ONE_BOMB = "One bomb: plant, explode, and the cycle of four seconds.";
    NOT_AGAIN = "Second 5 is not second 1: the gaps between bombs fill in.";
    ALL_CLEAR = "The first blast clears everything, and still the grid comes back.";
    BILLION = "Second 999,999,997 looks the same as second 5.";
    SNOWFLAKE = "Two patterns take turns.";
    CORNER = "A corner that no survivor reaches keeps its bomb at second 5.";
    NEIGHBOURS = "Bombs that are due explode together, even side by side.";
    ASHES = "An empty grid is full again one second later.";
    DOMINOES = "A bomb in a blast is cleared; it does not explode.";
}

// The breach puzzle.
messages! {
    ONE_BREAK = "Every wall is tried, and one of them saves the most.";
    FOUR_WALLS = "Two breaks for four walls: one must go on the wall that has no gap.";
    TOO_THICK = "The wall is two cells thick, and one break is not enough: -1.";
    SPENT_BREAK = "The short cut spends the break, and blocks the route that saved it.";
}

// The spread puzzle.
messages! {
    FOUR_WAVES = "Four sources share one queue, and each cell goes to the nearest.";
    SEALED_OFF = "Nothing spreads diagonally, so some cells never ripen: -1.";
    TWO_ROOMS = "Each room has a ripe cell, but only the first is pushed.";
    MEET_HALFWAY = "Two waves should meet half way, but the first floods everything.";
}

// The terrain puzzle.
messages! {
    HILL = "The search is slow on the hill and fast on flat ground: the cheap way goes around.";
    MOUNTAIN_PASS = "A line of hills must be crossed, and the search finds its lowest point.";
    FEWEST_WALLS = "Floor is free and a wall costs 1: all that is free is taken first.";
    STRAIGHT_OVER = "Of all the routes with the fewest moves, plain BFS takes one over the hill.";
    TURN_BACK = "The cheap way turns left, where right and down alone cannot follow.";
    MARSH = "Where most ground is cheap, the estimate saves A* nearly half the work.";
}
