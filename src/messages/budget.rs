//! What is said of a search on a budget of sideways moves.

use super::Message;
use super::phrases::count;
use crate::grid::{Direction, Pos};

messages! {
    TITLE = "a budget of sideways moves" => "좌우 이동 횟수 제한";
    LEFT_BUDGET = "the budget of left moves" => "왼쪽 이동 가능 횟수";
    LEFT_BUDGET_HELP = "The budget of left moves" => "왼쪽으로 이동할 수 있는 횟수";
    RIGHT_BUDGET = "the budget of right moves" => "오른쪽 이동 가능 횟수";
    RIGHT_BUDGET_HELP = "The budget of right moves" => "오른쪽으로 이동할 수 있는 횟수";
}

// The question and the rules.
messages! {
    question(left: u64, right: u64) = "How many cells can be reached with L{left} R{right}?"
        => "L{left} R{right}{으로} 갈 수 있는 칸은 몇 개?";
    rules(left: u64, right: u64) =
        "From the start, move up, down, left or right, but never into a wall. Up and down are free. \
        L{left} R{right} means that one route may move left {lefts} and right {rights}. \
        The answer is the number of cells that some route reaches, the start included.",
        lefts = count(left, "time", "times"), rights = count(right, "time", "times")
        => "시작 칸에서 상하좌우로 이동하며, 벽에는 들어갈 수 없습니다. 위아래로는 얼마든지 갈 수 \
        있습니다. L{left} R{right}{은} 한 경로에서 왼쪽으로 {left}번, 오른쪽으로 {right}번까지 갈 \
        수 있다는 뜻입니다. 답은 시작 칸을 포함해 도달할 수 있는 칸의 수입니다.";
}

// The algorithms.
messages! {
    DOMINANCE = "enters a cell again when it brings more budget"
        => "남은 횟수가 더 많으면 같은 칸을 다시 방문";
    ZERO_ONE = "0-1 BFS: the fewest sideways moves first" => "0-1 BFS: 좌우 이동이 적은 것부터";

    VISIT_ONCE = "plain BFS: a cell is never entered again" => "일반 BFS: 한 칸을 한 번만 방문";
    VISIT_ONCE_WHY = "A cell first reached by a short, costly route is never entered again."
        => "짧지만 횟수를 많이 쓴 경로가 먼저 방문한 칸에는 다시 들어가지 못합니다.";
    VISIT_ONCE_FIX = "Enter it again with more budget, or use 0-1 BFS."
        => "횟수가 더 남았으면 다시 방문하거나, 0-1 BFS를 쓰세요.";

    COLUMN_SWEEP = "visit-once, but pushes whole runs up and down"
        => "visit-once에 위아래 칸을 한꺼번에 넣기";
    COLUMN_SWEEP_WHY =
        "Free moves wait at the back of the queue, so a costly route can still mark a cell first."
        => "비용이 0인 이동이 큐 뒤에서 기다리므로, 횟수를 많이 쓴 경로가 여전히 먼저 방문할 수 \
        있습니다.";
    COLUMN_SWEEP_FIX = "Push free moves to the front: 0-1 BFS."
        => "비용이 0인 이동은 덱 앞에 넣으세요(0-1 BFS).";

    COLUMN_LEAP = "column-sweep, but runs pass over marked cells"
        => "column-sweep에 방문한 칸 뛰어넘기";
    COLUMN_LEAP_WHY =
        "A costly route's run jumps over marked cells, and marks those beyond them first."
        => "횟수를 많이 쓴 경로가 방문한 칸을 뛰어넘어, 그 너머의 칸을 먼저 차지합니다.";

    COLUMN_WINDOW = "flood fill within the columns in range" => "범위 안의 열만 플러드 필";
    COLUMN_WINDOW_WHY = "It counts only the net change of column, so a zigzag costs nothing."
        => "처음과 끝의 열 차이만 보므로, 지그재그로 가도 횟수가 줄지 않습니다.";
    COLUMN_WINDOW_FIX = "Count the lefts and the rights along each route."
        => "경로마다 왼쪽, 오른쪽 이동을 세세요.";

    SWAP_SIDES = "mixes up the two budgets" => "왼쪽과 오른쪽 횟수를 뒤바꿈";
    SWAP_SIDES_WHY = "Left moves are paid from the right budget, and the reverse."
        => "왼쪽으로 갈 때 오른쪽 횟수를 쓰고, 그 반대도 마찬가지입니다.";
    SWAP_SIDES_FIX = "The first number is left: the column falls."
        => "첫 번째 수가 왼쪽(열이 줄어드는 쪽)입니다.";
}

