//! Directions, and what a size, a cell or an order should look like.

messages! {
    UP = "up";
    DOWN = "down";
    LEFT = "left";
    RIGHT = "right";

    EXPECTED_ORDER = "expected the letters U, D, L and R, once each, such as LURD";
    EXPECTED_POS = "expected ROW,COL, counted from 0, such as 3,4";
    expected_size(largest: usize) = "expected ROWSxCOLS, each from 1 to {largest}, such as 15x25";
}
