//! The keys of the help, of the dialogs and of a long wait.

use tui_input::InputRequest;

use super::binding::{Binding, bind};
use super::common::{
    bind_directions, help, help_while_typing, page, quit, quit_while_typing, select,
};
use super::dispatch::{Keymap, Typing};
use super::key::{DOWN, ENTER, ESC, Key, LEFT, RIGHT, TAB, UP};
use crate::app::action::Action;
use crate::app::overlay::{BrowserAction, HelpAction, MenuAction, Overlay, PromptAction};
use crate::messages::keymap as words;

impl Keymap {
    pub fn of_overlay(overlay: &Overlay) -> Self {
        match overlay {
            Overlay::Help(_) => Self::of_help(),
            Overlay::Menu(_) => Self::of_menu(),
            Overlay::Prompt(prompt) if prompt.question.takes_only_numbers() => Self::of_digits(),
            Overlay::Prompt(prompt) if prompt.pointer.is_some() => Self::of_pointer(),
            Overlay::Prompt(_) => Self::of_prompt(),
            Overlay::Browser(_) => Self::of_browser(),
        }
    }

    /// Any other key is kept for when the wait is over.
    pub fn of_wait(can_cancel: bool) -> Self {
        let mut bindings = Vec::new();
        if can_cancel {
            bindings.extend([cancel(), quit()]);
        }
        let typing = Typing::Nothing;
        Self { bindings, typing }
    }

    pub(super) fn of_help() -> Self {
        let bindings = vec![
            bind(ESC, Action::CloseOverlay, words::CLOSE).hint(0, words::CLOSE),
            select(HelpAction::Scroll).hint(0, words::SCROLL),
            page(HelpAction::Page),
            help(),
            quit(),
        ];
        let typing = Typing::Nothing;
        Self { bindings, typing }
    }

    pub(super) fn of_menu() -> Self {
        let bindings = vec![
            accept(MenuAction::Accept),
            select(MenuAction::Select),
            cancel(),
            page(MenuAction::Page),
            help(),
            quit(),
        ];
        let typing = Typing::Characters(|key| MenuAction::Shortcut(key).into());
        Self { bindings, typing }
    }

    pub(super) fn of_digits() -> Self {
        let bindings = vec![accept(PromptAction::Accept), cancel(), help(), quit()];
        let typing = Typing::Digits(|edit| PromptAction::Edit(edit).into());
        Self { bindings, typing }
    }

    pub(super) fn of_prompt() -> Self {
        let clear = PromptAction::Edit(InputRequest::DeleteLine);
        let bindings = vec![
            accept(PromptAction::Accept),
            cancel(),
            bind(Key::Ctrl('u'), clear, words::CLEAR).hint(0, words::CLEAR),
            help_while_typing(),
            quit_while_typing(),
        ];
        let typing = Typing::Text(|edit| PromptAction::Edit(edit).into());
        Self { bindings, typing }
    }

    pub(super) fn of_pointer() -> Self {
        let mut keymap = Self::of_prompt();
        let point = bind_directions(
            [LEFT, DOWN, UP, RIGHT],
            PromptAction::Point,
            words::POINT_OR_CLICK,
        );
        keymap.bindings.insert(1, point.hint(0, words::POINT));
        keymap
    }

    pub(super) fn of_browser() -> Self {
        let bindings = vec![
            bind(ENTER, BrowserAction::Accept, words::OPEN).hint(0, words::OPEN),
            select(BrowserAction::Select),
            bind(TAB, BrowserAction::Complete, words::COMPLETE_THE_NAME).hint(0, words::COMPLETE),
            cancel(),
            page(BrowserAction::Page),
            help_while_typing(),
            quit_while_typing(),
        ];
        let typing = Typing::Text(|edit| BrowserAction::Edit(edit).into());
        Self { bindings, typing }
    }
}

fn accept(action: impl Into<Action>) -> Binding {
    bind(ENTER, action, words::ACCEPT).hint(0, words::ACCEPT)
}

fn cancel() -> Binding {
    bind(ESC, Action::CloseOverlay, words::CANCEL).hint(0, words::CANCEL)
}
