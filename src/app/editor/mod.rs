//! The editor's state: a draft, a cursor and a brush.

mod history;
mod preview;

use self::history::{Edit, History};
use self::preview::Preview;
use super::{Action, Camera, Notice, Viewport, Way};
use crate::grid::{MAX_SIDE, Pos, Size};
use crate::map::Map;
use crate::puzzle::{Draft, RunConfig, Tile};
use crate::scene::MAX_NUMBER;
use crate::text::{escaped, series};

/// A drag in progress. All of it is one edit.
struct Stroke {
    last: Pos,
    glyph: u8,
    edit: Edit,
}

pub struct Editor {
    /// The map as it was opened or last saved.
    pub saved: Map,
    pub draft: Draft,
    pub config: RunConfig,
    pub cursor: Pos,
    pub brush: u8,
    pub camera: Camera,
    pub preview: Preview,
    pub is_dirty: bool,
    history: History,
    stroke: Option<Stroke>,
}

impl Editor {
    pub fn new(mut map: Map, config: RunConfig) -> Self {
        // A header must have its numbers, so a map that came without starts with some.
        let draft = &mut map.document.draft;
        for &number in draft.spec.parameters {
            let usual = (number.initial)(draft.size());
            draft
                .numbers
                .set(number, draft.number(number).unwrap_or(usual));
        }
        let mut editor = Self {
            draft: draft.clone(),
            brush: draft.spec.palette[1],
            saved: map,
            config,
            cursor: Pos::default(),
            camera: Camera::default(),
            preview: Preview::new(),
            is_dirty: false,
            history: History::default(),
            stroke: None,
        };
        editor.changed();
        editor
    }

    /// The map as it stands now.
    pub fn map(&self) -> Map {
        let mut map = self.saved.clone();
        (map.document.draft, map.document.notes) = (self.draft.clone(), Vec::new());
        map
    }

    /// Every cell must be large enough to point at, so a big map does not open whole.
    pub fn viewport(&self, pane: Size) -> Viewport {
        let mut camera = self.camera;
        if camera.is_fitted() {
            camera.close_in(camera.viewport(self.draft.size(), pane, None));
        }
        camera.viewport(self.draft.size(), pane, None)
    }

    /// Each tile on the palette, and the key that types it, if one does.
    pub fn palette(&self) -> Vec<(Tile, Option<char>)> {
        let (spec, format) = (self.draft.spec, self.saved.document.format);
        let brush = (!spec.palette.contains(&self.brush)).then_some(self.brush);
        let glyphs = spec
            .palette
            .iter()
            .copied()
            .chain(brush)
            .filter(|&glyph| self.allows(glyph));
        let key = |glyph: u8| {
            format
                .written(glyph)
                .into_iter()
                .chain([glyph])
                .map(char::from)
                .find(|&key| self.typed(key) == Some(glyph))
        };
        glyphs
            .filter_map(|glyph| Some(((spec.tile)(glyph)?, key(glyph))))
            .collect()
    }

    pub fn update(&mut self, action: Action, pane: Size) -> Option<Notice> {
        let (size, viewport) = (self.draft.size(), self.viewport(pane));
        if !matches!(action, Action::StrokeTo(_)) {
            self.end_stroke();
        }
        match action {
            Action::MoveCursor(direction) => {
                self.cursor = size
                    .neighbour(self.cursor, direction)
                    .unwrap_or(self.cursor);
                self.camera.reveal(self.cursor, viewport);
            }
            Action::Type(key) => match self.typed(key) {
                Some(glyph) => {
                    self.brush = glyph;
                    self.dab(glyph);
                }
                None => {
                    let keys = series(
                        self.palette().iter().filter_map(|&(_, key)| key).take(6),
                        "or",
                    );
                    return Some(Notice::error(format!(
                        "'{}' is no tile here; try {keys}. Esc leaves.",
                        escaped(&key.to_string())
                    )));
                }
            },
            Action::PaintHere => self.dab(self.brush),
            Action::Erase => self.dab(self.draft.spec.floor()),
            Action::BeginStroke { at, erase } => self.begin_stroke(
                size.clamp(at),
                if erase {
                    self.draft.spec.floor()
                } else {
                    self.brush
                },
            ),
            Action::StrokeTo(pos) => self.stroke_to(size.clamp(pos)),
            Action::Brush(way) => {
                let palette = self.palette();
                let now = palette
                    .iter()
                    .position(|(tile, _)| tile.glyph == self.brush)
                    .unwrap_or(0);
                self.brush = palette[way.around(now, palette.len())].0.glyph;
            }
            Action::ChooseBrush(glyph) => self.brush = glyph,
            Action::Grow(direction) => {
                let (down, right) = direction.delta();
                let grown =
                    |side: usize, by: isize| side.saturating_add_signed(by).clamp(1, MAX_SIDE);
                self.resize(Size::new(grown(size.rows, down), grown(size.cols, right)));
            }
            Action::Nudge(which, way) => {
                let mut values = self.numbers();
                let value = values.get_mut(which)?;
                *value = if way == Way::On {
                    (*value + 1).min(MAX_NUMBER)
                } else {
                    value.saturating_sub(1)
                };
                self.set_numbers(&values);
            }
            Action::Undo if self.history.undo(&mut self.draft) => self.changed(),
            Action::Redo if self.history.redo(&mut self.draft) => self.changed(),
            Action::Undo => return Some(Notice::info("Nothing to undo.")),
            Action::Redo => return Some(Notice::info("Nothing to redo.")),
            Action::Zoom(way, anchor) => {
                self.camera
                    .zoom(way, anchor.unwrap_or(self.cursor), viewport)
            }
            Action::CentreOn(pos) => self.camera.centre_on(pos),
            _ => {}
        }
        None
    }

