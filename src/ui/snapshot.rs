//! The viewer on a buffer of its own, for an export. It is drawn by the widgets that draw it on a
//! terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::ascii;
use super::geometry::Page;
use super::screens::{MapsAlone, ViewerView};
use super::targets::ClickTargets;
use super::theme::{Ink, Theme};
use super::widgets::Footer;
use crate::app::{Keymap, Viewer};

/// The viewer's whole screen, with nothing lying over it.
pub fn viewer_screen(viewer: &Viewer, theme: Theme, area: Rect) -> Buffer {
    on_paper(area, theme, |buf| {
        let targets = &mut ClickTargets::default();
        ViewerView { viewer, theme }.render(area, buf, targets);
        let bindings = &Keymap::of_viewer(viewer).bindings;
        Footer { bindings, theme }.render(Page::new(area).footer, buf, targets);
    })
}

/// The map, or the two of a comparison, in a buffer of just their size within `limit`.
pub fn maps_alone(viewer: &Viewer, theme: Theme, limit: Rect) -> Buffer {
    let maps = MapsAlone { viewer, theme };
    let area = maps.area_within(limit);
    on_paper(area, theme, |buf| maps.render(area, buf))
}

fn on_paper(area: Rect, theme: Theme, draw: impl FnOnce(&mut Buffer)) -> Buffer {
    let mut buffer = Buffer::empty(area);
    buffer.set_style(area, theme.style(Ink::Text));
    draw(&mut buffer);
    if theme.ascii {
        ascii::flatten(&mut buffer);
    }
    buffer
}
