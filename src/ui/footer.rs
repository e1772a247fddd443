//! The footer: the keys that work right now, as many as fit, and always help and quit.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::surface::{Surface, padded};
use super::theme::Ink;
use crate::app::{Action, Binding, Mode, Viewer};

const GAP: &str = "  ";

/// The hint for a binding, if it is of use just now.
fn hint(binding: &Binding, viewer: Option<&Viewer>) -> Option<&'static str> {
    let Some(viewer) = viewer else {
        return Some(binding.hint);
    };
    let is_of_use = match binding.keys[0].1 {
        Action::TogglePlay if viewer.playback.playing => return Some("pause"),
        Action::Confirm => viewer.offer().is_some(),
        Action::Difference => viewer.rival.is_some(),
        Action::Visit(_) => {
            viewer.selection.cursor.is_some() && viewer.runs.first().layers().is_some()
        }
        Action::Follow => !viewer.camera.is_fitted(),
        Action::Layer(_) => viewer.runs.first().layers().is_some(),
        _ => true,
    };
    is_of_use.then_some(binding.hint)
}

/// The names of a binding's keys, each with what parts it from the next.
pub fn key_names(binding: &Binding) -> Vec<(String, Action)> {
    let names: Vec<String> = binding.keys.iter().map(|(key, _)| key.name()).collect();
    let run_together = names.len() > 2
        || names
            .iter()
            .all(|name| !name.is_ascii() && name.width() == 1);
    let spaced = |(n, name): (usize, String)| {
        if run_together && n + 1 < binding.keys.len() {
            name
        } else {
            name + " "
        }
    };
    names
        .into_iter()
        .enumerate()
        .map(spaced)
        .zip(binding.keys.iter().map(|&(_, action)| action))
        .collect()
}

fn width(binding: &Binding, hint: &str) -> usize {
    key_names(binding)
        .iter()
        .map(|(name, _)| name.width())
        .sum::<usize>()
        + hint.len()
        + GAP.len()
}

pub fn draw(surface: &mut Surface<'_>, area: Rect, mode: Mode, viewer: Option<&Viewer>) {
    surface.clear(area);
    let (optional, always) = mode.bindings().split_at(mode.bindings().len() - 2);
    let mut rest = padded(area);
    let reserved: usize = always
        .iter()
        .map(|binding| width(binding, binding.hint))
        .sum();
    let mut room = (usize::from(rest.width) + GAP.len()).saturating_sub(reserved);
    let hinted = optional.iter().filter_map(|binding| {
        Some((
            binding,
            hint(binding, viewer).filter(|hint| !hint.is_empty())?,
        ))
    });
    let fitting = hinted.take_while(|&(binding, hint)| {
        room.checked_sub(width(binding, hint))
            .map(|left| room = left)
            .is_some()
    });
    for (n, (binding, hint)) in fitting
        .chain(always.iter().map(|binding| (binding, binding.hint)))
        .enumerate()
    {
        rest = surface.text(rest, Ink::Faint, if n == 0 { "" } else { GAP });
        rest = draw_keys(surface, rest, binding);
        rest = surface.button(rest, [surface.span(Ink::Faint, hint)], main_action(binding));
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

/// What a click on a binding's words does: of two opposite keys, the one that goes on.
pub fn main_action(binding: &Binding) -> Action {
    use crate::app::Way::Back;
    let goes_back = |action: &Action| {
        matches!(
            action,
            Action::Step(Back)
                | Action::Milestone(Back)
                | Action::Select(Back)
                | Action::NextPuzzle(Back)
        )
    };
    binding
        .keys
        .iter()
        .map(|&(_, action)| action)
        .find(|action| !goes_back(action))
        .unwrap_or(binding.keys[0].1)
}
