//! The viewer on a buffer of its own, for an export. It is drawn by the widgets that draw it on a
//! terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use unicode_width::UnicodeWidthStr;

use super::geometry::{Page, first_row, padded, saturate};
use super::paper::on_paper;
use super::screens::{MapsAlone, ViewerView};
use super::targets::ClickTargets;
use super::theme::{Ink, Theme};
use super::widgets::{Footer, draw_clipped};
use crate::app::{Keymap, Viewer};
use crate::messages::Message;

/// What stands above and below an exported screen.
#[derive(Clone, Debug, Default)]
pub struct Trim {
    pub title: Option<Message>,
    /// No key works in a picture, so the footer is left out unless it is asked for.
    pub has_hints: bool,
}

/// The viewer's whole screen, with nothing lying over it.
pub fn viewer_screen(viewer: &Viewer, trim: &Trim, theme: Theme, area: Rect) -> Buffer {
    new_buffer(area, theme, |buf| {
        let targets = &mut ClickTargets::default();
        let mut page = Page::new(area);
        if trim.has_hints {
            let bindings = &Keymap::of_viewer(viewer).bindings;
            Footer { bindings, theme }.render(page.footer, buf, targets);
        } else {
            page.body = page.body.union(page.footer);
        }
        if let Some(title) = &trim.title {
            let row = first_row(area);
            render_title(title, theme, padded(row), buf);
            page.body = page.body.intersection(Rect {
                y: row.bottom(),
                ..area
            });
            page.header = Rect::default();
        }
        ViewerView { viewer, theme }.draw(page, buf, targets);
    })
}

/// The map, or the two of a comparison, in a buffer of just their size within `limit`.
pub fn maps_alone(viewer: &Viewer, trim: &Trim, theme: Theme, limit: Rect) -> Buffer {
    let maps = MapsAlone { viewer, theme };
    let title_rows = u16::from(trim.title.is_some() && limit.height > 1);
    let height = limit.height - title_rows;
    let mut picture = maps.area_within(Rect { height, ..limit });
    let title = trim.title.clone().unwrap_or_default();
    let width = saturate(theme.text(&title).width())
        .min(limit.width)
        .max(picture.width);
    picture.x = (width - picture.width) / 2;
    picture.y = title_rows;
    new_buffer(Rect::new(0, 0, width, picture.bottom()), theme, |buf| {
        render_title(&title, theme, Rect::new(0, 0, width, title_rows), buf);
        maps.render(picture, buf);
    })
}

fn render_title(title: &Message, theme: Theme, area: Rect, buf: &mut Buffer) {
    draw_clipped(&theme.span(Ink::Strong, title).into(), area, buf, theme);
}

fn new_buffer(area: Rect, theme: Theme, draw: impl FnOnce(&mut Buffer)) -> Buffer {
    let mut buffer = Buffer::empty(area);
    on_paper(area, &mut buffer, theme, draw);
    buffer
}
