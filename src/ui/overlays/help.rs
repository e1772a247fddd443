//! The help: the puzzle's rules and input, and then every key, from the table that dispatches them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{App, Binding, Group, HelpAction};
use crate::grid::Size;
use crate::messages::{Message, ui as words};
use crate::ui::geometry::saturate;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{ButtonRow, PanelScrollbar, Popup, key_buttons};
use crate::ui::wrap::wrap;

/// More rows of keys than this go into two columns, where the screen is wide enough.
const LONGEST_SINGLE_COLUMN: usize = 14;
const GAP: usize = 2;

/// All of the help, laid out for a screen. A click on a key's line does what the line says.
pub struct HelpPage {
    rows: Vec<ButtonRow>,
    /// How many rows do not fit on the screen.
    pub overflow: usize,
    theme: Theme,
}

impl HelpPage {
    pub fn new(app: &App, screen: Rect, theme: Theme) -> Self {
        let room = Popup::room(screen);
        let keys = key_rows(&app.keymap_under_help().bindings, room.cols, theme);
        let width = saturate(widest(&keys).min(room.cols)).max(Popup::text_width(screen));
        let mut rows = Vec::new();
        if let Some((rules, map)) = app.rules_under_help() {
            let format = map.document.format;
            let mut add = |text: &Message, ink| rows.extend(paragraph(text, ink, width, theme));
            add(&words::rules_of(&map.judge()), Ink::Strong);
            add(&rules, Ink::Text);
            add(&words::input(format.name, format.input), Ink::Calm);
            for note in map.notes() {
                add(&note, Ink::Faint);
            }
            rows.push(ButtonRow::new(theme));
        }
        rows.extend(keys);

        Self {
            overflow: rows.len().saturating_sub(room.rows),
            rows,
            theme,
        }
    }

    pub fn draw(&self, scroll: usize, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let popup = Popup {
            title: if self.overflow > 0 {
                words::HELP_TITLE_WITH_MORE
            } else {
                words::HELP_TITLE
            },
            content: Size::new(self.rows.len(), widest(&self.rows)),
            theme: self.theme,
        };
        popup.render(screen, buf, targets);
        targets.add_wheel(screen, HelpAction::Scroll);

        let content = popup.content_area(screen);
        let first = scroll.min(self.overflow);
        for (row, place) in self.rows[first..].iter().zip(content.rows()) {
            row.render(place, buf, targets);
        }
        let scrollbar = PanelScrollbar {
            rows: self.rows.len(),
            rows_in_view: content.height.into(),
            first_in_view: first,
            theme: self.theme,
        };
        scrollbar.render(popup.area(screen), buf);
    }
}

fn widest(rows: &[ButtonRow]) -> usize {
    rows.iter().map(ButtonRow::width).max().unwrap_or(0)
}

fn paragraph(text: &Message, ink: Ink, width: u16, theme: Theme) -> Vec<ButtonRow> {
    let row = |line: Line<'_>| {
        let mut row = ButtonRow::new(theme);
        row.text(ink, line.to_string());
        row
    };
    wrap(text, theme, ink, width).into_iter().map(row).collect()
}

/// In two columns, parted between two groups, if those fit in `room`.
fn key_rows(bindings: &[Binding], room: usize, theme: Theme) -> Vec<ButtonRow> {
    let groups: Vec<&[Binding]> = bindings.chunk_by(|a, b| a.group == b.group).collect();
    let single = column(&groups, theme);
    let taller_half = |&cut: &usize| {
        column(&groups[..cut], theme)
            .len()
            .max(column(&groups[cut..], theme).len())
    };
    let Some(cut) = (1..groups.len()).min_by_key(taller_half) else {
        return single;
    };
    let (mut left, right) = (column(&groups[..cut], theme), column(&groups[cut..], theme));
    let indent = widest(&left) + GAP;
    if single.len() <= LONGEST_SINGLE_COLUMN || indent + widest(&right) > room {
        return single;
    }
    left.resize_with(left.len().max(right.len()), || ButtonRow::new(theme));
    for (row, beside) in left.iter_mut().zip(right) {
        row.pad_to(indent);
        row.append(beside);
    }
    left
}

fn column(groups: &[&[Binding]], theme: Theme) -> Vec<ButtonRow> {
    let keys_width = |binding| key_buttons(binding, theme).width();
    let indent = groups
        .iter()
        .copied()
        .flatten()
        .map(keys_width)
        .max()
        .unwrap_or(0);
    let mut rows = Vec::new();
    for &group in groups {
        // A dialog's few keys need no heading.
        if groups.len() > 1 || group[0].group != Group::General {
            let mut heading = ButtonRow::new(theme);
            heading.text(Ink::Strong, group[0].group.name());
            rows.push(heading);
        }
        for binding in group {
            let mut row = key_buttons(binding, theme);
            row.pad_to(indent);
            row.button(Ink::Text, binding.help.clone(), binding.click);
            rows.push(row);
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Action, Start, ViewerAction, Way};
    use crate::gallery;
    use crate::map::RunFlags;
    use crate::ui::testing::{Drawn, PLAIN};

    fn help(scroll: usize, width: u16, height: u16) -> Drawn {
        let map = gallery::find("decoy").unwrap().map().unwrap();
        let app = App::viewing(map, &RunFlags::default(), Start::default()).unwrap();
        let mut drawn = Drawn::blank(width, height);
        let screen = drawn.buffer.area;
        HelpPage::new(&app, screen, PLAIN).draw(
            scroll,
            screen,
            &mut drawn.buffer,
            &mut drawn.targets,
        );
        drawn
    }

    #[test]
    fn it_opens_with_the_rules_and_then_has_two_columns_of_keys_that_are_buttons() {
        let drawn = help(0, 80, 24);
        let rows = drawn.rows();
        let row_of = |text| rows.iter().position(|row| row.contains(text)).expect(text);
        assert!(row_of("BOJ 1194") < row_of("never used") && row_of("ROWS COLS") < row_of("Play"));
        assert!(rows[row_of("Play")].trim_end_matches(['┃', '│', ' ']).len() > 40);
        let y = saturate(row_of("one step back"));
        let step = |way| Some(ViewerAction::Step(way).into());
        assert_eq!(drawn.button_at(2, y), step(Way::Backward));
        assert_eq!(drawn.button_at(14, y), step(Way::Forward));
    }

    #[test]
    fn a_small_screen_scrolls_as_far_as_the_last_key() {
        let drawn = help(usize::MAX, 44, 5);
        let rows = [
            "╭ Help · ↑↓ for more ──────────────────────╮",
            "│ ?         this help                      │",
            "│ q         quit; Ctrl-C too               ┃",
        ];
        assert_eq!(drawn.rows()[..3], rows);
        assert_eq!(drawn.button_at(2, 2), Some(Action::Quit));
    }
}