// The picture and the queue.
messages! {
    HEAT_MAPS = "Heat maps" => "히트맵";
    CELLS_REACHED = "cells reached" => "도달한 칸";
    LEFT_REMAINING = "L remaining" => "남은 L";
    RIGHT_REMAINING = "R remaining" => "남은 R";
    OUT_OF_BUDGET = "out of budget" => "횟수 부족";
    NUMBERS_ARE_BUDGETS = "L, R: moves remaining" => "L, R: 남은 횟수";
    LEFT_COLUMN = "L" => same;
    RIGHT_COLUMN = "R" => same;
    remaining(left: u64, right: u64) = "L{left} R{right}" => same;
    entries(entries: u64) = "{entries}", entries = count(entries, "entry", "entries")
        => "항목 {entries}개";
}

// The narration.
messages! {
    starts_at(pos: Pos, left: u64, right: u64) =
        "The search starts at {pos} with L{left} R{right}: its moves to the left and right."
        => "{pos}에서 시작합니다. 왼쪽, 오른쪽으로 갈 수 있는 횟수는 L{left} R{right}입니다.";
    cheapest_routes(cells: u64, moves: u64) = "The cheapest route to {cells} makes {moves}.",
        cells = count(cells, "cell", "cells"),
        moves = count(moves, "sideways move", "sideways moves")
        => "좌우 이동의 최소 횟수가 {moves}번인 칸은 {cells}개입니다.";
    all_reached(cells: u64, again: u64) = "Nothing waits: {cells} reached, with {again}.",
        cells = count(cells, "cell", "cells"), again = count(again, "re-entry", "re-entries")
        => "큐가 비었습니다. {cells}칸에 도달했고, 재방문은 {again}번입니다.";
}

// The inspector.
messages! {
    taken_with(remaining: &Message) = "taken, with {remaining}" => "이동, {remaining} 남음";
    seen_with(remaining: &Message) = "seen with {remaining}" => "{remaining}{으로} 이미 방문";
    seen_though_better(remaining: &Message) = "seen with {remaining}, though this is better"
        => "이쪽이 더 낫지만 {remaining}{으로} 이미 방문";
    no_moves_remaining(way: Direction) = "no {way} moves remaining" => "{way} 이동 횟수를 다 씀";
    OUTSIDE_THE_WINDOW = "outside the window of columns" => "열 범위를 벗어남";
    missed(left: u64, right: u64, algorithm: &str) =
        "Never reached: its cheapest route needs L{left} R{right}, \
        within the budget, but {algorithm} misses it."
        => "도달 못 함: L{left} R{right}만 쓰면 제한 안에서 갈 수 있는데, {algorithm}{이} \
        놓칩니다.";
    beyond_the_budget(left: u64, right: u64, left_budget: u64, right_budget: u64) =
        "Never reached: its cheapest route needs L{left} R{right}, \
        and the budget is L{left_budget} R{right_budget}."
        => "도달 못 함: 적어도 L{left} R{right}{이} 필요한데, 제한은 L{left_budget} \
        R{right_budget}입니다.";
}

// The pseudocode.
messages! {
    CODE_START = "push (start, L, R)" => "(시작 칸, L, R)을 push";
    CODE_START_ON_DEQUE = "put the start's column in a deque" => "시작 칸의 세로줄을 덱에 넣기";
    CODE_START_SWAPPED = "push (start, R, L): SWAPPED" => "(시작 칸, R, L)을 push: 뒤바뀜";
    CODE_POP = "pop (cell, L, R); for each next:" => "(칸, L, R)을 pop; 다음 칸마다:";
    CODE_NO_MOVES = "  no moves that way? skip" => "  그쪽 횟수가 없음? 건너뜀";
    CODE_OUT_OF_RANGE = "  COLUMN out of range? skip" => "  열이 범위 밖? 건너뜀";
    CODE_PAY = "  sideways? pay one move" => "  좌우 이동? 횟수 1 차감";
    CODE_CHANGE_COLUMN = "  sideways? only change column" => "  좌우 이동? 열만 바꿈";
    CODE_NO_BETTER = "  L + R <= best[next]? skip" => "  L + R <= best[next]? 건너뜀";
    CODE_SEEN = "  seen[next]? skip" => "  seen[next]? 건너뜀";
    CODE_PUSH_BACK = "  sideways? pay; push to the back," => "  좌우 이동? 차감하고 뒤에 push,";
    CODE_PUSH_FREE = "  with its column, which is free" => "  비용이 0인 그 세로줄도 함께";
    CODE_PUSH_AND_SWEEP = "  push it, AND ITS COLUMN, behind" => "  세로줄까지 모두 뒤에 push";
    CODE_PUSH_AND_LEAP = "  push its column, PAST SEEN CELLS" => "  방문한 칸을 넘어 세로줄 push";
    CODE_PUSH_BEST = "  best[next] = L + R; push it" => "  best[next] = L + R; push";
    CODE_EMPTY = "nothing waits? count the cells" => "남은 것이 없음? 칸 수 세기";
}
