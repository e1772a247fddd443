//! What must hold of every keymap.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use tui_input::InputRequest;

use super::binding::Hint;
use super::dispatch::Keymap;
use crate::app::action::Action;
use crate::app::gallery::Gallery;
use crate::app::overlay::BrowserAction;
use crate::puzzle::PUZZLES;

fn of_screens() -> Vec<Keymap> {
    let mut viewer = Gallery::default().preview.unwrap();
    let mut keymaps = vec![
        Keymap::of_gallery(&Gallery::default()),
        Keymap::of_viewer(&viewer),
    ];
    viewer.prediction = Some(Default::default());
    keymaps.push(Keymap::of_viewer(&viewer).in_a_lesson());
    keymaps.extend(PUZZLES.map(Keymap::of_editor));
    keymaps
}

fn all() -> Vec<Keymap> {
    let mut keymaps = of_screens();
    keymaps.extend([
        Keymap::of_help(),
        Keymap::of_menu(),
        Keymap::of_digits(),
        Keymap::of_prompt(),
        Keymap::of_pointer(),
        Keymap::of_browser(),
    ]);
    keymaps
}

#[test]
fn no_key_is_bound_twice() {
    for keymap in all() {
        let mut keys = Vec::new();
        for shortcut in keymap
            .bindings
            .iter()
            .flat_map(|binding| &binding.shortcuts)
        {
            assert!(!keys.contains(&shortcut.key), "{shortcut:?}");
            keys.push(shortcut.key);
        }
    }
}

#[test]
fn help_and_quit_are_the_hints_that_always_show() {
    for mut keymap in all() {
        keymap
            .bindings
            .retain(|binding| matches!(binding.hint, Hint::Always(_)));
        let actions: Vec<_> = keymap
            .bindings
            .iter()
            .map(|binding| binding.click)
            .collect();
        assert_eq!(actions, [Action::ToggleHelp, Action::Quit]);
    }
}

#[test]
fn jamo_are_commands_except_in_a_file_name() {
    let key = KeyEvent::from(KeyCode::Char('ㅂ'));
    assert_eq!(
        Keymap::of_gallery(&Gallery::default()).action(key),
        Some(Action::Quit)
    );
    assert_eq!(Keymap::of_digits().action(key), Some(Action::Quit));
    let typed = BrowserAction::Edit(InputRequest::InsertChar('ㅂ'));
    assert_eq!(Keymap::of_browser().action(key), Some(typed.into()));
}

#[test]
fn releases_do_nothing() {
    let code = KeyCode::Char('q');
    let release = KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(
        Keymap::of_gallery(&Gallery::default()).action(release),
        None
    );
}

#[test]
fn the_manual_lists_every_binding() {
    let pages = [
        include_str!("../../../docs/viewer.md"),
        include_str!("../../../docs/editor.md"),
        include_str!("../../../docs/teaching.md"),
    ];
    let manual = pages.concat();
    for binding in of_screens().into_iter().flat_map(|keymap| keymap.bindings) {
        let shortcuts = binding.shortcuts.iter();
        let keys: Vec<_> = shortcuts
            .map(|one| format!("`{}`", one.key.name().english()))
            .collect();
        let row = format!("| {} | {} |", keys.join(" "), binding.help.english());
        assert!(manual.contains(&row), "the manual lacks: {row}");
    }
}
