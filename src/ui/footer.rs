//! The footer: the keys that work right now, as many as fit, and always help and quit.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::surface::{Surface, padded};
use super::theme::Ink;
use crate::app::{Action, Binding, Hint};
use crate::messages::Message;

const GAP: &str = "  ";

/// The names of a binding's keys, each with what parts it from the next.
pub fn key_names(binding: &Binding) -> Vec<(String, Action)> {
    let names: Vec<String> = binding
        .shortcuts
        .iter()
        .map(|shortcut| shortcut.key.name().into())
        .collect();
    let run_together = names.len() > 2
        || names
            .iter()
            .all(|name| !name.is_ascii() && name.width() == 1);
    let spaced = |(n, name): (usize, String)| {
        if run_together && n + 1 < binding.shortcuts.len() {
            name
        } else {
            name + " "
        }
    };
    names
        .into_iter()
        .enumerate()
        .map(spaced)
        .zip(binding.shortcuts.iter().map(|shortcut| shortcut.action))
        .collect()
}

fn width(binding: &Binding, hint: &Message) -> usize {
    key_names(binding)
        .iter()
        .map(|(name, _)| name.width())
        .sum::<usize>()
        + hint.to_string().width()
        + GAP.len()
}

pub fn draw(surface: &mut Surface<'_>, area: Rect, bindings: &[Binding]) {
    surface.clear(area);
    let (mut optional, mut always) = (Vec::new(), Vec::new());
    for binding in bindings {
        match &binding.hint {
            Hint::Never => {}
            Hint::IfRoom(hint) => optional.push((binding, hint)),
            Hint::Always(hint) => always.push((binding, hint)),
        }
    }
    let mut rest = padded(area);
    let reserved: usize = always
        .iter()
        .map(|(binding, hint)| width(binding, hint))
        .sum();
    let mut room = (usize::from(rest.width) + GAP.len()).saturating_sub(reserved);
    let fitting = optional.into_iter().take_while(|&(binding, hint)| {
        room.checked_sub(width(binding, hint))
            .map(|left| room = left)
            .is_some()
    });
    for (n, (binding, hint)) in fitting.chain(always).enumerate() {
        rest = surface.text(rest, Ink::Faint, if n == 0 { "" } else { GAP });
        rest = draw_keys(surface, rest, binding);
        rest = surface.button(
            rest,
            [surface.span(Ink::Faint, hint.clone())],
            binding.click,
        );
    }
}

/// Each key is a button of its own. Gives the rest of the row.
pub fn draw_keys(surface: &mut Surface<'_>, area: Rect, binding: &Binding) -> Rect {
    key_names(binding)
        .into_iter()
        .fold(area, |rest, (name, action)| {
            surface.button(rest, [surface.span(Ink::Accent, name)], action)
        })
}
