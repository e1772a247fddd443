//! The two places that a viewer has for runs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Rival,
}
