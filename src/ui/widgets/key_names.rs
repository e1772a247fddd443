//! The keys of a binding, as the footer and the help both show them.

use super::button_row::ButtonRow;
use crate::app::Binding;
use crate::ui::theme::{Ink, Theme};

/// Each key is a button of its own, and a blank follows the last.
pub fn key_buttons(binding: &Binding, theme: Theme) -> ButtonRow {
    let mut row = ButtonRow::new(theme);
    for (name, shortcut) in spaced_names(binding, theme)
        .into_iter()
        .zip(&binding.shortcuts)
    {
        row.button(Ink::Accent, name, shortcut.action);
    }
    row
}

/// Arrows read best run together, and so does a cluster such as `hjkl`.
fn spaced_names(binding: &Binding, theme: Theme) -> Vec<String> {
    let count = binding.shortcuts.len();
    let keys = || binding.shortcuts.iter().map(|shortcut| shortcut.key);
    let run_together = count > 2 || keys().all(|key| key.is_arrow());
    let mut names = Vec::new();
    for (index, key) in keys().enumerate() {
        let is_joined = run_together && index + 1 < count;
        let gap = if is_joined { "" } else { " " };
        names.push(format!("{}{gap}", theme.text(key.name())));
    }
    names
}
