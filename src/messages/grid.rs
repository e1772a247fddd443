//! Directions, and what a size, a cell or an order should look like.

use super::Message;
use crate::grid::Direction;

pub fn direction(direction: Direction) -> Message {
    match direction {
        Direction::Up => UP,
        Direction::Down => DOWN,
        Direction::Left => LEFT,
        Direction::Right => RIGHT,
    }
}

messages! {
    UP = "up" => "위쪽";
    DOWN = "down" => "아래쪽";
    LEFT = "left" => "왼쪽";
    RIGHT = "right" => "오른쪽";

    EXPECTED_ORDER = "expected the letters U, D, L and R, once each, such as LURD"
        => "LURD처럼 U, D, L, R을 한 번씩 써야 합니다";
    EXPECTED_POS = "expected ROW,COL, counted from 0, such as 3,4"
        => "3,4처럼 0부터 센 행,열이어야 합니다";
    expected_size(largest: usize) = "expected ROWSxCOLS, each from 1 to {largest}, such as 15x25"
        => "15x25처럼 행x열이어야 하고, 각각 1부터 {largest}까지입니다";
}