    pub fn numbers(&self) -> Vec<u64> {
        self.draft
            .spec
            .parameters
            .iter()
            .map(|&number| self.draft.number(number).unwrap_or(0))
            .collect()
    }

    pub fn set_numbers(&mut self, values: &[u64]) {
        let edit = Edit::beginning(&self.draft);
        self.draft = self.draft.clone().with_numbers(values);
        self.history.keep(edit, &self.draft);
        self.changed();
    }

    pub fn resize(&mut self, size: Size) {
        let resized = self.draft.rearranged(size, |pos| pos);
        let old = std::mem::replace(&mut self.draft, resized);
        self.history.keep(Edit::Whole(old), &self.draft);
        self.changed();
    }

    /// `map` is what a save has just put on disk.
    pub fn mark_saved(&mut self, map: Map) {
        self.saved = map;
        self.changed();
    }

    /// A file's own glyphs come first: in a `maze`, `S` is the start and not a door.
    fn typed(&self, key: char) -> Option<u8> {
        let key = u8::try_from(key).ok()?;
        let glyph = self
            .saved
            .document
            .format
            .tile(key)
            .or((self.draft.spec.tile)(key).map(|tile| tile.glyph));
        glyph.filter(|&glyph| self.allows(glyph))
    }

    fn allows(&self, glyph: u8) -> bool {
        Some(glyph) != self.draft.spec.exit || self.draft.exit_glyph().is_some()
    }

    fn dab(&mut self, glyph: u8) {
        self.begin_stroke(self.cursor, glyph);
        self.end_stroke();
    }

    fn begin_stroke(&mut self, at: Pos, glyph: u8) {
        self.stroke = Some(Stroke {
            last: at,
            glyph,
            edit: Edit::beginning(&self.draft),
        });
        self.stroke_to(at);
    }

    fn stroke_to(&mut self, to: Pos) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        // A start that is dragged along must not flatten what it passes over.
        let from = if self.draft.spec.start == Some(stroke.glyph) {
            to
        } else {
            stroke.last
        };
        for pos in line(from, to) {
            stroke.edit.remember(pos, &self.draft);
            self.draft.paint(pos, stroke.glyph);
        }
        (stroke.last, self.cursor) = (to, to);
        self.changed();
    }

    fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.history.keep(stroke.edit, &self.draft);
        }
    }

    fn changed(&mut self) {
        // The goal goes with the format, which a save may have changed and an undo must not.
        self.draft.objective = self.saved.document.draft.objective;
        self.cursor = self.draft.size().clamp(self.cursor);
        self.is_dirty = self.draft != self.saved.document.draft;
        self.preview.invalidate(&self.draft, self.config);
    }
}

/// The cells from one to the other, each beside the last, so that a fast drag leaves no gap.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let towards = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
    (0..=rows + cols).map(move |n| {
        let down = (2 * n * rows + rows + cols) / (2 * (rows + cols)).max(1);
        Pos::new(
            towards(from.row, to.row, down),
            towards(from.col, to.col, n - down),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_joins_its_ends_by_single_moves() {
        for (from, to) in Size::new(6, 6)
            .positions()
            .flat_map(|from| Size::new(6, 6).positions().map(move |to| (from, to)))
        {
            let cells: Vec<Pos> = line(from, to).collect();
            assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            assert!(
                cells
                    .windows(2)
                    .all(|pair| pair[0].row.abs_diff(pair[1].row)
                        + pair[0].col.abs_diff(pair[1].col)
                        == 1)
            );
        }
    }
}
