//! What is said of any puzzle: its tiles, its algorithms, and what a map lacks or breaks.

use super::Message;
use super::phrases::{commas, one_of};
use crate::grid::{Pos, Size};

// Tiles.
messages! {
    FLOOR = "floor" => "빈칸";
    WALL = "wall" => "벽";
    START = "start" => "시작";
    EXIT = "exit" => "출구";
    cost(cost: u8) = "costs {cost}" => "비용 {cost}";
}

// What a step stands for.
messages! {
    STEP = "step" => "단계";
    SECOND = "second" => "초";
    A_MOVE = "a move" => "이동 한 번";
    A_SIDEWAYS_MOVE = "a sideways move" => "좌우 이동 한 번";
    AN_EXPANSION = "an expanded state" => "상태 하나 확장";
    A_SECOND = "a second" => "1초";
}

// Algorithms and generators.
messages! {
    is_wrong(algorithm: &str, why: &Message, fix: &Message) = "{algorithm} is wrong. {why} {fix}"
        => "{algorithm}{은} 틀린 풀이입니다. {why} {fix}";
    no_such_algorithm(puzzle: &str, name: &str, known: &[&str]) =
        "the {puzzle} puzzle has no algorithm '{name}'; expected {known}; \
        or a source file such as main.py, or a .log file", known = one_of(known)
        => "{puzzle} 퍼즐에는 '{name}' 알고리즘이 없습니다. {known} 중에서 고르거나, main.py 같은 \
        소스 파일이나 .log 파일을 주세요", known = commas(known);
    no_such_generator(puzzle: &str, name: &str, known: &[&str]) =
        "the {puzzle} puzzle has no style '{name}'; expected {known}", known = one_of(known)
        => "{puzzle} 퍼즐에는 '{name}' 모양이 없습니다. {known} 중 하나여야 합니다",
        known = commas(known);
    no_such_judge(known: &[String]) = "expected {known}", known = one_of(known)
        => "{known} 중 하나여야 합니다", known = commas(known);
}

// What a map lacks, and flags that cannot supply it.
messages! {
    A_START = "a start" => "시작 칸";
    AN_EXIT = "an exit" => "출구";
    OPEN_CORNERS = "two open corners" => "뚫린 양 끝 모서리";
    EXPECTED_NUMBER = "expected a whole number from 0 to 10^18"
        => "0부터 10^18까지의 정수여야 합니다";
    flag_misfits_puzzle(flag: &str, puzzle: &str) =
        "--{flag} does not fit this map, which is a {puzzle} puzzle"
        => "이 맵은 {puzzle} 퍼즐이어서 --{flag} 옵션을 쓸 수 없습니다";
    flag_misfits_goal(flag: &str, goal: &Message) =
        "--{flag} does not fit this map, whose goal is {goal}"
        => "이 맵의 목표는 '{goal}'입니다. --{flag} 옵션은 쓸 수 없습니다";
    cell_is_outside(flag: &str, pos: Pos, last: Pos) =
        "--{flag} {pos} is outside the map; expected a cell from (0, 0) to {last}"
        => "--{flag} {pos}{은} 맵 밖입니다. (0, 0)부터 {last}까지의 칸이어야 합니다";
    cell_is_closed(flag: &str, pos: Pos, tile: &Message) =
        "--{flag} {pos} is a {tile}; expected an open cell"
        => "--{flag} {pos}{은} {tile}입니다. 지나갈 수 있는 칸이어야 합니다";
}

// Why a judge would never send a map.
messages! {
    other_puzzle(found: &str, expected: &str) = "this is a {found} map; expected a {expected} map"
        => "{found} 맵입니다. {expected} 맵이어야 합니다";
    other_goal(found: &Message, expected: &Message) =
        "its goal is {found}; expected a map whose goal is {expected}"
        => "목표가 '{found}'입니다. 목표가 '{expected}'인 맵이어야 합니다";
    GOAL_EXIT = "to reach an exit" => "출구에 도착하기";
    too_small(size: Size, side: usize) = "it is {size}; expected at least {side}x{side}"
        => "크기가 {size}입니다. {side}x{side} 이상이어야 합니다";
    ENDS_NOT_IN_CORNERS =
        "its start or its exit lies elsewhere; expected the top left and the bottom right corner"
        => "시작 칸이나 출구의 위치가 다릅니다. 왼쪽 위와 오른쪽 아래 모서리여야 합니다";
    too_large(size: Size, side: usize) = "it is {size}; expected at most {side}x{side}"
        => "크기가 {size}입니다. {side}x{side} 이하여야 합니다";
    incomplete(part: &Message, flag: &str) = "it lacks {part}; expected {flag}"
        => "{part}{이} 없습니다. {flag} 옵션이 필요합니다";
    CORNER_IS_FILLED = "a corner is not 0; expected 0 at the top left and the bottom right"
        => "모서리가 0이 아닙니다. 왼쪽 위와 오른쪽 아래는 0이어야 합니다";
    foreign_tile(glyph: char, allowed: &str) = "it has the tile '{glyph}'; expected only {allowed}"
        => "'{glyph}' 타일이 있습니다. {allowed}만 쓸 수 있습니다";
    START_ON_A_TILE = "its start lies on another tile; expected a cell of its own"
        => "시작 칸이 다른 타일과 겹칩니다. 따로 한 칸을 차지해야 합니다";
    not_the_number(number: &Message, value: u64, only: u64) = "{number} is {value}; expected {only}"
        => "{number}{이} {value}입니다. {only}만 가능합니다";
    out_of_range(number: &Message, value: u64, least: u64, most: u64) =
        "{number} is {value}; expected {least} to {most}"
        => "{number}{이} {value}입니다. {least}부터 {most}까지여야 합니다";
}

// The names of judges.
messages! {
    boj(number: &str) = "BOJ {number}" => "백준 {number}";
    codeforces(number: &str) = "Codeforces {number}" => same;
    leetcode(number: &str) = "LeetCode {number}" => same;
}
