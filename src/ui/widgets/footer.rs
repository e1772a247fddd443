//! The footer: the keys that are of use right now, as many as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::button_row::ButtonRow;
use super::key_names::key_buttons;
use crate::app::{Binding, Hint};
use crate::messages::Message;
use crate::ui::geometry::padded;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

const GAP: &str = "  ";

/// The hints that must always show get their room first, and stand at the end.
pub struct Footer<'a> {
    pub bindings: &'a [Binding],
    pub theme: Theme,
}

impl Footer<'_> {
    fn hint(&self, binding: &Binding, label: &Message) -> ButtonRow {
        let mut hint = key_buttons(binding, self.theme);
        hint.button(Ink::Faint, label.clone(), binding.click);
        hint
    }

    fn hints_within(&self, width: u16) -> Vec<ButtonRow> {
        let mut optional = Vec::new();
        let mut required = Vec::new();
        for binding in self.bindings {
            match &binding.hint {
                Hint::Never => {}
                Hint::IfRoom(label, rank) => optional.push((rank, binding, label)),
                Hint::Always(label) => required.push(self.hint(binding, label)),
            }
        }
        optional.sort_by_key(|&(rank, ..)| rank);
        let with_gap = |hint: &ButtonRow| hint.width() + GAP.len();
        // The last hint needs no gap after it.
        let room = usize::from(width) + GAP.len();
        let mut used: usize = required.iter().map(with_gap).sum();
        let mut hints = Vec::new();
        for (_, binding, label) in optional {
            let hint = self.hint(binding, label);
            used += with_gap(&hint);
            if used > room {
                break;
            }
            hints.push(hint);
        }
        hints.extend(required);
        hints
    }
}

impl StatefulWidget for &Footer<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        // On a very low screen, a notice may have spilled onto this row.
        Clear.render(area, buf);
        buf.set_style(area, self.theme.style(Ink::Text));
        let area = padded(area);
        let mut row = ButtonRow::new(self.theme);
        for (index, hint) in self.hints_within(area.width).into_iter().enumerate() {
            if index > 0 {
                row.text(Ink::Faint, GAP);
            }
            row.append(hint);
        }
        row.render(area, buf, targets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Keymap, ViewerAction, Way};
    use crate::ui::testing::{Drawn, PLAIN, draw_clickable, viewer};

    fn footer(bindings: &[Binding], width: u16) -> Drawn {
        let theme = PLAIN;
        draw_clickable(&Footer { bindings, theme }, width, 1)
    }

    fn bindings() -> Vec<Binding> {
        Keymap::of_viewer(&viewer("detour", 0)).bindings
    }

    #[test]
    fn hints_give_way_to_help_and_quit() {
        let row = |width| footer(&bindings(), width).rows().remove(0);
        assert_eq!(row(37), " space play  ←→ step  ? help  q quit");
        assert_eq!(row(36), " space play  ? help  q quit");
        assert_eq!(row(16), " ? help  q quit");
    }

    #[test]
    fn help_and_quit_show_wherever_they_stand_in_the_table() {
        let mut bindings = bindings();
        bindings.rotate_right(2);
        assert_eq!(
            footer(&bindings, 30).rows(),
            [" space play  ? help  q quit"]
        );
    }

    #[test]
    fn each_key_is_a_button_and_the_word_goes_forward() {
        let drawn = footer(&bindings(), 37);
        let steps = [Way::Backward, Way::Forward, Way::Forward];
        assert_eq!(
            [13, 14, 17].map(|x| drawn.button_at(x, 0)),
            steps.map(|way| Some(ViewerAction::Step(way).into()))
        );
    }
}
