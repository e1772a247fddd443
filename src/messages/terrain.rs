//! What is said of a search across ground of different costs.

use super::phrases::count;
use crate::grid::Direction;

messages! {
    TITLE = "the cheapest way across costly ground" => "비용이 다른 칸을 지나는 최소 비용 경로";
    QUESTION = "Least total cost to the far corner?" => "반대쪽 모서리까지 최소 비용은?";
    RULES = "From the top left to the bottom right, move up, down, left or right. \
        Entering a cell costs its digit, and the start costs nothing. The answer is the least total."
        => "왼쪽 위에서 오른쪽 아래까지 상하좌우로 이동합니다. 칸에 들어갈 때 그 칸의 숫자만큼 \
        비용이 들고, 시작 칸은 공짜입니다. 답은 비용 합의 최솟값입니다.";
    HAS_DEAR_CELLS = "a cell costs more than 1; expected only 0 and 1"
        => "비용이 1보다 큰 칸이 있습니다. 0과 1만 있어야 합니다";
}

// The mistakes.
messages! {
    FEWEST_MOVES = "plain BFS, which adds up the costs of its route"
        => "일반 BFS로 찾은 경로의 비용을 더함";
    FEWEST_MOVES_WHY = "The first route to a cell is the shortest, which may not be the cheapest."
        => "칸에 처음 닿는 경로는 가장 짧을 뿐, 비용이 최소라는 보장은 없습니다.";
    FEWEST_MOVES_FIX = "Pop the least cost: use a heap."
        => "우선순위 큐로 비용이 작은 것부터 꺼내세요.";

    RIGHT_AND_DOWN = "dijkstra that never moves up or left"
        => "위쪽과 왼쪽으로는 가지 않는 다익스트라";
    RIGHT_AND_DOWN_WHY = "The cheap way may turn back, away from the exit."
        => "싼 길은 출구에서 멀어지는 쪽으로 꺾일 수도 있습니다.";
    RIGHT_AND_DOWN_FIX = "Try all four moves." => "네 방향을 모두 살피세요.";
}

// The picture, the narration and the inspector.
messages! {
    NUMBERS_ARE_COSTS = "numbers: cost so far, +N to enter" => "숫자: 누적 비용, +N은 칸의 비용";
    total(cost: u32) = "cost {cost}" => "비용 {cost}";
    exit_reached(cost: u64, moves: u64) =
        "The exit is reached at cost {cost}, in {moves}.", moves = count(moves, "move", "moves")
        => "{moves}번 이동해 비용 {cost}{으로} 출구에 도착합니다.";
    taken(toll: u8, total: u32) = "taken: +{toll} makes {total}" => "이동: +{toll}, 합계 {total}";
    never_that_way(way: Direction) = "it never moves {way}" => "{way}{으로} 가지 않음";
}

// The pseudocode.
messages! {
    CODE_POP_OLDEST = "pop the OLDEST; for each next:" => "먼저 넣은 것을 pop; 다음 칸마다:";
    CODE_NEVER_BACK = "  UP or LEFT? skip" => "  위쪽이나 왼쪽? 건너뜀";
    CODE_PAY = "  cost = its cost + digit[next]" => "  비용 = 지금 비용 + digit[next]";
    CODE_EXIT = "  exit? return the cost" => "  출구? 비용 반환";
}
