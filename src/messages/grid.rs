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

/// `left, up`.
pub fn directions(ways: &[Direction]) -> String {
    let names: Vec<String> = ways.iter().map(|&way| direction(way).into()).collect();
    names.join(", ")
}

messages! {
    UP = "up";
    DOWN = "down";
    LEFT = "left";
    RIGHT = "right";

    EXPECTED_ORDER = "expected the letters U, D, L and R, once each, such as LURD";
    EXPECTED_POS = "expected ROW,COL, counted from 0, such as 3,4";
    expected_size(largest: usize) = "expected ROWSxCOLS, each from 1 to {largest}, such as 15x25";
}
