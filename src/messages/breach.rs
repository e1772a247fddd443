//! What is said of a search that may break through walls.

use super::Message;
use super::phrases::count;
use crate::grid::Pos;

messages! {
    TITLE = "breaking through walls" => "벽 부수고 이동하기";
    BREAKS = "the number of breaks" => "벽을 부술 수 있는 횟수";
    BREAKS_HELP = "How many walls a route may break" => "한 경로에서 부술 수 있는 벽의 수";
    GOAL_COUNTING_MOVES = "to count the moves to the far corner"
        => "반대쪽 모서리까지의 이동 횟수 세기";
}

// The question and the rules.
messages! {
    question_of_cells(breaks: u64) =
        "Fewest cells on a way, breaking up to {walls}?", walls = count(breaks, "wall", "walls")
        => "벽을 {breaks}개까지 부술 때 최단 경로의 칸 수는?";
    question_of_moves(breaks: u64) =
        "Fewest moves, breaking up to {walls}?", walls = count(breaks, "wall", "walls")
        => "벽을 {breaks}개까지 부술 때 최소 이동 횟수는?";
    rules(breaks: u64, answer: &Message) =
        "From the top left to the bottom right, move up, down, left or right. \
        One route may pass through at most {walls}. {answer}", walls = count(breaks, "wall", "walls")
        => "왼쪽 위에서 오른쪽 아래까지 상하좌우로 이동합니다. 한 경로에서 벽을 {breaks}개까지 \
        부술 수 있습니다. {answer}";
    ANSWER_IS_CELLS = "The answer is the fewest cells on the way, both ends counted, or -1."
        => "답은 양 끝을 포함한 최단 경로의 칸 수이고, 갈 수 없으면 -1입니다.";
    ANSWER_IS_MOVES = "The answer is the fewest moves, or -1."
        => "답은 최소 이동 횟수이고, 갈 수 없으면 -1입니다.";
}

// The mistake.
messages! {
    FORGET_WALLS = "marks cells visited however many walls were broken"
        => "부순 벽의 수와 상관없이 방문 표시";
    FORGET_WALLS_WHY = "A route that has spent a break gets there first, and blocks one that has not."
        => "벽을 이미 부순 경로가 먼저 도착해, 아직 부수지 않은 경로를 막습니다.";
    FORGET_WALLS_FIX = "Mark (cell, walls broken), not the cell."
        => "방문 배열을 (칸, 부순 벽 수)로 만드세요.";
}

// The picture and the queue.
messages! {
    WALLS_BROKEN = "Walls broken" => "부순 벽";
    ALL_LAYERS = "all layers" => "모든 층";
    BROKEN_WALL = "wall entered" => "부순 벽";
    BREAK = "break" => "벽 부수기";
    BROKEN_COLUMN = "broken" => "부숨";
    layer(walls: u32) = "{walls} broken" => "{walls}개 부숨";
    broken(walls: u32) = "{walls} broken", walls = count(walls, "wall", "walls")
        => "벽 {walls}개 부숨";
}

// The narration and the inspector.
messages! {
    wall_broken(pos: Pos, number: u32, breaks: u64) =
        "The wall at {pos} takes break {number} of {breaks}: a new wave starts."
        => "{pos}의 벽을 부숩니다({breaks}번 중 {number}번째). 새 물결이 시작됩니다.";
    exit_reached(moves: u64, walls: u32) = "Through {walls} to the exit: {moves}.",
        moves = count(moves, "move", "moves"), walls = count(walls, "wall", "walls")
        => "벽 {walls}개를 부수고 {moves}번 이동해 출구에 도착합니다.";
    exit_reached_counting_cells(moves: u64, walls: u32) =
        "Through {walls} to the exit: {moves}, {cells}.",
        cells = count(moves + 1, "cell", "cells"),
        moves = count(moves, "move", "moves"), walls = count(walls, "wall", "walls")
        => "벽 {walls}개를 부수고 {moves}번 이동해 도착합니다. 모두 {cells}칸입니다.",
        cells = moves + 1;
    NO_BREAKS_LEFT = "a wall, and no break left" => "벽인데 더 부술 수 없음";
    taken_through_a_wall(number: u32, breaks: u64) = "taken: a wall, break {number} of {breaks}"
        => "벽을 부수고 이동({breaks}번 중 {number}번째)";
}

// The pseudocode.
messages! {
    CODE_START = "push (start, 0 broken)" => "(시작 칸, 부순 수 0)을 push";
    CODE_POP = "pop (cell, broken); for each next:" => "(칸, broken)을 pop; 다음 칸마다:";
    CODE_NO_BREAKS = "  wall, and broken == K? skip" => "  벽이고 broken == K? 건너뜀";
    CODE_BREAK = "  wall? broken + 1" => "  벽? broken + 1";
    CODE_SEEN = "  seen[next][broken]? skip" => "  seen[next][broken]? 건너뜀";
    CODE_EXIT_COUNTING_CELLS = "  exit? return the moves + 1" => "  출구? 이동 횟수 + 1 반환";
}
