//! What the widgets' tests share: a buffer to draw on, and a viewer to draw.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::targets::{ClickTarget, ClickTargets};
use super::theme::Theme;
use crate::app::{Action, Target, Viewer};
use crate::gallery;
use crate::map::RunFlags;

pub const PLAIN: Theme = Theme::PLAIN;

/// A widget as it was drawn.
pub struct Drawn {
    pub buffer: Buffer,
    pub targets: ClickTargets,
}

pub fn draw(widget: impl Widget, width: u16, height: u16) -> Drawn {
    let mut drawn = Drawn::blank(width, height);
    widget.render(drawn.buffer.area, &mut drawn.buffer);
    drawn
}

pub fn draw_clickable(
    widget: impl StatefulWidget<State = ClickTargets>,
    width: u16,
    height: u16,
) -> Drawn {
    let mut drawn = Drawn::blank(width, height);
    widget.render(drawn.buffer.area, &mut drawn.buffer, &mut drawn.targets);
    drawn
}

impl Drawn {
    pub fn blank(width: u16, height: u16) -> Self {
        Self {
            buffer: Buffer::empty(Rect::new(0, 0, width, height)),
            targets: ClickTargets::default(),
        }
    }

    /// The text of each row, without trailing blanks.
    pub fn rows(&self) -> Vec<String> {
        let area = self.buffer.area;
        let row = |y| {
            let mut text = String::new();
            let mut x = 0;
            while let Some(cell) = self.buffer.cell((x, y)) {
                text += cell.symbol();
                x += cell.symbol().width().max(1) as u16;
            }
            text.trim_end().to_owned()
        };
        (0..area.height).map(row).collect()
    }

    /// What a click there would hit.
    pub fn target_at(&self, x: u16, y: u16) -> Option<ClickTarget> {
        self.targets.clicked_at(Position::new(x, y))
    }

    pub fn button_at(&self, x: u16, y: u16) -> Option<Action> {
        match self.target_at(x, y)? {
            ClickTarget::Button(action) => Some(action),
            _ => None,
        }
    }
}

/// A built-in map, recorded to its end, at a step.
pub fn viewer(name: &str, step: u64) -> Viewer {
    let map = gallery::find(name).unwrap().map().unwrap();
    let mut viewer = Viewer::open(map, &RunFlags::default()).unwrap();
    while viewer.is_recording() {
        viewer.record(1 << 16);
    }
    viewer.head_for(Target::Step(step));
    viewer
}
