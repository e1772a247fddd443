//! The bindings that several screens and overlays share.

use super::binding::{Binding, bind, bind_ways};
use super::key::{DOWN, F1, Key, PAGE_DOWN, PAGE_UP, UP};
use crate::app::action::Action;
use crate::app::way::Way;
use crate::grid::Direction;
use crate::messages::{Message, keymap as words};

pub fn help() -> Binding {
    bind('?', Action::ToggleHelp, words::THIS_HELP).always_hint(words::HELP)
}

pub fn quit() -> Binding {
    bind('q', Action::Quit, words::QUIT_OR_CTRL_C).always_hint(words::QUIT)
}

/// For where `?` is text.
pub fn help_while_typing() -> Binding {
    bind(F1, Action::ToggleHelp, words::THIS_HELP).always_hint(words::HELP)
}

/// For where `q` is text.
pub fn quit_while_typing() -> Binding {
    bind(Key::Ctrl('c'), Action::Quit, words::QUIT).always_hint(words::QUIT)
}

pub fn suspend() -> Binding {
    bind(Key::Ctrl('z'), Action::Suspend, words::SUSPEND)
}

pub fn select<A: Into<Action>>(action: fn(Way) -> A) -> Binding {
    bind_ways([UP, DOWN], action, words::CHOOSE).hint(0, words::CHOOSE)
}

pub fn page<A: Into<Action>>(action: fn(Way) -> A) -> Binding {
    bind_ways([PAGE_UP, PAGE_DOWN], action, words::TEN_ROWS)
}

/// Four keys, in the order of `hjkl`.
pub fn bind_directions<K: Into<Key>, A: Into<Action>>(
    [left, down, up, right]: [K; 4],
    action: fn(Direction) -> A,
    help: Message,
) -> Binding {
    bind(left, action(Direction::Left), help)
        .and(down, action(Direction::Down))
        .and(up, action(Direction::Up))
        .and(right, action(Direction::Right))
}
